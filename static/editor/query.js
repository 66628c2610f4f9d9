// Writes the state of the page as the query of a link, and reads it back.
// The board is a bit for each cell, 1 for water, in base 32. See solver/formats/codes.py.

/** @import { State } from "./state.js" */

export const FIELDS = ["row", "col", "dir", "order", "time"];
const QUESTIONS = ["solve", "hint", "deduce", "then", "route", "from_row", "from_col", "count", "starts", "unique", "why"];
const ROUTE_KEYS = ["route", "from_row", "from_col"];
const PUZZLE_KEYS = ["rows", "row", "col", "dir"];
const BITS_PER_DIGIT = 5;
const RADIX = 2 ** BITS_PER_DIGIT;

/**
 * @param {string[]} rows
 * @returns {string} The board as "goishi/WIDTH/HEIGHT/DIGITS".
 */
function encodeBoard(rows) {
  const bits = rows.join("").replaceAll("#", "0").replaceAll(".", "1");
  let digits = "";
  for (let start = 0; start < bits.length; start += BITS_PER_DIGIT) {
    const group = bits.slice(start, start + BITS_PER_DIGIT).padEnd(BITS_PER_DIGIT, "0");
    digits += parseInt(group, 2).toString(RADIX);
  }
  return `goishi/${rows[0].length}/${rows.length}/${digits}`;
}

/**
 * @param {string} code As `encodeBoard` writes it.
 * @returns {string[]} The rows.
 */
function decodeBoard(code) {
  const [, width, height, digits] = code.split("/");
  const toBits = (digit) => parseInt(digit, RADIX).toString(2).padStart(BITS_PER_DIGIT, "0");
  const bits = [...digits].map(toBits).join("");
  const cells = bits.replaceAll("0", "#").replaceAll("1", ".");
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/**
 * @param {State} state
 * @returns {string} Its query, without the "?". Empty fields are left out.
 */
export function writeQuery(state) {
  const parts = [`board=${encodeBoard(state.rows)}`];
  for (const name of FIELDS) {
    if (state[name]) parts.push(`${name}=${encodeURIComponent(state[name])}`);
  }
  if (state.asked) parts.push(state.asked);
  return parts.join("&");
}

/**
 * Reads a query that `writeQuery` or the server wrote. It checks nothing: links from elsewhere
 * are read by the server.
 * @param {string} query
 * @returns {State} Without `reply` and `picture`.
 */
export function readQuery(query) {
  const params = new URLSearchParams(query);
  const fields = Object.fromEntries(FIELDS.map((name) => [name, params.get(name) ?? ""]));
  const questions = QUESTIONS.filter((name) => params.has(name));
  const asked = questions.map((name) => `${name}=${params.get(name)}`).join("&");
  return { rows: decodeBoard(params.get("board")), ...fields, asked };
}

/**
 * @param {State} state
 * @param {string} name A part of the question, such as "route" or "hint".
 * @returns {number} Its value, or 0 if it is not asked.
 */
export function askedFor(state, name) {
  return Number(new URLSearchParams(state.asked).get(name));
}

/**
 * @param {{asked: string}} question
 * @returns {string} The parts that pick its route, each after an "&". The first route needs none.
 */
export function whichRoute(question) {
  const picks = [...new URLSearchParams(question.asked)].filter(([name]) => ROUTE_KEYS.includes(name));
  const parts = picks.map(([name, value]) => `&${name}=${value}`);
  return parts.filter((part) => part !== "&route=1").join("");
}

/**
 * @param {State} one
 * @param {State} other
 * @returns {boolean} Whether they have the same board, start and direction.
 */
export function samePuzzle(one, other) {
  return PUZZLE_KEYS.every((key) => String(one[key]) === String(other[key]));
}

/**
 * @param {State} state
 * @returns {number[] | null} The frog's [row, column] from 0, or null if the start fields name
 *   no cell of the board.
 */
export function frogOf({ rows, row, col }) {
  const toIndex = (typed) => Number(typed.normalize("NFKC")) - 1; // full-width digits count too
  const rowIndex = toIndex(row);
  const colIndex = toIndex(col);
  return rows[rowIndex]?.[colIndex] ? [rowIndex, colIndex] : null;
}
