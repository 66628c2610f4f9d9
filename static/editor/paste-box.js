// The box for a board as text. Solve and Hint mean the board in it, as in web/editor/views.py.

import { byId } from "../messages.js";

const box = byId("text");

// The text is kept, but Solve and Hint pass it over until the person touches it again.
let isLeftOver = false;

/** @returns {boolean} Whether the person has entered text that is not loaded yet. */
export function hasTextToLoad() {
  return box.value.trim() !== "" && !isLeftOver;
}

/**
 * Call this when a new board has come, or the next Solve would replace it with the text. Call it
 * for a paste on the page too: if that cannot be read it is put in the box, but may be a slip.
 */
export function setTextAside() {
  isLeftOver = true;
}

box.addEventListener("input", () => {
  isLeftOver = false;
});
