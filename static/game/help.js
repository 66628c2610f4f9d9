// Remembers which boards the player has lately had an answer or a hint for, on any page.
// Only the stones count: with the frog turned or taken off, the answer still helps.

import { readNote, writeNote } from "../notes.js";

const KEY = "kaeru.help.v1"; // [{ board, at }], latest first; `at` is in ms since 1970
const REMEMBERED_MS = 24 * 60 * 60 * 1000;
const BOARDS_KEPT = 100;

const boardIn = (query) => new URLSearchParams(query).get("board");

function recentHelp() {
  const stored = readNote("localStorage", KEY);
  if (!Array.isArray(stored)) return [];
  return stored.filter((help) => Date.now() - help?.at < REMEMBERED_MS);
}

/** @param {string} query Of a link to the puzzle whose answer or hint is on show. */
export function noteHelp(query) {
  const board = boardIn(query);
  if (!board) return;
  const others = recentHelp().filter((help) => help.board !== board);
  writeNote("localStorage", KEY, [{ board, at: Date.now() }, ...others].slice(0, BOARDS_KEPT));
}

/**
 * @param {string} query Of a link to a puzzle.
 * @returns {boolean} Whether help with its board was shown in the last day.
 */
export function hadHelp(query) {
  const board = boardIn(query);
  return recentHelp().some((help) => help.board === board);
}
