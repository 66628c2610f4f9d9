// Draws the state into the form: the boxes, the fields, the tools and the links.

import { byId, place, say } from "../messages.js";
import { CELL, elementAt, reveal, VAST } from "../pond.js";
import { same } from "../rules.js";
import { withMark } from "./edits.js";
import { FIELDS, frogOf, whichRoute, writeQuery } from "./query.js";
import { state } from "./state.js";
import { canMove } from "./steps.js";

export const form = byId("puzzle");
let frogInView = null;

byId("side").addEventListener("change", ({ target }) => {
  for (const button of form.querySelectorAll("[data-side]")) button.dataset.side = target.value;
});

export function drawForm() {
  const frog = frogOf(state);
  drawBoxes(state.rows, frog);
  if (!same(frog, frogInView) && frog) reveal(elementAt(frog), byId("frame"), 60);
  frogInView = frog;
  if (!byId("cells").contains(document.activeElement)) setTabStop(elementAt(frog ?? [0, 0]));
  for (const field of FIELDS.map(byId)) {
    if (field.type === "checkbox") field.checked = Boolean(state[field.name]);
    else if (typedIn(field) !== state[field.name]) field.value = state[field.name]; // or the caret would move
  }
  byId("lent").value = frog && state.rows[frog[0]][frog[1]] === "." ? elementAt(frog).value : "";
  byId("undo").setAttribute("aria-disabled", !canMove(-1));
  byId("redo").setAttribute("aria-disabled", !canMove(1));
  byId("later-tools").classList.toggle("idle", !(byId("invitation").hidden || canMove(-1) || canMove(1)));
  byId("take-off").hidden = !(state.row || state.col);
  if (state.order) byId("order-option").hidden = false;
  if (state.time) byId("time-option").hidden = false;
  drawLinks();
}

export const typedIn = (field) => (field.type !== "checkbox" || field.checked ? field.value.trim() : "");

/** What a person has made of the form since the server drew it from `drawn`. */
export function readForm(drawn) {
  const mark = (box, was) => (box.checked === box.defaultChecked ? was : box.checked ? "#" : ".");
  const rows = drawn.rows.map((marks, row) => marks.replace(/./g, (was, col) => mark(elementAt([row, col]), was)));
  return { rows, ...Object.fromEntries(FIELDS.map((name) => [name, typedIn(byId(name))])) };
}

/** A stroke in progress draws itself with this too. The frog is lent a stone for as long as it sits. */
export function drawBoxes(rows, frog) {
  const cells = byId("cells");
  if (!same([rows.length, rows[0].length], byId("drawn").value)) buildGrid(rows.length, rows[0].length);
  rows.forEach((marks, row) => {
    [...cells.children[row].children].forEach((box, col) => (box.checked = marks[col] === "#"));
  });
  if (frog) elementAt(frog).checked = true;
  byId("stone-count").textContent = cells.querySelectorAll(":checked").length;
  byId("invitation").hidden = Boolean(frog) || rows.join("").includes("#");
  byId("goal").hidden = !byId("invitation").hidden;
}

/** Each element with `data-link` has a pattern, where {query} is the board, {route} the route on show,
    and {puzzle} the end of a link to the puzzle, if there is one. */
function drawLinks() {
  const rows = withMark(state.rows, frogOf(state) ?? [], "#"); // for other people, a lent stone is a stone
  const [board, route] = [writeQuery({ ...state, rows, asked: "" }), whichRoute(state)];
  const puzzle = byId("goal").hidden ? "" : `?${writeQuery({ ...state, rows, order: "", time: "", asked: "" })}`;
  for (const element of document.querySelectorAll("[data-link]")) {
    const link = element.dataset.link.replace("{query}", board).replace("{puzzle}", puzzle).replace("{route}", route);
    element[element.matches("a") ? "href" : "value"] = link;
  }
  for (const link of document.querySelectorAll("a[hreflang]")) link.search = `${writeQuery(state)}&lang=${link.hreflang}`;
}

/** Makes the board one tab stop. */
export function setTabStop(box) {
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
  byId("board").classList.toggle("vast", height * width > VAST);
  byId("drawn").value = [height, width];
  byId("marks").ownerSVGElement.setAttribute("viewBox", `0 0 ${width * CELL} ${height * CELL}`);
  setTabStop(elementAt([0, 0]));
  if (hadFocus) elementAt([0, 0]).focus();
}
