// Draws what the server says of a position: the marks, a hint, or a mistake.
// All HTML and SVG here is the server's own.

import { byId, speak } from "../messages.js";
import { reveal } from "../pond.js";
import { showMessage } from "./view.js";

const MARGIN_PX = 60; // round what is pointed to, on a board that scrolls

/** @param {string} svg */
export function showDrawing(svg) {
  byId("marks").innerHTML = svg;
  const subject = byId("marks").querySelector(".wrong, .marked");
  if (subject) reveal(subject, byId("frame"), MARGIN_PX);
}

/** Takes away a hint's evidence and suppositions at once, without waiting for a new drawing. */
export function showOnlyKept() {
  const passing = ".shaded, .marked, .failing, .counted, [data-supposed]";
  for (const element of byId("marks").querySelectorAll(passing)) element.remove();
}

/**
 * Shows a hint's words in place of any message. The next message takes them away.
 * @param {string} html
 * @param {{hasPrevious: boolean}} options
 */
export function showCard(html, { hasPrevious }) {
  const hadFocus = byId("previous-hint") === document.activeElement;
  showMessage("");
  byId("signs").replaceChildren();
  byId("hint-card").innerHTML = html;
  byId("previous-hint").hidden = false;
  byId("previous-hint").setAttribute("aria-disabled", !hasPrevious);
  if (hadFocus) byId("previous-hint").focus({ preventScroll: true });
  speak(`${byId("reasons").textContent} ${byId("marked")?.textContent ?? ""}`);
}

/** @param {{text: string, signs?: string, keep?: number}} mistake */
export function showMistake({ text, signs = "", keep = null }) {
  showMessage(text);
  byId("to-mistake").hidden = keep === null;
  byId("signs").innerHTML = signs;
  const subject = byId("signs").lastElementChild;
  if (subject) reveal(subject, byId("frame"), MARGIN_PX);
}
