// Draws the search tree as it stands at a step. The present path runs down the left, and the
// branches that were taken back hang to its right, the latest nearest.

import { byId } from "../messages.js";
import { GLYPHS, reveal } from "../pond.js";

const [ACROSS, DOWN, MARGIN] = [38, 30, 20]; // px
const FOLDS = [200, 60, 20, 8, 3, 1]; // a finished branch with more jumps than one of these is folded
const LEVELS = 80; // above the frog; a longer path is cut off at the top

const unfolded = new Set(); // nodes that the person has opened
let redraw = null;

/** A node stands right above its first child, so the lines from two nodes to their children never meet. */
function layOut(top, step, isFolded) {
  const [spots, nextFree] = [[], []];
  const visit = (node, parent, least) => {
    const row = node.depth - top.depth;
    const isDead = node.left <= step;
    const spot = { node, parent, row, column: Math.max(nextFree[row] ?? 0, least), isDead, isFolded: isDead && isFolded(node) };
    spots.push(spot);
    const children = spot.isFolded ? [] : node.children.filter(({ entered }) => entered <= step).reverse();
    spot.column = children.map((child) => visit(child, spot, spot.column))[0] ?? spot.column;
    nextFree[row] = spot.column + 1;
    return spot.column;
  };
  visit(top, null, 0);
  return { spots, columns: Math.max(...nextFree), rows: nextFree.length };
}

/** Opens a folded branch as far as its first fork. */
export function unfold(node) {
  for (let at = node; at; at = at.parent) unfolded.add(at);
  if (node.children.length === 1) unfold(node.children[0]);
  else redraw();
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
  const [frame, top] = [byId("tree-frame"), path.at(-LEVELS) ?? path[0]];
  const zoom = Math.min(Math.max(frame.clientHeight / (2 * MARGIN + deepest * DOWN), 1), 1.6);
  const room = Math.floor((frame.clientWidth / zoom - 2 * MARGIN) / ACROSS) + 1;
  const fold = FOLDS.find((most) => layOut(top, step, ({ size }) => size > most).columns <= room) ?? 1;
  redraw = () => drawSpots(layOut(top, step, (node) => node.size > fold && !unfolded.has(node)), step, path.at(-1), zoom);
  redraw();
  reveal(byId("tree").querySelector(".present"), frame, DOWN);
}

function drawSpots({ spots, columns, rows }, step, present, zoom) {
  const tree = byId("tree");
  const [width, height] = [2 * MARGIN + (columns - 1) * ACROSS, 2 * MARGIN + (rows - 1) * DOWN];
  tree.setAttribute("viewBox", `0 0 ${width} ${height}`);
  tree.setAttribute("width", width * zoom);
  tree.setAttribute("height", height * zoom);
  const edges = spots.slice(1).reverse().map(edge);
  tree.innerHTML = edges.join("") + spots.map((spot) => bead(spot, step, present)).join("");
}
