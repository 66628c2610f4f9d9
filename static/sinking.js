// Sinks and raises stones. Thousands at once would block the page, so the rest follow in the next frames.

import { byId } from "./messages.js";
import { elementAt } from "./pond.js";

const AT_ONCE = 200;
let sunk = new Set(); // as it is to be
let nextFrame = null;

/** Sinks the stones on these cells, the last first, and raises all others. */
export function sinkOnly(cells) {
  sunk = new Set(cells.map(elementAt).reverse());
  if (nextFrame === null) settle();
}

function settle() {
  const toRaise = [...byId("cells").querySelectorAll(".sunk")].filter((stone) => !sunk.has(stone));
  const waiting = [...toRaise, ...[...sunk].filter((stone) => !stone.matches(".sunk"))];
  for (const stone of waiting.slice(0, AT_ONCE)) stone.classList.toggle("sunk");
  nextFrame = waiting.length > AT_ONCE ? requestAnimationFrame(() => setTimeout(settle)) : null;
}
