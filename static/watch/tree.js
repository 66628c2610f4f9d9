// Draws the search tree as it stands at a step. The present path runs down the left, and the
// branches that were taken back hang to its right, the latest nearest.

import { byId } from "../messages.js";
import { GLYPHS, reveal } from "../pond.js";

const [ACROSS, DOWN, MARGIN] = [38, 30, 20]; // px
const FOLDS = [200, 60, 20, 8, 3, 1]; // a finished branch with more jumps than one of these is folded
const LEVELS = 80; // above the frog; a longer path is cut off at the top

/** Gives each node to be drawn a column, so that no two branches cross. */
function layOut(top, step, fold) {
  const [spots, nextFree] = [[], []];
  const visit = (node, parent) => {
    const row = node.depth - top.depth;
    const column = Math.max(nextFree[row] ?? 0, parent?.column ?? 0);
    const isDead = node.left <= step;
    const spot = { node, parent, row, column, isDead, isFolded: isDead && node.size > fold };
    nextFree[row] = column + 1;
    spots.push(spot);
    if (!spot.isFolded) node.children.filter(({ entered }) => entered <= step).reverse().forEach((child) => visit(child, spot));
  };
  visit(top, null);
  return { spots, columns: Math.max(...nextFree), rows: nextFree.length };
}

const centre = ({ row, column }) => [MARGIN + column * ACROSS, MARGIN + row * DOWN];

function edge(spot) {
  const [[x, y], [fromX, fromY]] = [centre(spot), centre(spot.parent)];
  return `<path class="${spot.isDead ? "dead" : "live"}" d="M${fromX} ${fromY}v${DOWN / 2}H${x}V${y}"/>`;
}

function bead(spot, step, present) {
  const [{ node, isDead, isFolded }, [x, y]] = [spot, centre(spot)];
  const failed = !isFolded && node.fateAt <= step && !["ready", "solved"].includes(node.fate);
  const classes = [isDead ? "dead" : "live", node === present && "present", failed && "failed", isFolded && "folded"];
  const shape = isFolded ? '<rect x="-17" y="-10" width="34" height="20" rx="5"/>' : '<circle r="11"/>';
  const label = isFolded ? node.size : node.parent && !node.isStart ? GLYPHS[node.way] : "•";
  return `<g class="${classes.filter(Boolean).join(" ")}" data-step="${node.entered}" transform="translate(${x} ${y})">${shape}<text dy=".35em">${label}</text></g>`;
}

/** `path` runs from the root to the frog's node. A shallow tree is enlarged, and a wide one folded. */
export function drawTree(path, step, deepest) {
  const [frame, tree, top] = [byId("tree-frame"), byId("tree"), path.at(-LEVELS) ?? path[0]];
  const zoom = Math.min(Math.max(frame.clientHeight / (2 * MARGIN + deepest * DOWN), 1), 1.6);
  const room = Math.floor((frame.clientWidth / zoom - 2 * MARGIN) / ACROSS) + 1;
  let layout;
  for (const fold of FOLDS) {
    layout = layOut(top, step, fold);
    if (layout.columns <= room) break;
  }
  const { spots, columns, rows } = layout;
  const [width, height] = [2 * MARGIN + (columns - 1) * ACROSS, 2 * MARGIN + (rows - 1) * DOWN];
  tree.setAttribute("viewBox", `0 0 ${width} ${height}`);
  tree.setAttribute("width", width * zoom);
  tree.setAttribute("height", height * zoom);
  const edges = spots.slice(1).reverse().map(edge);
  tree.innerHTML = edges.join("") + spots.map((spot) => bead(spot, step, path.at(-1))).join("");
  reveal(tree.querySelector(".present"), frame, DOWN);
}
