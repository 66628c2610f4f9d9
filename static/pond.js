// The board on the page: finding its cells, and moving its frog.

import { byId } from "./messages.js";
import { same, WAYS } from "./rules.js";

export const CELL = 100; // as in solver/arrows.py
export const VAST = 600; // cells
export const ARROW_KEYS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
export const GLYPHS = { up: "↑", right: "→", down: "↓", left: "←" };

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const indexOf = (element) => [...element.parentNode.children].indexOf(element);

export const centre = ([row, col]) => [(col + 0.5) * CELL, (row + 0.5) * CELL];
export const elementAt = ([row, col]) => byId("cells").children[row]?.children[col];
export const cellOf = (element) => [indexOf(element.parentNode), indexOf(element)];

/** Whether a finger on the board is needed for scrolling it. */
export function scrolls() {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = byId("frame");
  return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1 || visualViewport.scale > 1.05;
}

/** Stops a finger on the board from scrolling, whenever `isNeeded(event)` says so. */
export function keepFinger(isNeeded) {
  const keep = (event) => event.cancelable && isNeeded(event) && event.preventDefault();
  byId("frame").addEventListener("touchmove", keep, { passive: false });
}

/** Scrolls a box, and never the page, until something inside it is in view. */
export function reveal(element, box, margin = 0) {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const distance = (low, high) =>
    Math.min(inner[low] - outer[low] - margin, 0) || Math.max(inner[high] - outer[high] + margin, 0);
  box.scrollBy(distance("left", "right"), distance("top", "bottom"));
}

/** Puts the frog on a cell, or hides it. It hops there if it is told where `from`. */
export function drawFrog(cell, facing, from) {
  const frog = byId("frog");
  frog.setAttribute("visibility", cell ? "visible" : "hidden");
  if (!cell) return;
  const angle = Math.max(0, WAYS.indexOf(facing)) * 90;
  frog.setAttribute("transform", `translate(${centre(cell)}) rotate(${angle})`);
  frog.querySelector(".any-way").setAttribute("display", facing ? "none" : "inline");
  for (const hop of frog.getAnimations()) hop.cancel();
  if (!from || same(from, cell) || calm.matches) return;
  const pose = (at, scale) => ({
    transform: `translate(${centre(at).join("px,")}px) rotate(${angle}deg) scale(${scale})`,
  });
  const midway = [(from[0] + cell[0]) / 2, (from[1] + cell[1]) / 2];
  frog.animate([pose(from, 1), pose(midway, 1.4), pose(cell, 1)], { duration: 240, easing: "ease-out" });
}

/** Puts a square about each of these stones, and no other. */
export function markFaults(stones) {
  const squares = stones.map((stone) => `M${centre(stone)}m-43-43h86v86h-86z`).join("");
  byId("signs").innerHTML = squares && `<path class="at-fault" d="${squares}"/>`;
}

/** Outlines one cell, or none. */
export function pointAt(cell) {
  document.querySelector(".pointed")?.classList.remove("pointed");
  if (cell) elementAt(cell).classList.add("pointed");
}
