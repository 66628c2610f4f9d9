// Draws the server's reply: the parts of its page that have `data-part`.

import { byId, say, speak } from "../messages.js";
import { drawFrog, elementAt, pointAt } from "../pond.js";
import { form } from "./form.js";
import { readPicture } from "./picture.js";
import * as player from "./player.js";
import { frogOf, readQuery } from "./query.js";
import { state } from "./state.js";

/**
 * @typedef {object} Reply
 * @property {Document} page The page that the server sent.
 * @property {{asked: string, order: string}} to The question that it answers.
 * @property {number} [jump] The jump that the user had stepped to when it was last shown.
 */

// The pause in ms between the stages of showing a vast answer, which together would block the page.
export const BREATH = 20;

// What a screen reader is told of an answer, and of an imported picture.
const ANSWER_SUMMARY =
  "#headline, #answer > p:first-of-type, #hints li:last-child, .lines li:has([aria-current=true])";
const PICTURE_SUMMARY = "#picture :is(h2, .note):not([hidden])";

let shownReply = null;
let playerTimer = null;

/**
 * @param {Document} page A solver page from the server.
 * @returns {import("./state.js").State} The state that it shows, with the page as its reply.
 */
export function readPage(page) {
  const linked = readQuery(page.getElementById("puzzle").dataset.query);
  const to = { asked: linked.asked, order: linked.order };
  return { ...linked, reply: { page, to }, picture: readPicture(page) };
}

/** Shows the state's reply, or clears the answer if it has none. One on show is left as it is. */
export function drawReply() {
  if (shownReply && shownReply === state.reply) return;
  clearTimeout(playerTimer);
  if (shownReply) shownReply.jump = player.unload();
  shownReply = state.reply;

  const page = shownReply?.page;
  for (const part of form.querySelectorAll("[data-part]")) {
    const copy = page?.getElementById(part.id).cloneNode(true);
    part.replaceChildren(...(copy?.childNodes ?? []));
  }
  byId("board").classList.toggle("routed", Boolean(page?.querySelector(".routed")));
  document.title = page?.title ?? form.dataset.title;
  markInvalidFields(page);
  describeCells(page);
  pointAt(null);
  drawFrog(frogOf(state), state.dir);

  if (!shownReply) return;
  if (byId("board").matches(".vast")) {
    playerTimer = setTimeout(player.load, BREATH, shownReply.jump);
  } else {
    player.load(shownReply.jump);
  }
}

/**
 * Marks the fields that the server refused, with the values that were sent, and unmarks the rest.
 * A size that was refused earlier goes back to the board's own.
 * @param {Document} [page]
 */
function markInvalidFields(page) {
  const invalid = "[aria-invalid]";
  for (const field of byId("size").querySelectorAll(invalid)) {
    field.value = byId("board").dataset[field.id];
  }
  for (const field of form.querySelectorAll(invalid)) field.removeAttribute("aria-invalid");
  for (const { id, value } of page?.querySelectorAll(invalid) ?? []) {
    byId(id).value = value;
    byId(id).setAttribute("aria-invalid", true);
  }
}

/**
 * Tells screen readers where the frog is, and copies the reply's descriptions of cells.
 * @param {Document} [page]
 */
function describeCells(page) {
  const described = "#cells [aria-description]";
  for (const box of form.querySelectorAll(described)) box.removeAttribute("aria-description");
  const frog = frogOf(state);
  if (frog) elementAt(frog).setAttribute("aria-description", say(`frog-${state.dir}`));
  for (const box of page?.querySelectorAll(described) ?? []) {
    const cell = box.value.split(",").map((fromOne) => Number(fromOne) - 1);
    elementAt(cell).setAttribute("aria-description", box.getAttribute("aria-description"));
  }
}

/**
 * Chooses where the focus goes after a reply. A refused field comes first. Otherwise the focus
 * stays, unless it was lost, or was on the puzzle or on Solve and there is now a headline.
 * @param {Element} focused What had the focus before. The reply may have replaced it with a copy.
 * @returns {HTMLElement}
 */
function focusTarget(focused) {
  const invalidField = form.querySelector("[aria-invalid]");
  if (invalidField) return invalidField;
  const headline = byId("headline");
  const current = focused.isConnected ? focused : byId(focused.id);
  const givesUpFocus = headline ? "body, #solve, #cells *, #start *" : "body";
  if (current && !current.matches(givesUpFocus)) return current;
  return headline ?? byId("solve");
}

/**
 * Moves the focus to what is new, and announces it to screen readers. Only an error scrolls.
 * @param {Element} focused What had the focus before the reply was drawn.
 */
export function guide(focused) {
  const error = form.querySelector(".error");
  error?.closest("details")?.setAttribute("open", "");
  focusTarget(focused).focus({ preventScroll: true });
  error?.scrollIntoView({ block: "nearest" });

  const summary = byId("headline") ? ANSWER_SUMMARY : PICTURE_SUMMARY;
  const parts = [...form.querySelectorAll(`.error, #verdict .note, ${summary}`)];
  const announcement = parts.map((part) => part.textContent.trim()).join(". ");
  speak(announcement || say("loaded"));
}
