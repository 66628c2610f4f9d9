// The mouse and fingers on the board. A plain click is left to the checkbox.

import { byId, say, speak } from "../messages.js";
import { cellOf, drawFrog, elementAt, keepFinger, scrolls } from "../pond.js";
import { same, turned } from "../rules.js";
import { commit } from "./edits.js";
import { form, frogCell, readDraft, seatFrog, setFrog, writeDraft } from "./form.js";

const HOLD = 300; // ms that a finger rests before it paints a board that scrolls
const [frame, tool] = [byId("frame"), byId("place-frog")];
let stroke = null;
let dragged = false; // so that the click which ends a drag is ignored

/** Puts the frog on a cell, or turns it if it is there already. */
export function placeFrog(cell, wasStone = elementAt(cell).checked) {
  const facing = byId("dir").value;
  setFrog(cell, same(cell, frogCell()) ? turned(facing, 1) : facing || "up");
  elementAt(cell).checked = wasStone;
  seatFrog();
  setPlacing(false);
  commit(true);
  speak(say(`frog-${byId("dir").value}`));
}

function setPlacing(on) {
  tool.setAttribute("aria-pressed", form.classList.toggle("placing", on));
}

function cellUnder({ clientX, clientY }) {
  const cells = byId("cells");
  const { left, top, height } = cells.getBoundingClientRect();
  const size = height / cells.children.length;
  return [Math.floor((clientY - top) / size), Math.floor((clientX - left) / size)];
}

/** Every cell on the way, since a quick drag skips some. */
function paint(from, to, checked) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 0; step <= steps; step++) {
    const box = elementAt(from.map((n, axis) => Math.round(n + ((to[axis] - n) * step) / steps)));
    if (box) box.checked = checked;
  }
  byId("invitation").hidden = true;
}

/** A second finger or a scroll shows that the stroke was not meant as one. */
function abandon() {
  if (stroke && dragged) {
    writeDraft(stroke.before);
    drawFrog(frogCell(), byId("dir").value);
  }
  stroke = null;
}

tool.addEventListener("click", () => setPlacing());

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return abandon();
  dragged = false;
  if (event.button || !event.target.matches("#cells input")) return;
  const at = cellOf(event.target);
  stroke = {
    at,
    before: readDraft(),
    checked: !event.target.checked,
    movesFrog: form.matches(".placing") || same(at, frogCell()),
    notBefore: event.timeStamp + (event.pointerType === "touch" && scrolls() ? HOLD : 0),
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
  dragged = true;
  if (!stroke.movesFrog) paint(stroke.at, cell, stroke.checked);
  else if (elementAt(cell)) {
    setFrog(cell, byId("dir").value || (frogCell() ? "" : "up"));
    drawFrog(cell, byId("dir").value);
  }
  stroke.at = cell;
});

addEventListener("pointerup", () => {
  if (stroke && dragged) {
    if (stroke.movesFrog && frogCell()) seatFrog();
    setPlacing(false);
    commit(true);
  }
  stroke = null;
});

addEventListener("pointercancel", abandon);

keepFinger((event) => stroke && event.timeStamp >= stroke.notBefore);

frame.addEventListener("contextmenu", (event) => stroke && event.preventDefault());

frame.addEventListener("click", (event) => {
  const { target: box, detail: byPointer } = event;
  if (!box.matches("input")) return;
  if (dragged && byPointer) return event.preventDefault();
  // The box has already toggled. Under the frog, placeFrog ticks it again.
  const onFrog = byPointer && !box.checked && same(cellOf(box), frogCell());
  if (onFrog || form.matches(".placing")) placeFrog(cellOf(box), !box.checked);
});
