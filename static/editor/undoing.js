// Undo, with a message that says what it took back: one stone more or less is easy to miss.

import { place, say, toast } from "../messages.js";
import { recall } from "./asked.js";
import { samePuzzle } from "./query.js";
import { showPreviousPuzzle, state } from "./state.js";

/** @import { State } from "./state.js" */

/** Takes back the last change to the puzzle, if there is one, and says so. */
export function undo() {
  const undone = state;
  showPreviousPuzzle();
  if (state === undone) return;
  const sentences = [describeUndo(undone, state)];
  const { question, hints } = recall(undone);
  if (hints && hints === question) sentences.push(say("redo-for-hints"));
  else if (undone.reply) sentences.push(say("redo-for-answer"));
  toast(sentences.join(" "));
}

/**
 * @param {State} undone
 * @param {State} restored
 * @returns {string} A sentence on how the puzzle has changed.
 */
function describeUndo(undone, restored) {
  if (String(undone.rows) === String(restored.rows)) return say("undid-frog");
  const hasSameFrog = samePuzzle({ ...undone, rows: restored.rows }, restored);
  const cells = changedCells(undone.rows, restored.rows);
  if (!hasSameFrog || cells?.length !== 1) return say("undid-board");
  const [[row, col]] = cells;
  const isStone = restored.rows[row][col] === "#";
  return say(isStone ? "undid-removing" : "undid-adding", place([row, col]));
}

/**
 * @param {string[]} one
 * @param {string[]} other
 * @returns {?number[][]} The cells in which two boards differ, or null if their sizes do.
 */
function changedCells(one, other) {
  if (one.length !== other.length || one[0].length !== other[0].length) return null;
  const cells = one.flatMap((marks, row) => [...marks].map((_, col) => [row, col]));
  return cells.filter(([row, col]) => one[row][col] !== other[row][col]);
}
