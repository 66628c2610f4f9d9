// Shows how far along a route the frog is: on the board's arrows and numbers, and in the list of jumps.

import { byId } from "../messages.js";
import { CELL } from "../pond.js";

const MAX_PAST_ARROWS = 300; // faint arrows behind the frog; thousands are slow to paint
const LOOK_AHEAD_JUMPS = 100; // more than the list shows at once
const TILE_SVG_UNITS = 8 * CELL; // the side of a group of numbers, as in solver/render/drawing.py

/**
 * Prepares the route that is drawn on the board for stepping through. Call it once per drawing.
 * @returns {(made: number, madeBefore: number) => void} Marks the first `made` jumps as made,
 *   given how many were marked until now.
 */
export function takeUpRoute() {
  const future = document.querySelector(".arrows");
  const past = copyWithClass(future, "past");
  const present = copyWithClass(future, "present");
  future.before(past);
  future.after(present);

  // Each path of a group has a subpath for each jump, which begins with M.
  const subpaths = [...future.children].map((path) => path.getAttribute("d").split(/(?=M)/));
  const drawJumps = (group, from, to) => {
    for (const [index, ofPath] of subpaths.entries()) {
      group.children[index].setAttribute("d", ofPath.slice(from, to).join(""));
    }
  };

  const numbers = []; // by jump, from 0
  for (const text of document.querySelectorAll(".numbers text")) {
    numbers[Number(text.textContent) - 1] = text;
  }
  showNumbersInView();
  const items = [...byId("strip").querySelectorAll("li")];

  return (made, madeBefore) => {
    const pastCount = Math.max(0, made - 1);
    drawJumps(past, Math.max(0, pastCount - MAX_PAST_ARROWS), pastCount);
    drawJumps(present, pastCount, made);
    if (made > 0 || madeBefore > 0) drawJumps(future, made);

    const changedFrom = Math.max(0, Math.min(made, madeBefore) - 1);
    const changedTo = Math.max(made, madeBefore);
    for (let jump = changedFrom; jump < changedTo; jump++) {
      numbers[jump].classList.toggle("past", jump < pastCount);
      items[jump].classList.toggle("past", jump < pastCount);
    }
    scrollToJump(items, pastCount);
  };
}

/**
 * @param {Element} element
 * @param {string} className
 * @returns {Element} A deep copy that also has this class.
 */
function copyWithClass(element, className) {
  const copy = element.cloneNode(true);
  copy.classList.add(className);
  return copy;
}

/**
 * Scrolls the list, and never the page, so that a jump and the row after it are in view.
 * @param {HTMLElement[]} items One for each jump.
 * @param {number} index Of the jump, from 0.
 */
function scrollToJump(items, index) {
  const strip = byId("strip");
  const ahead = items[Math.min(index + LOOK_AHEAD_JUMPS, items.length - 1)];
  if (ahead.matches(".later")) strip.classList.add("whole");

  const { offsetTop, offsetHeight } = items[index];
  const rowGapPx = parseFloat(getComputedStyle(strip.firstElementChild).rowGap) || 0;
  const nextRowBottom = offsetTop + 2 * offsetHeight + rowGapPx;
  const isInView = strip.scrollTop <= offsetTop && nextRowBottom <= strip.scrollTop + strip.clientHeight;
  if (!isInView) strip.scrollTop = offsetTop;
}

/** On a vast board, shows only the tiles of numbers near the view. All would block the page. */
function showNumbersInView() {
  if (!byId("board").matches(".vast.routed")) return;
  const frame = byId("frame");
  const cells = byId("cells");
  const unitsPerPx = (CELL * cells.children.length) / cells.offsetHeight;
  const isNear = (position, startPx, lengthPx) => {
    const low = startPx * unitsPerPx - TILE_SVG_UNITS;
    const high = (startPx + lengthPx) * unitsPerPx + TILE_SVG_UNITS;
    return low < position && position < high;
  };
  for (const tile of document.querySelectorAll(".numbers > g")) {
    const x = Number(tile.firstElementChild.getAttribute("x"));
    const y = Number(tile.firstElementChild.getAttribute("y"));
    const isNearAcross = isNear(x, frame.scrollLeft, frame.clientWidth);
    const isNearDown = isNear(y, frame.scrollTop, frame.clientHeight);
    tile.classList.toggle("near", isNearAcross && isNearDown);
  }
}

byId("frame").addEventListener("scroll", showNumbersInView);
addEventListener("resize", showNumbersInView);
