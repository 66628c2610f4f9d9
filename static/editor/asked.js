// What has been asked about each puzzle, and the hints taken on it. They are kept by puzzle, apart
// from the undo list, so they are the same however the page comes back to that puzzle.
// The stored form, in sessionStorage, is
//
//   [[puzzle, { question, hints, marks }]]
//
// where a puzzle is the query of its link, and the one that was answered last comes last.

import { readNote, writeNote } from "../notes.js";
import { asksForHints } from "./hints.js";
import { writeQuery } from "./query.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Asked
 * @property {string} question The last one that was answered, as in a link, or "".
 * @property {string} hints The last one that gave hints, or "".
 * @property {string[]} marks What those hints drew.
 * @property {import("./reply.js").Reply} [reply] The answer to `question`. It is not stored.
 */

const STORAGE_KEY = "kaeru.asked.v1";
const MAX_PUZZLES = 200;
const NOTHING = { question: "", hints: "", marks: [] };

/** @type {Map<string, Asked>} */
const askedByPuzzle = new Map();

const keyOf = (puzzle) => writeQuery({ ...puzzle, order: "", time: "", asked: "" });

/**
 * @param {State} puzzle
 * @returns {Asked}
 */
export function recall(puzzle) {
  return askedByPuzzle.get(keyOf(puzzle)) ?? NOTHING;
}

/**
 * Notes an answer that is on show. The puzzle's hints stay, unless this answer has others.
 * @param {State} puzzle
 * @param {import("./reply.js").Reply} reply
 */
export function remember(puzzle, reply) {
  const earlier = recall(puzzle);
  if (earlier.reply === reply) return;
  const question = reply.to.asked;
  const taken = reply.kind === "hints" ? { hints: question, marks: reply.marks } : {};
  put(keyOf(puzzle), { ...earlier, question, reply, ...taken });
  save();
}

/**
 * Takes a question out of an undo list from release 1.2 or 1.3, whose steps held their own.
 * @param {State} puzzle
 * @param {string} question
 */
export function adopt(puzzle, question) {
  const taken = asksForHints({ asked: question }) ? { hints: question } : {};
  put(keyOf(puzzle), { ...recall(puzzle), question, ...taken });
  save();
}

/** Reads what any page of this tab has stored. From a damaged entry on, the list is ignored. */
export function load() {
  try {
    for (const [key, { question, hints, marks }] of readNote("sessionStorage", STORAGE_KEY)) {
      const known = askedByPuzzle.get(key);
      const reply = known?.question === question ? known.reply : undefined;
      put(key, { question: String(question), hints: String(hints), marks: [...marks], reply });
    }
  } catch {
    // Go on with what was read.
  }
}

/**
 * Makes this the latest entry, and forgets the oldest if there are too many.
 * @param {string} key
 * @param {Asked} asked
 */
function put(key, asked) {
  askedByPuzzle.delete(key);
  askedByPuzzle.set(key, asked);
  const [oldestKey] = askedByPuzzle.keys();
  if (askedByPuzzle.size > MAX_PUZZLES) askedByPuzzle.delete(oldestKey);
}

function save() {
  const withoutReply = ([key, { question, hints, marks }]) => [key, { question, hints, marks }];
  writeNote("sessionStorage", STORAGE_KEY, [...askedByPuzzle].map(withoutReply));
}
