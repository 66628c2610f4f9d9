// Sinks and raises stones, a batch in each frame. Thousands at once would block the page.

import { byId } from "./messages.js";
import { elementAt } from "./pond.js";

const STONES_PER_FRAME = 200;

let queue = []; // stones that are yet to sink or to rise
let frameRequest = null;

/**
 * Sinks the stones on these cells, the last first, and raises all others. The first batch changes
 * at once, unless an earlier call is still at work.
 * @param {number[][]} cells Each is [row, column].
 */
export function sinkOnly(cells) {
  const sunk = new Set(byId("cells").querySelectorAll(".sunk"));
  const wanted = new Set(cells.map(elementAt).reverse());
  const toRaise = [...sunk].filter((stone) => !wanted.has(stone));
  const toSink = [...wanted].filter((stone) => !sunk.has(stone));
  queue = [...toRaise, ...toSink];
  if (frameRequest === null) toggleNextBatch();
}

/** Sinks or raises a batch from the queue, and schedules the next for after the frame's paint. */
function toggleNextBatch() {
  const batch = queue.splice(0, STONES_PER_FRAME);
  for (const stone of batch) stone.classList.toggle("sunk");
  frameRequest = queue.length > 0 ? requestAnimationFrame(() => setTimeout(toggleNextBatch)) : null;
}
