// The undo list: a step for each puzzle that this tab has had. It is kept in sessionStorage, so it
// outlasts a reload or a visit to the game. The stored form is
//
//   { past: [state], present: state, future: [state] }
//
// where each state is JSON text, and the next one to redo is the last of `future`.

import { MAX_SIDE } from "../rules.js";
import { FIELDS, samePuzzle } from "./query.js";

/** @import { State } from "./state.js" */

const STORAGE_KEY = "kaeru.undo.v1";
const TEXT_KEYS = [...FIELDS, "asked", "answered"]; // any that is not stored is empty
const MAX_UNDO_STEPS = 500;
const MAX_STORED_STEPS = 50; // on each side of the present one

/** @type {State[]} */
let steps = [];
let presentIndex = -1;
let lastGesture = null;
let lastStoredText = null;

/**
 * @param {State} state
 * @returns {string} JSON of all but its reply, notice, picture and refusal.
 */
function serializeState(state) {
  return JSON.stringify(state, ["rows", "isLocked", ...TEXT_KEYS]);
}

/**
 * @param {string} text As `serializeState` writes it.
 * @returns {State}
 * @throws If it is not JSON, or holds no valid board.
 */
function parseState(text) {
  const { rows, isLocked, ...texts } = JSON.parse(text);
  const width = rows[0]?.length;
  const isValidRow = (row) => /^[#.]+$/.test(row) && row.length === width;
  const isBoard = width > 0 && width <= MAX_SIDE && rows.every(isValidRow);
  if (!isBoard) throw new TypeError(`Not a board: ${text}`);
  const fields = TEXT_KEYS.map((key) => [key, String(texts[key] ?? "")]);
  return { rows, isLocked: isLocked === true, ...Object.fromEntries(fields) };
}

/** Reads the stored list, if another page of this tab wrote it. A damaged list is ignored. */
export function load() {
  try {
    const text = sessionStorage.getItem(STORAGE_KEY);
    if (text === lastStoredText) return;
    const { past, present, future } = JSON.parse(text);
    steps = [...past, present, ...future.reverse()].map(parseState);
    presentIndex = past.length;
  } catch {
    // Blocked or damaged: go on without it.
  }
}

/** Stores the steps near the present one, if the browser allows it. */
function save() {
  const past = steps.slice(0, presentIndex).slice(-MAX_STORED_STEPS);
  const future = steps.slice(presentIndex + 1).slice(0, MAX_STORED_STEPS);
  lastStoredText = JSON.stringify({
    past: past.map(serializeState),
    present: serializeState(steps[presentIndex]),
    future: future.map(serializeState).reverse(),
  });
  try {
    sessionStorage.setItem(STORAGE_KEY, lastStoredText);
  } catch {
    // Blocked or full: undo still works on this page.
  }
}

/**
 * Replaces the present step.
 * @param {State} state
 */
export function amend(state) {
  steps[presentIndex] = state;
  save();
}

/** @returns {boolean} Whether the present step has an answer that is not on show. */
export function hasAnswerAside() {
  const { asked, reply } = steps[presentIndex];
  return !asked && Boolean(reply);
}

/**
 * @param {number} offset -1 to undo, 1 to redo.
 * @returns {boolean} Whether there is a step there, or an answer for Undo to bring back.
 */
export function canMove(offset) {
  if (offset < 0 && hasAnswerAside()) return true;
  const index = presentIndex + offset;
  return index >= 0 && index < steps.length;
}

/**
 * Makes another step the present one.
 * @param {number} offset -1 or 1. There must be a step there.
 * @returns {State} That step, asking for the last answer that it had.
 */
export function move(offset) {
  presentIndex += offset;
  lastGesture = null;
  const step = steps[presentIndex];
  const asked = step.asked || step.answered || "";
  amend({ ...step, asked, notice: null, refusal: null });
  return steps[presentIndex];
}

/**
 * Adds a step after the present one, and drops those that could have been redone.
 * @param {State} state
 * @param {?object} gesture If it is that of the last call, this step replaces that one. A gesture
 *   that ends on the puzzle that it began with, like a number typed back as it was, adds no step,
 *   and that puzzle's answer is kept aside.
 * @returns {State} The step.
 */
export function add(state, gesture) {
  if (gesture && gesture === lastGesture) presentIndex--;
  const isUnchanged = samePuzzle(steps[presentIndex], state);
  const { answered, reply } = steps[presentIndex];
  const step = isUnchanged ? { ...state, answered, reply } : state;
  const keptCount = isUnchanged ? presentIndex : presentIndex + 1;
  steps = steps.slice(0, keptCount).slice(-MAX_UNDO_STEPS);
  presentIndex = steps.length;
  lastGesture = isUnchanged ? null : gesture;
  amend(step);
  return step;
}

/**
 * @param {State} linked
 * @returns {boolean} Whether it has stones, and this tab has never had it open for editing.
 */
function isSomeoneElses(linked) {
  const hasStones = linked.rows.some((row) => row.includes("#"));
  return hasStones && !steps.some((step) => samePuzzle(step, linked) && !step.isLocked);
}

/**
 * Records a navigation, and loses no step. Back and Forward go to the nearest step that has their
 * puzzle. Any other puzzle but the present one is inserted after the present step, and is locked
 * if a link led to someone else's.
 * @param {State} linked The state in the address.
 * @param {NavigationTimingType} how
 * @returns {State} `linked`, with what its step has besides: the picture, the answer and the lock.
 */
export function arrive(linked, how) {
  const distances = steps.map((step, index) =>
    samePuzzle(step, linked) ? Math.abs(index - presentIndex) : Infinity,
  );
  const nearest = Math.min(...distances);
  const maxDistance = how === "back_forward" ? steps.length : 0;
  if (nearest <= maxDistance) {
    presentIndex = distances.lastIndexOf(nearest);
  } else {
    const isLocked = how === "navigate" && isSomeoneElses(linked);
    presentIndex++;
    steps.splice(presentIndex, 0, { ...linked, isLocked });
  }
  lastGesture = null;

  const state = { ...steps[presentIndex], notice: null, refusal: null, ...linked };
  amend(state);
  return state;
}
