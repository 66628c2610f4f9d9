// Whether a new screenshot is solved at once. Someone who solves one level after another wants that.
// Someone who takes hints, or draws a board, does not.

import { isSure } from "./picture.js";
import { askedFor, samePuzzle } from "./query.js";
import { state } from "./state.js";

let isSolving = false;

/**
 * Call this after every change. A run of solving begins with Solve. It ends with any other
 * question, or with a board that has neither a question nor a picture to check.
 */
export function followSolving() {
  if (state.asked) isSolving = askedFor(state, "solve") > 0;
  else if (!state.picture) isSolving = false;
}

/**
 * @param {import("./state.js").State} made A board that has just come from the server.
 * @returns {boolean} Whether to solve it without being asked.
 */
export function solvesAtOnce(made) {
  if (!isSolving || !made.picture) return false;
  return isSure(made.picture) && !samePuzzle(made, state);
}
