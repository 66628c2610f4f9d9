// The text of a link or a cross, such as "link 1,2 1,5". solver/marks.py has every kind of mark.

const PAIR_MARK = /^(link|cross) (\d+),(\d+) (\d+),(\d+)$/;

/**
 * @param {number[][]} cells Two of them, in either order.
 * @returns {string} Such as "1,2 1,5".
 */
export function pairText(cells) {
  const inReadingOrder = cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return inReadingOrder.map(([row, col]) => `${row + 1},${col + 1}`).join(" ");
}

/**
 * @param {string} mark
 * @returns {?{kind: "link" | "cross", cells: number[][]}} Null for any other mark.
 */
export function readPair(mark) {
  const [, kind, ...numbers] = PAIR_MARK.exec(mark) ?? [];
  const [row, col, otherRow, otherCol] = numbers.map((number) => number - 1);
  return kind ? { kind, cells: [[row, col], [otherRow, otherCol]] } : null;
}

/**
 * @param {*} mark
 * @returns {string} The mark as the server writes it. A damaged one is left for the server to name.
 */
export function tidied(mark) {
  const pair = readPair(String(mark));
  return pair ? `${pair.kind} ${pairText(pair.cells)}` : String(mark);
}

/**
 * @param {string} mark
 * @returns {?string} The cross that denies a link, or the link that denies a cross.
 */
export function opposite(mark) {
  const pair = readPair(mark);
  return pair && `${pair.kind === "link" ? "cross" : "link"} ${pairText(pair.cells)}`;
}
