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
const TEXT_KEYS = [...FIELDS, "asked"]; // stored beside `rows`; any that is missing is empty
const MAX_UNDO_STEPS = 500;
const MAX_STORED_STEPS = 50; // on each side of the present one

/** @type {State[]} */
let steps = [];
let presentIndex = -1;
let lastGesture = null;
let lastStoredText = null;

/**
 * @param {State} state
 * @returns {string} JSON of all but its reply, picture and refusal.
 */
function serializeState(state) {
  return JSON.stringify(state, ["rows", ...TEXT_KEYS]);
}

/**
 * @param {string} text As `serializeState` writes it.
 * @returns {State}
 * @throws If it is not JSON, or holds no valid board.
 */
function parseState(text) {
  const { rows, ...texts } = JSON.parse(text);
  const width = rows[0]?.length;
  const isValidRow = (row) => /^[#.]+$/.test(row) && row.length === width;
  const isBoard = width > 0 && width <= MAX_SIDE && rows.every(isValidRow);
  if (!isBoard) throw new TypeError(`Not a board: ${text}`);
  const fields = TEXT_KEYS.map((key) => [key, String(texts[key] ?? "")]);
  return { rows, ...Object.fromEntries(fields) };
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

/**
 * @param {number} offset -1 to undo, 1 to redo.
 * @returns {boolean} Whether there is a step there.
 */
export function canMove(offset) {
  const index = presentIndex + offset;
  return index >= 0 && index < steps.length;
}

/**
 * Makes another step the present one.
 * @param {number} offset One that `canMove` allows.
 * @returns {State} That step.
 */
export function move(offset) {
  presentIndex += offset;
  lastGesture = null;
  save();
  return steps[presentIndex];
}

/**
 * Adds a step after the present one, and drops those that could have been redone.
 * @param {State} state
 * @param {?object} gesture If it is that of the last call, this step replaces that one. A gesture
 *   that ends on the puzzle that it began with, like a number typed back as it was, adds no step.
 */
export function add(state, gesture) {
  if (gesture && gesture === lastGesture) presentIndex--;
  const isUnchanged = samePuzzle(steps[presentIndex], state);
  const keptCount = isUnchanged ? presentIndex : presentIndex + 1;
  steps = steps.slice(0, keptCount).slice(-MAX_UNDO_STEPS);
  presentIndex = steps.length;
  lastGesture = isUnchanged ? null : gesture;
  amend(state);
}

/**
 * Records a navigation, and loses no step. Back and Forward go to the nearest step that has their
 * puzzle. Any other puzzle but the present one is inserted after the present step.
 * @param {State} linked The state in the address.
 * @param {boolean} isBackOrForward
 * @returns {State} `linked`, with the picture of its step, and the reply too if it has a question.
 */
export function arrive(linked, isBackOrForward) {
  const distances = steps.map((step, index) =>
    samePuzzle(step, linked) ? Math.abs(index - presentIndex) : Infinity,
  );
  const nearest = Math.min(...distances);
  const maxDistance = isBackOrForward ? steps.length : 0;
  if (nearest <= maxDistance) {
    presentIndex = distances.lastIndexOf(nearest);
  } else {
    presentIndex++;
    steps.splice(presentIndex, 0, linked);
  }
  lastGesture = null;

  const remembered = { ...steps[presentIndex], refusal: null };
  if (!linked.asked) remembered.reply = null;
  const state = { ...remembered, ...linked };
  amend(state);
  return state;
}
