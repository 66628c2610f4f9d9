// Draws the server's reply: the parts of its page that have `data-part`.

import { byId, say, speak } from "../messages.js";
import { drawFrog, elementAt, pointAt } from "../pond.js";
import { revealResult } from "../revealing.js";
import { form } from "./form.js";
import { showPosition } from "./hints.js";
import { readPicture } from "./picture.js";
import * as player from "./player.js";
import { frogOf, readQuery } from "./query.js";
import { shownKind, shownReply, state } from "./state.js";

/**
 * A whole route, its first jumps, the closest route where there is no whole one, or anything else.
 * @typedef {"solution" | "hints" | "closest" | "other"} Kind
 */

/**
 * @typedef {object} Reply
 * @property {Document} page The page that the server sent.
 * @property {{asked: string, order: string}} to The question that it answers.
 * @property {Kind} kind
 * @property {number[][]} stars The stones that it marks as possible starts.
 * @property {string[]} marks What its hints have drawn.
 * @property {number} [jump] The jump that the user had stepped to when it was last shown.
 */

// The pause in ms between the stages of showing a vast answer, which together would block the page.
export const BREATH = 20;

// What a screen reader is told of an answer, and of an imported picture.
const ANSWER_SUMMARY =
  "#headline, #hint-card p, #answer > p:first-of-type:not(.links), .jumps + p";
const PICTURE_SUMMARY = "#picture :is(h2, .note):not([hidden])";

const MESSAGES = ".error, #verdict .note";
const KIND_BY_LIST_ID = { "hint-card": "hints", moves: "solution", closest: "closest" };

let drawnReply = null;
let drawnNotice = null;
let noticeElements = [];
let playerTimer = null;

/**
 * @param {Document} page A solver page from the server.
 * @returns {import("./state.js").State} The state that it shows. The page is its reply if it has an
 *   answer, and otherwise its notice.
 */
export function readPage(page) {
  const linked = readQuery(page.getElementById("puzzle").dataset.query);
  const shown = { ...linked, picture: readPicture(page) };
  if (!linked.asked) return { ...shown, notice: page };

  const listId = Object.keys(KIND_BY_LIST_ID).find((id) => page.getElementById(id));
  const reply = {
    page,
    to: { asked: linked.asked, order: linked.order },
    kind: KIND_BY_LIST_ID[listId] ?? "other",
    stars: JSON.parse(page.getElementById("stars")?.dataset.cells ?? "[]"),
    marks: JSON.parse(page.getElementById("hint-card")?.dataset.marks ?? "[]"),
  };
  return { ...shown, reply };
}

/** Shows the state's answer and notice, or clears them. What is on show is left as it is. */
export function drawReply() {
  const isAnswerDrawn = drawnReply && drawnReply === shownReply();
  if (!isAnswerDrawn) drawAnswer();
  if (!isAnswerDrawn || drawnNotice !== state.notice) drawNotice();
}

/** Puts the notice's errors and notes at the top of their parts, in place of any earlier ones. */
function drawNotice() {
  for (const element of noticeElements) element.remove();
  drawnNotice = state.notice;
  noticeElements = [];
  for (const part of drawnNotice?.querySelectorAll("[data-part]") ?? []) {
    const copies = [...part.querySelectorAll(MESSAGES)].map((message) => message.cloneNode(true));
    byId(part.id).prepend(...copies);
    noticeElements.push(...copies);
  }
  markInvalidFields(drawnNotice);
}

/** Fills every part from the answer on show, or empties it, and notes the place in the last one. */
function drawAnswer() {
  clearTimeout(playerTimer);
  if (drawnReply) drawnReply.jump = player.unload();
  drawnReply = shownReply();

  const page = drawnReply?.page;
  for (const part of form.querySelectorAll("[data-part]")) {
    const copy = page?.getElementById(part.id).cloneNode(true);
    part.replaceChildren(...(copy?.childNodes ?? []));
  }
  byId("board").classList.toggle("routed", Boolean(page?.querySelector(".routed")));
  document.title = page?.title ?? form.dataset.title;
  describeCells(page);
  pointAt(null);
  drawFrog(frogOf(state), state.dir);
  byId("hint").setAttribute("aria-disabled", Boolean(page?.querySelector("#hint-card[data-last]")));

  if (!drawnReply) return;
  if (drawnReply.kind === "hints") {
    showPosition();
  } else if (byId("board").matches(".vast")) {
    playerTimer = setTimeout(player.load, BREATH, drawnReply.jump);
  } else {
    player.load(drawnReply.jump);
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
  const headline = shownKind() ? byId("headline") : null;
  const current = focused.isConnected ? focused : byId(focused.id);
  const givesUpFocus = headline ? "body, #solve, #cells *, #start *" : "body";
  if (current && !current.matches(givesUpFocus)) return current;
  return headline ?? byId("solve");
}

/**
 * Moves the focus to what is new, and announces it to screen readers.
 * @param {Element} focused What had the focus before the reply was drawn.
 */
export function guide(focused) {
  const error = form.querySelector(".error");
  error?.closest("details")?.setAttribute("open", "");
  focusTarget(focused).focus({ preventScroll: true });
  error?.scrollIntoView({ block: "nearest" });
  if (!error) revealResult("verdict", "reasons");

  const summary = shownKind() ? ANSWER_SUMMARY : PICTURE_SUMMARY;
  const parts = [...form.querySelectorAll(error ? MESSAGES : `${MESSAGES}, ${summary}`)];
  const texts = parts.map((part) => part.textContent.trim().replace(/\.$/, ""));
  const announcement = texts.filter(Boolean).join(". ");
  speak(announcement || say("loaded"));
}
