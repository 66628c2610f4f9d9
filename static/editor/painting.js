// The mouse and fingers on the board. A stroke draws itself as it goes, and changes the state when it ends.

import { byId, say, toast } from "../messages.js";
import { cellOf, drawFrog, elementAt, keepFinger, scrolls } from "../pond.js";
import { same } from "../rules.js";
import { frogAt, placeFrog, withMark } from "./edits.js";
import { drawBoxes, form } from "./form.js";
import { offerToPlay, unlessLocked } from "./lock.js";
import { clearDoubts } from "./picture.js";
import { goTo } from "./player.js";
import { frogOf } from "./query.js";
import { ask } from "./requests.js";
import { isEcho } from "./slips.js";
import { change, shownReply, state } from "./state.js";

const HOLD = 300; // ms that a finger rests before it paints a board that scrolls
const [frame, tool] = [byId("frame"), byId("place-frog")];
let stroke = null;
let dragged = false; // so that the click which ends a drag is ignored

const isPlacing = () => form.matches(".placing");
const isStone = (cell) => state.rows[cell[0]][cell[1]] === "#" || same(cell, frogOf(state));
const isStar = (cell) => shownReply()?.stars.some((star) => same(star, cell));

function setPlacing(on) {
  tool.setAttribute("aria-pressed", form.classList.toggle("placing", on));
}

/** A click or a key on a cell. While an answer shows, stones are not switches. On a locked board, no cell is. */
export function press(cell, placing = isPlacing()) {
  if (placing) unlessLocked(placeFrog)(cell);
  else if (isStar(cell)) ask({ asked: `solve=1&from_row=${cell[0] + 1}&from_col=${cell[1] + 1}` });
  else if (shownReply() && isStone(cell)) goTo(cell) || toast(say(shownReply().stars.length ? "press-star" : "press-edit"));
  else if (state.isLocked) offerToPlay();
  else if (same(cell, frogOf(state))) placeFrog(cell);
  else edit({ rows: withMark(state.rows, cell, isStone(cell) ? "." : "#") });
  clearDoubts([cell]);
  setPlacing(false);
}

function edit(changes) {
  const hadAnswer = state.asked;
  change(changes);
  if (hadAnswer && !state.asked) toast(say("changed"));
}

function cellUnder({ clientX, clientY }) {
  const { left, top, height } = byId("cells").getBoundingClientRect();
  const size = height / state.rows.length;
  return [Math.floor((clientY - top) / size), Math.floor((clientX - left) / size)];
}

/** Every cell on the way, since a quick drag skips some. */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return Array.from({ length: steps + 1 }, (_, step) => from.map((n, axis) => Math.round(n + ((to[axis] - n) * step) / steps)));
}

function drawStroke(changes) {
  const draft = { ...state, ...changes };
  drawBoxes(draft.rows, frogOf(draft));
  if (stroke.movesFrog) drawFrog(frogOf(draft), draft.dir);
}

/** A second finger or a scroll shows that the stroke was not meant as one. */
function abandon() {
  if (stroke && dragged) drawStroke({});
  stroke = null;
}

tool.addEventListener("click", unlessLocked(() => setPlacing()));
addEventListener("keydown", ({ key }) => key === "Escape" && isPlacing() && (abandon(), setPlacing(false)));

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return abandon();
  dragged = false;
  if (event.button || !event.target.matches("#cells input")) return;
  const [at, isFinger] = [cellOf(event.target), event.pointerType !== "mouse"];
  if (state.asked && (isFinger || isStone(at))) return; // over an answer, a swipe only scrolls
  if (state.isLocked) {
    if (!state.asked) offerToPlay(); // now, since a swipe ends in no click
    return;
  }
  stroke = {
    at,
    changes: {},
    passed: [],
    mark: isStone(at) ? "." : "#",
    movesFrog: isPlacing() || same(at, frogOf(state)),
    notBefore: event.timeStamp + (isFinger && scrolls() ? HOLD : 0),
    origin: [event.clientX, event.clientY],
  };
});

addEventListener("pointermove", (event) => {
  if (!stroke || !event.isPrimary) return;
  if (event.timeStamp < stroke.notBefore) {
    if (Math.hypot(event.clientX - stroke.origin[0], event.clientY - stroke.origin[1]) > 8) abandon();
    return;
  }
  const cell = cellUnder(event);
  if (same(cell, stroke.at)) return;
  const paint = (rows, passed) => withMark(rows, passed, stroke.mark);
  if (!stroke.movesFrog) stroke.changes = { rows: cellsBetween(stroke.at, cell).reduce(paint, stroke.changes.rows ?? state.rows) };
  else if (elementAt(cell)) stroke.changes = frogAt(cell);
  stroke.passed = stroke.movesFrog ? [cell] : [...stroke.passed, ...cellsBetween(stroke.at, cell)];
  [stroke.at, dragged] = [cell, true];
  drawStroke(stroke.changes);
});

addEventListener("pointerup", () => {
  if (stroke && dragged) {
    setPlacing(false);
    edit(stroke.changes);
    clearDoubts(stroke.passed);
  }
  stroke = null;
});

addEventListener("pointercancel", abandon);

keepFinger((event) => stroke && event.timeStamp >= stroke.notBefore);

frame.addEventListener("contextmenu", (event) => stroke && event.preventDefault());

addEventListener("click", (event) => {
  const isMeant = !isEcho(event) && !(dragged && event.detail);
  if (!event.target.matches("#cells input")) return;
  if (isMeant) press(cellOf(event.target));
  drawBoxes(state.rows, frogOf(state)); // the box has toggled itself, whatever the state says
}, true);
