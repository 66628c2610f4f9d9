// Draws what the server says of a position: the marks, a hint, or a mistake.
// The HTML and SVG that come in here are the server's own.

import { byId, say, speak } from "../messages.js";
import { centre, reveal } from "../pond.js";
import { revealResult } from "../revealing.js";
import { pairText, readPair } from "./marks.js";
import { showMessage } from "./view.js";

const MARGIN_PX = 60; // round what is pointed to, on a board that scrolls

/** @param {string} svg */
export function showDrawing(svg) {
  byId("marks").innerHTML = svg;
  const subject = byId("marks").querySelector(".wrong, .marked");
  if (subject) reveal(subject, byId("frame"), MARGIN_PX);
}

/**
 * Brings the drawing roughly up to date at once, until the server's comes.
 * @param {import("./sketch.js").Sketch} sketch
 */
export function showRoughly({ marks, own }) {
  const passing = ".shaded, .marked, .failing, .counted, [data-supposed]";
  for (const element of byId("marks").querySelectorAll(passing)) element.remove();

  const drawn = new Set();
  for (const element of byId("marks").querySelectorAll('[data-mark="link"], [data-mark="cross"]')) {
    const mark = `${element.dataset.mark} ${element.dataset.stones}`;
    if (marks.includes(mark)) drawn.add(mark);
    else element.remove();
  }
  const missing = own.filter((mark) => !drawn.has(mark)).map(readPair).filter(Boolean);
  byId("marks").insertAdjacentHTML("beforeend", missing.map(roughDrawing).join(""));
}

/**
 * @param {{kind: string, cells: number[][]}} pair A link or a cross.
 * @returns {string} SVG for a straight line between its stones, or a cross midway.
 */
function roughDrawing({ kind, cells }) {
  const [[top, left], [bottom, right]] = cells;
  const line = `M${centre([top, left])}L${centre([bottom, right])}`;
  const cross = `M${centre([(top + bottom) / 2, (left + right) / 2])}m-11-11l22 22m0-22l-22 22`;
  const path = `<path d="${kind === "link" ? line : cross}"/>`;
  return `<g class="pencil rough"><g class="known" data-mark="${kind}" data-stones="${pairText(cells)}">${path}</g></g>`;
}

/**
 * Says what comes of links that join every stone, if they do.
 * @param {{linked?: number[][], blocked?: {text: string, places: string, signs: string}}} reply
 */
export function showChain({ linked, blocked }) {
  if (linked || blocked) revealResult("message", "run-links");
  if (linked) showMessage(say("all-joined"));
  if (!blocked) return;
  showMessage(blocked.text);
  showSigns(blocked.signs);
  const places = Object.assign(document.createElement("span"), { className: "unseen" });
  places.append(` ${blocked.places}`);
  byId("message").append(places);
}

/**
 * Shows a hint's words in place of any message. The next message takes them away.
 * @param {string} html
 * @param {{hasPrevious: boolean, canRubOut: boolean}} options
 */
export function showCard(html, { hasPrevious, canRubOut }) {
  const hadFocus = byId("previous-hint") === document.activeElement;
  showMessage("");
  byId("signs").replaceChildren();
  byId("hint-card").innerHTML = html;
  byId("rub-out").hidden = !canRubOut;
  byId("previous-hint").hidden = false;
  byId("previous-hint").setAttribute("aria-disabled", !hasPrevious);
  if (hadFocus) byId("previous-hint").focus({ preventScroll: true });
  revealResult("hint-card", "rub-out", "run-links");
  speak(`${byId("reasons").textContent} ${byId("marked")?.textContent ?? ""}`);
}

/** @param {{text: string, signs?: string, keep?: number}} mistake */
export function showMistake({ text, signs = "", keep = null }) {
  showMessage(text);
  byId("to-mistake").hidden = keep === null;
  revealResult("to-mistake", "message");
  showSigns(signs);
}

/** @param {string} svg What goes over the stones that are at fault. */
function showSigns(svg) {
  byId("signs").innerHTML = svg;
  const subject = byId("signs").lastElementChild;
  if (subject) reveal(subject, byId("frame"), MARGIN_PX);
}

/** Draws the eye, and the keyboard, to "Rub it out". */
export function pointToRubOut() {
  byId("rub-out").focus({ preventScroll: true });
  byId("rub-out").animate({ opacity: [1, 0.3, 1] }, 400);
}
