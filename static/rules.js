// The jump rule, as in solver/search/pond.py. A cell is [row, column], counted from 0.

export const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
export const WAYS = Object.keys(STEPS);
export const MAX_SIDE = 64;

/** The direction after this many quarter turns clockwise. */
export const turned = (way, quarters) => WAYS[(WAYS.indexOf(way) + quarters) % 4];

export const same = (one, other) => String(one) === String(other);

/** The way from one cell to another, or null if they share no row or column. */
export const heading = ([row, col], [toRow, toCol]) =>
  WAYS.find((way) => same(STEPS[way], [Math.sign(toRow - row), Math.sign(toCol - col)])) ?? null;

/** Where the frog can land, by direction. Each of `rows` has # for a stone. */
export function legalJumps(rows, frog, facing) {
  const jumps = {};
  for (const [way, [down, right]] of Object.entries(STEPS)) {
    if (turned(way, 2) === facing) continue;
    let [row, col] = frog;
    do [row, col] = [row + down, col + right];
    while (rows[row]?.[col] === ".");
    if (rows[row]?.[col]) jumps[way] = [row, col];
  }
  return jumps;
}

/** The puzzle that is left after a route: its last stone is the start, and the others are sunk. */
export function after(puzzle, route) {
  const rows = puzzle.rows.map((row) => [...row]);
  for (const [row, col] of route.slice(0, -1)) rows[row][col] = ".";
  return {
    rows: rows.map((row) => row.join("")),
    start: route.at(-1) ?? null,
    facing: route.length > 1 ? heading(...route.slice(-2)) : puzzle.facing,
  };
}
