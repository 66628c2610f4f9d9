// Growing and shrinking the board on any side. No stone is ever cut off.

import { place, say, speak, toast } from "../messages.js";
import { MAX_SIDE } from "../rules.js";
import { edit } from "./edits.js";
import { frogCell, readDraft } from "./form.js";

export function moveSide(side, by) {
  const [{ rows }, frog] = [readDraft(), frogCell()];
  const [down, right] = [side === "up" ? by : 0, side === "left" ? by : 0];
  const height = rows.length + (["up", "down"].includes(side) ? by : 0);
  const width = rows[0].length + (["left", "right"].includes(side) ? by : 0);
  const wrong = [height, width].find((length) => length < 1 || length > MAX_SIDE);
  if (wrong !== undefined) return toast(say("bad-side", { value: wrong, limit: MAX_SIDE }));

  const stones = rows.flatMap((marks, row) => [...marks.matchAll("#")].map(({ index }) => [row, index]));
  const outside = (n, length) => n < 0 || n >= length;
  const cut = [...stones, ...(frog ? [frog] : [])].find(
    ([row, col]) => outside(row + down, height) || outside(col + right, width),
  );
  if (cut) return toast(say("cuts-stones", place(cut)));

  const line = (row) => Array.from({ length: width }, (_, col) => rows[row - down]?.[col - right] ?? ".");
  edit({
    rows: Array.from({ length: height }, (_, row) => line(row).join("")),
    ...(frog && place([frog[0] + down, frog[1] + right])),
  });
  speak(`${height} × ${width}`);
}
