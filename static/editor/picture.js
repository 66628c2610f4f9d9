// The picture that a board was read from: where it lies under the board, its doubts, and its card.

import { byId, say } from "../messages.js";
import { elementAt } from "../pond.js";
import { same } from "../rules.js";
import { frogOf } from "./query.js";
import { change, state } from "./state.js";

/**
 * A picture is never changed in place, so each undo step keeps its own offset and doubts.
 * @typedef {object} Picture
 * @property {number} id Tells it from the other pictures of this tab.
 * @property {HTMLElement} card What the server says of it.
 * @property {string} imageUrl The part that was read, straightened.
 * @property {number[]} size The rows and columns that the image covers.
 * @property {number[]} offset The board's row and column at the image's top left cell. They are
 *   negative where the board has been cut back.
 * @property {number[][]} doubts The board's cells that were hard to read, and are not yet checked.
 * @property {File} [file] The whole picture as the user gave it, if a script sent it.
 */

/**
 * @param {Document} page A solver page from the server.
 * @returns {?Picture} The picture that it shows.
 */
export function readPicture(page) {
  const card = page.querySelector("#picture section");
  if (!card) return null;
  return {
    id: Date.now(),
    card,
    imageUrl: page.getElementById("view").src,
    size: JSON.parse(card.dataset.size),
    offset: [0, 0],
    doubts: JSON.parse(card.dataset.doubts),
  };
}

/**
 * @param {Picture} picture As it came from the server.
 * @returns {boolean} Whether it was read with no doubt and no warning.
 */
export function isSure({ doubts, card }) {
  return doubts.length === 0 && !card.querySelector("[data-note]");
}

/**
 * @param {File} file
 * @returns {boolean} Whether it is the picture on show, and that was taken for a photo.
 */
export function isKnownPhoto(file) {
  const { picture } = state;
  return picture?.file === file && picture.card.querySelector("[data-note=photo]") !== null;
}

/**
 * @param {?Picture} picture
 * @param {number} down Rows. Negative is up.
 * @param {number} right Columns. Negative is left.
 * @returns {?Picture} The picture, moved as its stones are.
 */
export function movedPicture(picture, down, right) {
  if (!picture) return null;
  const move = ([row, col]) => [row + down, col + right];
  return { ...picture, offset: move(picture.offset), doubts: picture.doubts.map(move) };
}

/**
 * Drops any doubt about these cells. Call it after the edit, so that Undo brings the doubt back.
 * @param {number[][]} cells
 */
export function clearDoubts(cells) {
  const { picture } = state;
  const isCleared = (doubt) => cells.some((cell) => same(cell, doubt));
  if (!picture?.doubts.some(isCleared)) return;
  const doubts = picture.doubts.filter((doubt) => !isCleared(doubt));
  change({ picture: { ...picture, doubts } });
}

/** Shows the state's picture under the board, with its doubts and its card, or takes them away. */
export function drawPicture() {
  const { picture } = state;
  const card = picture?.card ?? null;
  if (card !== byId("picture").firstElementChild) byId("picture").replaceChildren(card ?? "");
  for (const box of byId("cells").querySelectorAll(".doubted")) box.classList.remove("doubted");
  byId("underlay").hidden = !picture;
  if (!picture) return;

  placeImage(picture);
  const doubtedBoxes = picture.doubts.map(elementAt).filter(Boolean); // a resize may cut some off
  for (const box of doubtedBoxes) box.classList.add("doubted");
  drawNotes(card, doubtedBoxes.length);
}

/**
 * Lays the image under the cells that it shows. The underlay clips what is off the board.
 * @param {Picture} picture
 */
function placeImage({ imageUrl, size, offset }) {
  const image = byId("view");
  if (image.src !== imageUrl) image.src = imageUrl;
  const ofHeight = (rowCount) => `${(100 * rowCount) / state.rows.length}%`;
  const ofWidth = (colCount) => `${(100 * colCount) / state.rows[0].length}%`;
  image.style.top = ofHeight(offset[0]);
  image.style.left = ofWidth(offset[1]);
  image.style.height = ofHeight(size[0]);
  image.style.width = ofWidth(size[1]);
}

/**
 * Counts the doubts that are left, and hides the notes that the user has dealt with.
 * @param {HTMLElement} card
 * @param {number} doubtCount
 */
function drawNotes(card, doubtCount) {
  const note = (code) => card.querySelector(`[data-note=${code}]`);
  note("doubts")?.replaceChildren(say("doubts", { count: doubtCount }));
  note("doubts")?.toggleAttribute("hidden", doubtCount === 0);
  note("no_frog")?.toggleAttribute("hidden", Boolean(frogOf(state)));
  note("no_facing")?.toggleAttribute("hidden", Boolean(state.dir));
}
