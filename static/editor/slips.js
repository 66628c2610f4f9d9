// The one time that the page scrolls by itself, and the slip of the finger that could follow.

import { byId } from "../messages.js";

let scrolled = false; // since the last single click

/** Another board, or an answer that is only marks on it, is no use out of sight. */
export function bringBoardIntoView() {
  if (byId("frame").getBoundingClientRect().top >= 0) return;
  scrollTo(0, 0);
  scrolled = true;
}

/** Whether a click is the rest of a double one, which began before the page moved. */
export function isEcho({ detail: clicks }) {
  scrolled &&= clicks > 1;
  return scrolled;
}
