// The keyboard on the board, which is one tab stop, and the shortcuts for undo and redo.

import { byId } from "../messages.js";
import { ARROW_KEYS, cellOf, elementAt } from "../pond.js";
import { STEPS } from "../rules.js";
import { takeFrogOff } from "./edits.js";
import { setTabStop } from "./form.js";
import { unlessLocked } from "./lock.js";
import { press } from "./painting.js";
import { redo } from "./state.js";
import { undo } from "./undoing.js";

export const isTyping = (element) => element.matches("textarea, input:not([type])");

byId("frame").addEventListener("focusin", ({ target }) => target.matches("input") && setTabStop(target));

byId("frame").addEventListener("keydown", (event) => {
  const { key, target: box } = event;
  if (!box.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
  const [[row, col], step] = [cellOf(box), STEPS[ARROW_KEYS[key]]];
  if (step) elementAt([row + step[0], col + step[1]])?.focus();
  else if (key === "Home") box.parentNode.firstElementChild.focus();
  else if (key === "End") box.parentNode.lastElementChild.focus();
  else if (key.toLowerCase() === "f") press([row, col], true);
  else if (key === "Delete") unlessLocked(takeFrogOff)();
  else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event.target) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

byId("puzzle").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#rows, #cols")) return;
  event.preventDefault();
  byId("resize").click();
});
