// A puzzle that came by a link is locked: its reader means a tap as a jump, not as an edit.
// No key or tool changes it until Edit. Typing a start does, and so does going to another puzzle.

import { byId, toast } from "../messages.js";
import { shownReply, state } from "./state.js";

/** Shows Edit beside "Try it" while the board is locked, unless an answer has its own Edit. */
export function drawLock() {
  byId("unlock").hidden = !state.isLocked || Boolean(shownReply());
  byId("try-it").classList.remove("offered");
}

/** Answers an attempt to change a locked board, by pointing to "Try it". */
export function offerToPlay() {
  toast(byId("goal").dataset.lockedMessage);
  byId("try-it").classList.add("offered");
}

/**
 * @param {Function} edit Something that changes the board.
 * @returns {Function} The same, except that on a locked board it only offers to play.
 */
export function unlessLocked(edit) {
  return (...values) => (state.isLocked ? offerToPlay() : edit(...values));
}
