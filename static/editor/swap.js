// Puts the server's reply into the page, without rebuilding a board that has kept its size.

import { byId } from "../messages.js";
import { CELL } from "../pond.js";

const REACH = 8 * CELL; // the side of a tile, as in web/drawing.py

export function swapBoard(board) {
  const shown = byId("board");
  if (shown.dataset.rows !== board.dataset.rows || shown.dataset.cols !== board.dataset.cols) {
    shown.replaceWith(board);
  } else {
    const boxes = shown.querySelectorAll("input");
    board.querySelectorAll("input").forEach((box, n) => {
      const description = box.getAttribute("aria-description");
      boxes[n].checked = box.checked;
      if (description) boxes[n].setAttribute("aria-description", description);
      else boxes[n].removeAttribute("aria-description");
    });
    shown.className = board.className;
    byId("drawing").replaceWith(board.querySelector("#drawing"));
  }
  showNumbersInView();
}

/** Thousands of numbers would block the page, so a vast board shows only the tiles that are in view. */
function showNumbersInView() {
  const [frame, cells] = [byId("frame"), byId("cells")];
  if (!byId("board").matches(".vast.routed")) return;
  const scale = (CELL * cells.children.length) / cells.offsetHeight;
  const isNear = (place, from, length) => place > from * scale - REACH && place < (from + length) * scale + REACH;
  for (const tile of document.querySelectorAll(".numbers > g")) {
    const [x, y] = ["x", "y"].map((axis) => Number(tile.firstElementChild.getAttribute(axis)));
    const near = isNear(x, frame.scrollLeft, frame.clientWidth) && isNear(y, frame.scrollTop, frame.clientHeight);
    tile.classList.toggle("near", near);
  }
}

byId("frame").addEventListener("scroll", showNumbersInView);
addEventListener("resize", showNumbersInView);
showNumbersInView();
