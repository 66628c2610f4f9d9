// The box for a board as text. Solve and Hint mean the board in it, as in web/editor/views.py.

import { byId } from "../messages.js";

const box = byId("text");

// A paste on the page that cannot be read is put in the box to be corrected. It may have been a
// slip, so it holds up nothing until the person touches it.
let isLeftOver = false;

/** @returns {boolean} Whether the person has entered text that is not loaded yet. */
export function hasTextToLoad() {
  return box.value.trim() !== "" && !isLeftOver;
}

/** Call this when text is pasted on the page and not in the box. */
export function notePasteOnPage() {
  isLeftOver = true;
}

/** Call this when a new board has come, or the next Solve would replace it with the text. */
export function emptyPasteBox() {
  box.value = "";
}

box.addEventListener("input", () => {
  isLeftOver = false;
});
