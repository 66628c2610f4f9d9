// What a person can do to the puzzle. Each is a change to the state.

import { place, say, speak, toast } from "../messages.js";
import { MAX_SIDE, same, turned } from "../rules.js";
import { movedPicture } from "./picture.js";
import { frogOf } from "./query.js";
import { change, state } from "./state.js";

const NO_FROG = { row: "", col: "", dir: "" };

export const frogAt = ([row, col]) => ({ row: String(row + 1), col: String(col + 1) });

export const withMark = (rows, [row, col], mark) =>
  rows[row]?.[col] ? rows.with(row, rows[row].slice(0, col) + mark + rows[row].slice(col + 1)) : rows;

/** Puts the frog on a cell, facing as it did, or turns it if it is there already. */
export function placeFrog(cell) {
  change(same(cell, frogOf(state)) ? { dir: turned(state.dir, 1) } : frogAt(cell));
  speak(say(`frog-${state.dir}`));
}

export const takeFrogOff = () => change(NO_FROG);

export const clear = () => change({ rows: state.rows.map((row) => row.replaceAll("#", ".")), ...NO_FROG, picture: null });

/** Emptying the start takes the frog off: with no start, a facing would be a puzzle that nobody meant. */
export function setField(name, value, gesture) {
  const { row, col } = { ...state, [name]: value };
  change((state.row || state.col) && !row && !col ? NO_FROG : { [name]: value }, { gesture });
}

/** Grows or shrinks the board on one side. No stone is ever cut off. */
export function moveSide(side, by) {
  const [{ rows }, frog] = [state, frogOf(state)];
  const [down, right] = [side === "up" ? by : 0, side === "left" ? by : 0];
  const height = rows.length + (["up", "down"].includes(side) ? by : 0);
  const width = rows[0].length + (["left", "right"].includes(side) ? by : 0);
  const wrong = [height, width].find((length) => length < 1 || length > MAX_SIDE);
  if (wrong !== undefined) return toast(say("bad-side", { value: wrong, limit: MAX_SIDE }));

  const stones = rows.flatMap((marks, row) => [...marks.matchAll("#")].map(({ index }) => [row, index]));
  const outside = (n, length) => n < 0 || n >= length;
  if (frog) stones.push(frog);
  const cut = stones.find(([row, col]) => outside(row + down, height) || outside(col + right, width));
  if (cut) return toast(say("cuts-stones", place(cut)));

  const line = (row) => Array.from({ length: width }, (_, col) => rows[row - down]?.[col - right] ?? ".");
  change({
    rows: Array.from({ length: height }, (_, row) => line(row).join("")),
    ...(frog && frogAt([frog[0] + down, frog[1] + right])),
    picture: movedPicture(state.picture, down, right),
  });
  speak(`${height} × ${width}`);
}
