// The undo list: a state for each puzzle that this tab has had. It outlasts a reload or a visit to the game.
//
//   { past: [state], present: state, future: [state] }, each as JSON text, and the next to redo last

import { MAX_SIDE } from "../rules.js";
import { FIELDS, samePuzzle } from "./query.js";

const KEY = "kaeru.undo.v1";
const TEXTS = [...FIELDS, "asked"]; // stored beside `rows`; any that is missing is empty
const [DEPTH, DEPTH_KEPT] = [500, 50];
let [list, at, lastGesture, stored] = [[], -1, null, null];

function readState(text) {
  const { rows, ...texts } = JSON.parse(text);
  if (!rows[0] || !rows.every((row) => /^[#.]+$/.test(row) && row.length <= MAX_SIDE && row.length === rows[0].length)) throw new TypeError(text);
  return { rows, ...Object.fromEntries(TEXTS.map((name) => [name, String(texts[name] ?? "")])) };
}

/** Takes up the stored list, if another page of this tab wrote it. */
export function load() {
  try {
    if (sessionStorage.getItem(KEY) === stored) return;
    const { past, present, future } = JSON.parse(sessionStorage.getItem(KEY));
    [list, at] = [[...past, present, ...future.reverse()].map(readState), past.length];
  } catch {
    // Blocked or damaged: go on without it.
  }
}

/** Makes `state` the present step, and gives it back. So do all that follow. */
export function amend(state) {
  list[at] = state;
  const texts = (from, to) => list.slice(Math.max(0, at + from), at + to).map((step) => JSON.stringify(step, ["rows", ...TEXTS]));
  stored = JSON.stringify({ past: texts(-DEPTH_KEPT, 0), present: texts(0, 1)[0], future: texts(1, 1 + DEPTH_KEPT).reverse() });
  try {
    sessionStorage.setItem(KEY, stored);
  } catch {
    // Blocked or full: undo still works on this page.
  }
  return state;
}

export const canMove = (by) => at + by in list;

export function move(by) {
  [at, lastGesture] = [at + by, null];
  return amend(list[at]);
}

export function add(state, gesture) {
  if (gesture && gesture === lastGesture) at--;
  const isRetyped = samePuzzle(list[at], state); // a number that was typed back as it had been
  list = list.slice(0, isRetyped ? at : at + 1).slice(-DEPTH);
  [at, lastGesture] = [list.length, isRetyped ? null : gesture];
  return amend(state);
}

/** Arriving loses no step. Back and Forward go to the nearest one with their puzzle; a link is slipped in. */
export function arrive(state, isReturn) {
  const distances = list.map((step, n) => (samePuzzle(step, state) ? Math.abs(n - at) : Infinity));
  const least = Math.min(...distances);
  if (least <= (isReturn ? list.length : 0)) at = distances.lastIndexOf(least);
  else list.splice(++at, 0, state);
  lastGesture = null;
  return amend({ ...list[at], ...(!state.asked && { reply: null }), ...state });
}
