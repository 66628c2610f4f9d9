// Shows how far along a route the frog is: on the board's arrows and numbers, and in the strip.

import { byId } from "../messages.js";
import { CELL, GLYPHS, reveal } from "../pond.js";

const TRAIL = 300; // faint arrows behind the frog; thousands are slow to paint
const TILE = 8 * CELL; // as in solver/drawing.py
const STRIP_REACH = 40; // jumps either side of the present one, which is more than fits

/** Takes up the route that the board shows. Gives a function that marks the first `count` jumps as made. */
export function takeUpRoute(ways) {
  const coming = document.querySelector(".arrows");
  const [past, present] = ["past", "present"].map((name) => {
    const copy = coming.cloneNode(true);
    copy.classList.add(name);
    return copy;
  });
  coming.before(past);
  coming.after(present);
  const pieces = [...coming.children].map((path) => path.getAttribute("d").split(/(?=M)/));
  const draw = (group, from, to) =>
    pieces.forEach((ofPath, n) => group.children[n].setAttribute("d", ofPath.slice(from, to).join("")));
  const numbers = [];
  for (const text of document.querySelectorAll(".numbers text")) numbers[text.textContent - 1] = text;
  showNumbersInView();

  return (count, before) => {
    const behind = Math.max(0, count - 1);
    draw(past, Math.max(0, behind - TRAIL), behind);
    draw(present, behind, count);
    if (count || before) draw(coming, count);
    for (let n = Math.max(0, Math.min(before, count) - 1); n < Math.max(before, count); n++) {
      numbers[n].classList.toggle("past", n < count - 1);
    }
    drawStrip(ways, count);
  };
}

/** Jumps that go the same way stand together, as people count them. */
function drawStrip(ways, count) {
  const [strip, first] = [byId("strip"), Math.max(0, count - STRIP_REACH)];
  const arrows = ways.slice(first, count + STRIP_REACH).map((way, index) => {
    const [jump, arrow] = [first + index, document.createElement("span")];
    arrow.textContent = GLYPHS[way];
    arrow.dataset.step = jump + 1;
    arrow.classList.toggle("turn", jump > 0 && way !== ways[jump - 1]);
    arrow.classList.toggle("past", jump < count - 1);
    arrow.classList.toggle("present", jump === count - 1);
    return arrow;
  });
  strip.replaceChildren(...arrows);
  strip.classList.toggle("partial", Boolean(byId("closest")));
  reveal(arrows[Math.max(0, count - 1 - first)], strip, strip.clientWidth / 3);
}

/** Thousands of numbers would block the page, so a vast board shows only the tiles that are in view. */
function showNumbersInView() {
  const [frame, cells] = [byId("frame"), byId("cells")];
  if (!byId("board").matches(".vast.routed")) return;
  const scale = (CELL * cells.children.length) / cells.offsetHeight;
  const isNear = (place, from, length) => place > from * scale - TILE && place < (from + length) * scale + TILE;
  for (const tile of document.querySelectorAll(".numbers > g")) {
    const [x, y] = ["x", "y"].map((axis) => Number(tile.firstElementChild.getAttribute(axis)));
    const near = isNear(x, frame.scrollLeft, frame.clientWidth) && isNear(y, frame.scrollTop, frame.clientHeight);
    tile.classList.toggle("near", near);
  }
}

byId("frame").addEventListener("scroll", showNumbersInView);
addEventListener("resize", showNumbersInView);
