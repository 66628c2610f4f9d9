// Shows the frog running a whole route, which the run has already taken.

import { drawFrog, elementAt } from "../pond.js";
import { heading } from "../rules.js";

const HOP_MS = 160;
const LONGEST_MS = 4000; // a long route is run faster

/**
 * @param {number[][]} route
 * @returns {number} How long it takes, in ms.
 */
export function showRunning(route) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const hopMs = Math.min(HOP_MS, LONGEST_MS / route.length);
  route.slice(0, -1).forEach((from, jump) => {
    const to = route[jump + 1];
    const stone = elementAt(from);
    stone.classList.remove("sunk");
    stone.textContent = "";
    setTimeout(() => {
      if (!stone.isConnected) return; // another window has moved on to the next level
      stone.classList.add("sunk");
      stone.textContent = jump;
      drawFrog(to, heading(from, to), from);
    }, jump * hopMs);
  });
  return route.length * hopMs;
}
