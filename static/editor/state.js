// The state of the solver page, and the only functions that change it.
// The address and all that the page shows are drawn from it. Three things outlast it: the puzzles that
// it has had, in steps.js, what was asked about each, in asked.js, and their pictures, in album.js.

import { writeAddress } from "../address.js";
import * as asked from "./asked.js";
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
 * @property {?import("./reply.js").Reply} reply The answer on show. It stays until the next one
 *   comes, so that no button goes from under a finger.
 * @property {?Document} [notice] A page with no answer, whose errors and notes are shown beside any
 *   answer. The next change drops it.
 * @property {boolean} [isLocked] The puzzle came by a link, and a tap on it changes nothing.
 * @property {?import("./picture.js").Picture} [picture] The picture that the board was read from.
 * @property {?{file: File, message?: string}} [refusal] A file that was just refused, with the
 *   reason unless the notice gives it. The next change drops it.
 */

/** @type {State} */
export let state = null;
let draw = null;

/** @returns {?import("./reply.js").Reply} The answer on show. */
export function shownReply() {
  return state.reply;
}

/** @returns {import("./reply.js").Kind | undefined} What kind of answer is on show, if any is. */
export function shownKind() {
  return shownReply()?.kind;
}

/**
 * Changes the state and redraws. A change of puzzle adds an undo step, ends the lock, and drops the
 * question and the answer unless `changes` has new ones. Whatever takes an answer off the screen
 * adds a history entry, so that Back returns to it.
 * @param {Partial<State>} changes
 * @param {object} [options]
 * @param {boolean} [options.asPage] Add a history entry, if the address changes.
 * @param {?object} [options.gesture] Successive edits with the same object are one undo step.
 */
export function change(changes, { asPage = false, gesture = null } = {}) {
  const isEdit = !samePuzzle(state, { ...state, ...changes });
  const ended = isEdit ? { asked: "", reply: null, isLocked: false } : {};
  const next = { ...state, notice: null, refusal: null, ...ended, ...changes };

  const leavesAnswer = Boolean(shownReply()) && !next.asked;
  const isNewPage = (asPage || leavesAnswer) && writeQuery(next) !== writeQuery(state);
  if (isEdit) steps.add(next, gesture);
  else steps.amend(next);
  setState(next, isNewPage ? "pushState" : "replaceState");
}

/** Makes the board editable: ends the lock, and puts any answer aside. */
export function startEditing() {
  change({ asked: "", isLocked: false });
}

/** Goes back to the previous puzzle, if there is one. */
export function showPreviousPuzzle() {
  moveBy(-1);
}

/** Goes on to the puzzle that was last undone, if there is one. */
export function redo() {
  moveBy(1);
}

/**
 * Shows a neighbour in the undo list, with the last answer that its puzzle had.
 * @param {number} offset -1 or 1.
 */
function moveBy(offset) {
  if (!steps.canMove(offset)) return;
  const step = steps.move(offset);
  setState({ ...step, asked: asked.recall(step).question });
}

/**
 * @param {State} next
 * @returns {?import("./reply.js").Reply} The answer to show: its own, or else the one that is
 *   remembered for its question. There is none while nothing is asked.
 */
function replyFor(next) {
  if (!next.asked) return null;
  if (next.reply) return next.reply;
  const { question, reply = null } = asked.recall(next);
  return question === next.asked ? reply : null;
}

/**
 * Replaces the state, writes the address and redraws. The history entry stores the state's query.
 * @param {State} next
 * @param {"replaceState" | "pushState"} [historyMethod]
 * @param {string} [address]
 */
function setState(next, historyMethod = "replaceState", address = `?${writeQuery(next)}`) {
  state = { ...next, reply: replyFor(next) };
  if (state.reply) asked.remember(state, state.reply);
  writeAddress(address, writeQuery(state), historyMethod);
  draw();
}

/**
 * Takes the state of a link that the browser has gone to. The address stays as it was typed,
 * since it may be a damaged link.
 * @param {State} linked
 * @param {NavigationTimingType} how
 */
function arrive(linked, how) {
  const reply = state && samePuzzle(state, linked) ? state.reply : null;
  setState({ reply, ...steps.arrive(linked, how) }, "replaceState", location.href);
}

/** Restores the state that the present history entry stores, or reloads if it stores none. */
function restoreFromHistory() {
  if (typeof history.state === "string") arrive(readQuery(history.state), "back_forward");
  else location.reload();
}

/** Takes up what earlier pages of this tab have stored. */
function loadStored() {
  asked.load();
  steps.load();
}

/**
 * Sets the first state, and follows Back and Forward from then on. Call it once, before the rest.
 * @param {State} first The page's link, as the server read it.
 * @param {() => void} drawPage Called after every change.
 */
export function open(first, drawPage) {
  draw = drawPage;
  loadStored();
  const [navigationEntry] = performance.getEntriesByType("navigation");
  arrive(first, navigationEntry?.type ?? "navigate");
  addEventListener("popstate", restoreFromHistory);
  addEventListener("pageshow", ({ persisted: isFromCache }) => {
    if (!isFromCache) return;
    loadStored();
    restoreFromHistory();
  });
}
