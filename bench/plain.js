// Plain backtracking in classic order, as the original page ran it. A JSON request a line.

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
const WAYS = Object.values(STEPS);

function solve({ rows, start, facing, time_limit }) {
  const deadline = performance.now() + time_limit * 1000;
  const board = rows.map((row) => [...row].map((mark) => mark === "#"));
  if (start) board[start[0]][start[1]] = true;
  const stones = board.flatMap((row, r) => row.flatMap((stone, c) => (stone ? [[r, c]] : [])));
  const route = [];
  let [calls, late] = [0, false];

  function visit(row, col, way, left) {
    if (++calls % 4096 === 0 && performance.now() > deadline) late = true;
    let solved = left === 0;
    board[row][col] = false;
    for (let next = 0; next < 4 && !solved && !late; next++) {
      if (way >= 0 && (next ^ 2) === way) continue;
      const [down, right] = WAYS[next];
      let r = row + down, c = col + right;
      for (; r >= 0 && r < board.length && c >= 0 && c < board[r].length; r += down, c += right) {
        if (!board[r][c]) continue;
        solved = visit(r, c, next, left - 1);
        break;
      }
    }
    board[row][col] = true;
    if (solved) route.push([row, col]);
    return solved;
  }

  const way = Object.keys(STEPS).indexOf(facing);
  const solved = (start ? [start] : stones).some(([r, c]) => visit(r, c, way, stones.length - 1));
  return { status: solved ? "solved" : late ? "unknown" : "unsolvable", route: route.reverse() };
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const began = performance.now();
  const result = solve(JSON.parse(line));
  console.log(JSON.stringify({ ...result, seconds: (performance.now() - began) / 1000 }));
});
