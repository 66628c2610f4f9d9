// A puzzle that came by a link is locked: its reader means a tap as a jump, not as an edit.

import { byId, toast } from "../messages.js";
import { shownReply, state } from "./state.js";

/** Shows Edit beside "Try it" while the board is locked, unless an answer has its own Edit. */
export function drawLock() {
  byId("unlock").hidden = !state.isLocked || Boolean(shownReply());
  byId("try-it").classList.remove("offered");
}

/** Answers a tap or a swipe on a locked board, by pointing to "Try it". */
export function offerToPlay() {
  toast(byId("goal").dataset.lockedMessage);
  byId("try-it").classList.add("offered");
}
