// Keeps a slip of the finger from making another puzzle without a word.

import { byId, say, toast } from "../messages.js";
import { cellOf } from "../pond.js";
import { form } from "./form.js";
import { goTo } from "./player.js";

const SETTLING = 1200; // ms after the page has scrolled by itself, in which a tap was aimed elsewhere
let movedAt = -Infinity;

export const noteScroll = () => (movedAt = performance.now());

/** Whether a press on the board must leave it alone. While an answer shows, stones are not switches. */
const isGuarded = (isStone) =>
  performance.now() - movedAt < SETTLING || (isStone && byId("headline") && !form.matches(".placing"));

const guard = (type, listener) =>
  byId("frame").addEventListener(type, (event) => event.target.matches("input") && listener(event), true);

guard("pointerdown", (event) => isGuarded(event.target.checked) && event.stopPropagation());

guard("click", (event) => {
  const wasStone = !event.target.checked; // the box has already toggled
  if (!isGuarded(wasStone)) return;
  event.preventDefault();
  event.stopPropagation();
  if (wasStone && byId("headline") && !goTo(cellOf(event.target))) toast(say("press-edit"));
});

form.addEventListener("edit", ({ detail: onBoard }) => onBoard && byId("headline") && toast(say("changed")));
