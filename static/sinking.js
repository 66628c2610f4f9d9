// Sinks and raises stones. Thousands at once would block the page, so the rest follow in the next frames.

import { byId } from "./messages.js";
import { elementAt } from "./pond.js";

const AT_ONCE = 200;
let waiting = []; // stones that are yet to sink or to rise
let nextFrame = null;

/** Sinks the stones on these cells, the last first, and raises all others. */
export function sinkOnly(cells) {
  const [sunk, toBeSunk] = [new Set(byId("cells").querySelectorAll(".sunk")), new Set(cells.map(elementAt).reverse())];
  waiting = [...sunk, ...toBeSunk].filter((stone) => sunk.has(stone) !== toBeSunk.has(stone));
  if (nextFrame === null) settle();
}

function settle() {
  for (const stone of waiting.splice(0, AT_ONCE)) stone.classList.toggle("sunk");
  nextFrame = waiting.length ? requestAnimationFrame(() => setTimeout(settle)) : null;
}
