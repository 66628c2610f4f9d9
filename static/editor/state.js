// The state of the solver page, and the only functions that change it.
// The address, the undo list and all that the page shows are drawn from it.

import { writeAddress } from "../address.js";
import { readQuery, samePuzzle, writeQuery } from "./query.js";
import * as steps from "./steps.js";

/**
 * @typedef {object} State
 * @property {string[]} rows The board, as # and . The frog's cell is a stone whatever this says.
 * @property {string} row The frog's row from 1, as typed.
 * @property {string} col The frog's column from 1, as typed.
 * @property {string} dir The frog's direction, or "".
 * @property {string} order The order option, as in a link.
 * @property {string} time The time limit in seconds, as typed.
 * @property {string} asked The question, as in a link: "solve=1", "hint=3", or "" for none.
 * @property {?import("./reply.js").Reply} [reply] The server's last reply about this puzzle.
 * @property {?import("./picture.js").Picture} [picture] The picture that the board was read from.
 * @property {?{file: File, message?: string}} [refusal] A file that was just refused, with the
 *   reason unless the reply gives it. The next change drops it.
 */

/** @type {State} */
export let state = null;
let draw = null;

/**
 * Changes the state and redraws. A change of puzzle adds an undo step, and drops the question and
 * the reply unless `changes` has new ones.
 * @param {Partial<State>} changes
 * @param {object} [options]
 * @param {boolean} [options.asPage] Add a history entry, if the address changes.
 * @param {?object} [options.gesture] Successive edits with the same object are one undo step.
 */
export function change(changes, { asPage = false, gesture = null } = {}) {
  const isEdit = !samePuzzle(state, { ...state, ...changes });
  const asked = changes.asked ?? (isEdit ? "" : state.asked);
  // A reply stays until the next one for its puzzle comes, so no button goes from under a finger.
  const keepsReply = asked !== "" && !isEdit;
  const reply = keepsReply ? state.reply : null;
  const next = { ...state, asked, reply, refusal: null, ...changes };
  const isNewPage = asPage && writeQuery(next) !== writeQuery(state);
  if (isEdit) steps.add(next, gesture);
  else steps.amend(next);
  setState(next, isNewPage ? "pushState" : "replaceState");
}

/** Goes back to the previous puzzle, if there is one. */
export function undo() {
  if (steps.canMove(-1)) setState(steps.move(-1));
}

/** Goes on to the puzzle that was last undone, if there is one. */
export function redo() {
  if (steps.canMove(1)) setState(steps.move(1));
}

/**
 * Replaces the state, writes the address and redraws. The history entry stores the state's query.
 * @param {State} next
 * @param {"replaceState" | "pushState"} [historyMethod]
 * @param {string} [address]
 */
function setState(next, historyMethod = "replaceState", address = `?${writeQuery(next)}`) {
  state = next;
  writeAddress(address, writeQuery(state), historyMethod);
  draw();
}

/**
 * Takes the state of a link that the browser has gone to. The address stays as it was typed,
 * since it may be a damaged link.
 * @param {State} linked
 * @param {boolean} isBackOrForward
 */
function arrive(linked, isBackOrForward) {
  setState(steps.arrive(linked, isBackOrForward), "replaceState", location.href);
}

/** Restores the state that the present history entry stores, or reloads if it stores none. */
function restoreFromHistory() {
  if (typeof history.state === "string") arrive(readQuery(history.state), true);
  else location.reload();
}

/**
 * Sets the first state, and follows Back and Forward from then on. Call it once, before the rest.
 * @param {State} first The page's link, as the server read it.
 * @param {() => void} drawPage Called after every change.
 */
export function open(first, drawPage) {
  draw = drawPage;
  steps.load();
  const [navigationEntry] = performance.getEntriesByType("navigation");
  arrive(first, navigationEntry?.type === "back_forward");
  addEventListener("popstate", restoreFromHistory);
  addEventListener("pageshow", ({ persisted: isFromCache }) => {
    if (!isFromCache) return;
    steps.load();
    restoreFromHistory();
  });
}
