// The form is the only home of the puzzle being edited. This reads it and writes it.
// A draft is { rows, row, col, dir }: the board as # and ., and the frog's fields as typed.

import { byId, place, say } from "../messages.js";
import { CELL, drawFrog, elementAt } from "../pond.js";

const FROG_FIELDS = ["row", "col", "dir"];

export const form = byId("puzzle");

export function readDraft() {
  const marks = (row) => Array.from(row.children, (box) => (box.checked ? "#" : ".")).join("");
  const fields = FROG_FIELDS.map((name) => [name, byId(name).value.trim()]);
  return { rows: Array.from(byId("cells").children, marks), ...Object.fromEntries(fields) };
}

export function writeDraft(draft) {
  const [height, width, cells] = [draft.rows.length, draft.rows[0].length, byId("cells")];
  if (height !== cells.children.length || width !== cells.children[0].children.length) {
    buildGrid(height, width);
  }
  draft.rows.forEach((marks, row) => {
    const boxes = cells.children[row].children;
    [...marks].forEach((mark, col) => (boxes[col].checked = mark === "#"));
  });
  for (const name of FROG_FIELDS) byId(name).value = draft[name];
  byId("lent").value = "";
}

/** The cell that the start fields name, if they name one. */
export function frogCell() {
  const cell = [byId("row").value - 1, byId("col").value - 1];
  return elementAt(cell) ? cell : null;
}

export function setFrog(cell, facing) {
  [byId("row").value, byId("col").value, byId("dir").value] = [cell[0] + 1, cell[1] + 1, facing];
}

/** Ticks the frog's cell. If that makes a stone, it is lent: it goes when the frog does. */
export function seatFrog() {
  takeBackStone();
  const box = elementAt(frogCell());
  if (!box.checked) byId("lent").value = box.value;
  box.checked = true;
}

export function takeBackStone() {
  const box = byId("lent").value && elementAt(byId("lent").value.split(",").map((n) => n - 1));
  if (!box || box === (frogCell() && elementAt(frogCell()))) return;
  [box.checked, byId("lent").value] = [false, ""];
}

/** Draws the frog where the fields say, and tells screen readers of that cell alone. */
export function showFrog() {
  const [cell, facing] = [frogCell(), byId("dir").value];
  drawFrog(cell, facing);
  for (const box of byId("cells").querySelectorAll("[aria-description]")) box.removeAttribute("aria-description");
  if (cell) elementAt(cell).setAttribute("aria-description", say(`frog-${facing}`));
}

/** The query of a link to what the form holds, as in solver/formats/links.py. */
export function query() {
  const { rows } = readDraft();
  const bits = rows.join("").replaceAll("#", "0").replaceAll(".", "1");
  const body = bits.replace(/.{1,5}/g, (five) => parseInt(five.padEnd(5, "0"), 2).toString(32));
  const fields = [...FROG_FIELDS, "order", "time"]
    .map(byId)
    .filter((field) => field.value.trim() && (field.type !== "checkbox" || field.checked))
    .map((field) => `&${field.name}=${encodeURIComponent(field.value.trim())}`);
  return `board=goishi/${rows[0].length}/${rows.length}/${body}${fields.join("")}`;
}

/** Makes the board one tab stop. */
export function setTabStop(box = elementAt(frogCell() ?? [0, 0])) {
  for (const other of byId("cells").querySelectorAll("input:not([tabindex='-1'])")) other.tabIndex = -1;
  box.tabIndex = 0;
}

function buildGrid(height, width) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const times = (length, each) => Array.from({ length }, (_, index) => each(index));
  const checkbox = (row, col) => {
    const box = make("input", { type: "checkbox", name: "stone", value: [row + 1, col + 1], tabIndex: -1 });
    box.setAttribute("aria-label", say("cell", place([row, col])));
    return box;
  };
  const line = (row) => {
    const boxes = make("div");
    boxes.append(...times(width, (col) => checkbox(row, col)));
    return boxes;
  };
  const hadFocus = byId("cells").contains(document.activeElement);
  byId("cells").replaceChildren(...times(height, line));
  for (const [name, count] of [["rows", height], ["cols", width]]) {
    byId(name).value = count;
    form.querySelector(`.ruler.${name}`).replaceChildren(...times(count, (n) => make("span", { textContent: n + 1 })));
  }
  Object.assign(byId("board").dataset, { rows: height, cols: width });
  byId("board").classList.toggle("vast", height * width > 600);
  byId("drawn").value = [height, width];
  byId("marks").ownerSVGElement.setAttribute("viewBox", `0 0 ${width * CELL} ${height * CELL}`);
  setTabStop(elementAt([0, 0]));
  if (hadFocus) elementAt([0, 0]).focus();
}
