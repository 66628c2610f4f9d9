// The undo list: a step for each puzzle that this tab has had. No step holds a question or an
// answer: see asked.js. The stored form, in sessionStorage, is
//
//   { past: [step], present: step, future: [step] }
//
// where each step is JSON text, and the next one to redo is the last of `future`.

import { readNote, writeNote } from "../notes.js";
import { MAX_SIDE } from "../rules.js";
import { openAlbum, placingOf } from "./album.js";
import { adopt } from "./asked.js";
import { FIELDS, samePuzzle } from "./query.js";

/** @import { State } from "./state.js" */

/**
 * The part of the state that Undo brings back.
 * @typedef {Pick<State, "rows" | "row" | "col" | "dir" | "order" | "time" | "isLocked" | "picture">} Step
 */

const STORAGE_KEY = "kaeru.undo.v1";
const MAX_UNDO_STEPS = 500;
const MAX_STORED_STEPS = 50; // on each side of the present one

/** @type {Step[]} */
let steps = [];
let presentIndex = -1;
let lastGesture = null;
let lastStored = null;

/**
 * @param {State} state
 * @returns {Step} Any field that it lacks is empty.
 */
function stepOf(state) {
  const { rows, isLocked, picture = null } = state;
  const fields = FIELDS.map((name) => [name, String(state[name] ?? "")]);
  return { rows, ...Object.fromEntries(fields), isLocked: isLocked === true, picture };
}

/**
 * @param {Step} step
 * @returns {string} JSON, in which the picture is only named and placed.
 */
function serializeStep(step) {
  return JSON.stringify({ ...step, picture: placingOf(step.picture) });
}

/**
 * @param {string} text As `serializeStep` writes it, in this release or an earlier one.
 * @returns {Step}
 * @throws If it is not JSON, or holds no valid board.
 */
function parseStep(text) {
  const stored = JSON.parse(text);
  const width = stored.rows[0]?.length;
  const isValidRow = (row) => /^[#.]+$/.test(row) && row.length === width;
  const isBoard = width > 0 && width <= MAX_SIDE && stored.rows.every(isValidRow);
  if (!isBoard) throw new TypeError(`Not a board: ${text}`);
  const step = stepOf(stored);
  const question = stored.asked || stored.answered;
  if (question) adopt(step, String(question));
  return step;
}

/** Reads the stored list, if another page of this tab wrote it. A damaged list is ignored. */
export function load() {
  const stored = readNote("sessionStorage", STORAGE_KEY);
  if (JSON.stringify(stored) === JSON.stringify(lastStored)) return;
  try {
    const { past, present, future } = stored;
    const parsed = [...past, present, ...future.reverse()].map(parseStep);
    const findPicture = openAlbum();
    steps = parsed.map((step) => ({ ...step, picture: findPicture(step.picture) }));
    presentIndex = past.length;
  } catch {
    // Go on without it.
  }
}

/** Stores the steps near the present one. */
function save() {
  const past = steps.slice(0, presentIndex).slice(-MAX_STORED_STEPS);
  const future = steps.slice(presentIndex + 1).slice(0, MAX_STORED_STEPS);
  writeNote("sessionStorage", STORAGE_KEY, {
    past: past.map(serializeStep),
    present: serializeStep(steps[presentIndex]),
    future: future.map(serializeStep).reverse(),
  });
  lastStored = readNote("sessionStorage", STORAGE_KEY); // an older list, if storage is full
}

/**
 * Replaces the present step.
 * @param {State} state
 */
export function amend(state) {
  steps[presentIndex] = stepOf(state);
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
 * @param {number} offset -1 or 1. There must be a step there.
 * @returns {Step} That step.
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
 * @returns {State} `linked`, with what its step has besides: the picture and the lock.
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
    steps.splice(presentIndex, 0, stepOf({ ...linked, isLocked }));
  }
  lastGesture = null;

  const step = steps[presentIndex];
  const state = { ...step, ...linked, picture: linked.picture ?? step.picture };
  amend(state);
  return state;
}
