// Scrolls the board into view, and keeps the rest of a double click from landing on it.

import { byId } from "../messages.js";

let hasScrolled = false; // since the last single click

/** Scrolls to the top of the page if the top of the board is above the window. */
export function bringBoardIntoView() {
  const place = byId("frame").parentElement; // a proposal may stand in for the frame
  if (place.getBoundingClientRect().top >= 0) return;
  scrollTo(0, 0);
  hasScrolled = true;
}

/**
 * Call this for every click, since a single click is what resets it.
 * @param {MouseEvent} click
 * @returns {boolean} Whether it continues a double click that began before the page scrolled.
 */
export function isEcho({ detail: clickCount }) {
  const isRepeat = clickCount > 1;
  if (!isRepeat) hasScrolled = false;
  return hasScrolled;
}
