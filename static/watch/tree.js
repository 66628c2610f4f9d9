// Draws the search tree: on screen as it stands at a step, and on paper whole.

import { byId } from "../messages.js";
import { GLYPHS, reveal } from "../pond.js";
import { layOut, layOutWithin } from "./layout.js";
import { pathTo } from "./search.js";

/** @import { Layout, Placement } from "./layout.js" */
/** @import { TreeNode } from "./search.js" */

const COLUMN_PX = 38;
const ROW_PX = 30;
const MARGIN_PX = 20;
const MAX_ZOOM = 1.6;
const MAX_PATH_NODES = 80; // a longer path is cut off at the top, unless the tree is whole
// Dead branches with more jumps than a limit are folded. The first limit that fits is used.
const FOLD_LIMITS = [200, 60, 20, 8, 3, 1];
// What both A4 and Letter leave under the board and the code, at a zoom that gives text of 7 pt.
const PAPER_ROOM = { rows: 26, columns: 23 };
const MIN_PAPER_ZOOM = 0.8;
const NODE_SHAPE = '<circle r="11"/>';
const FOLDED_SHAPE = '<rect x="-17" y="-10" width="34" height="20" rx="5"/>';
const MAX_UNSQUEEZED_DIGITS = 4;

const unfolded = new WeakSet(); // nodes that the user has opened
let redraw = null; // draws the step that was last drawn

/**
 * Opens a folded branch as far as its first fork, and redraws the tree.
 * @param {TreeNode} node
 */
export function unfold(node) {
  let fork = node;
  while (fork.children.length === 1) fork = fork.children[0];
  for (const onPath of pathTo(fork)) unfolded.add(onPath);
  redraw();
}

/**
 * @param {Placement} placement
 * @returns {number[]} Its [x, y] in px, before zooming.
 */
function centre({ row, column }) {
  return [MARGIN_PX + column * COLUMN_PX, MARGIN_PX + row * ROW_PX];
}

/**
 * @param {Placement} placement Any but the top one.
 * @returns {string} The SVG of the edge from its parent.
 */
function edgeSvg(placement) {
  const [x, y] = centre(placement);
  const [parentX, parentY] = centre(placement.parent);
  const className = placement.isDead ? "dead" : "live";
  return `<path class="${className}" d="M${parentX} ${parentY}v${ROW_PX / 2}H${x}V${y}"/>`;
}

/**
 * @param {Placement} placement
 * @returns {string} The size of a folded branch, the arrow of a jump, or a dot for a start.
 */
function nodeLabel({ node, foldedJumps }) {
  if (foldedJumps !== null) return String(foldedJumps);
  const isJump = node.parent !== null && !node.isStart;
  return isJump ? GLYPHS[node.facing] : "•";
}

/**
 * @param {Placement} placement
 * @param {number} step
 * @param {?TreeNode} present The node of the running call.
 * @returns {string} The SVG of the node.
 */
function nodeSvg(placement, step, present) {
  const { node, isDead } = placement;
  const isFolded = placement.foldedJumps !== null;
  const hasFailed = node.failedStep <= step;
  const classes = [isDead ? "dead" : "live"];
  if (node === present) classes.push("present");
  if (isFolded) classes.push("folded");
  else if (hasFailed) classes.push("failed");

  const [x, y] = centre(placement);
  const attributes = `class="${classes.join(" ")}" data-step="${node.enteredStep}"`;
  const shape = isFolded ? FOLDED_SHAPE : NODE_SHAPE;
  const text = nodeLabel(placement);
  const isLong = text.length > MAX_UNSQUEEZED_DIGITS;
  const squeeze = isLong ? ' textLength="31" lengthAdjust="spacingAndGlyphs"' : "";
  const label = `<text dy=".35em"${squeeze}>${text}</text>`;
  return `<g ${attributes} transform="translate(${x} ${y})">${shape}${label}</g>`;
}

/**
 * @param {{rows: number, columns: number}} size
 * @returns {number[]} The [width, height] of a drawing in px, before zooming.
 */
function extent({ rows, columns }) {
  return [2 * MARGIN_PX + (columns - 1) * COLUMN_PX, 2 * MARGIN_PX + (rows - 1) * ROW_PX];
}

/**
 * Replaces the drawing.
 * @param {Layout} layout
 * @param {number} step
 * @param {?TreeNode} present The node of the running call.
 * @param {number} zoom
 */
function drawLayout(layout, step, present, zoom) {
  const { placements } = layout;
  const [widthPx, heightPx] = extent(layout);
  const tree = byId("tree");
  tree.setAttribute("viewBox", `0 0 ${widthPx} ${heightPx}`);
  tree.setAttribute("width", widthPx * zoom);
  tree.setAttribute("height", heightPx * zoom);
  const edges = placements.slice(1).reverse().map(edgeSvg); // so the present path is on top
  const nodes = placements.map((placement) => nodeSvg(placement, step, present));
  tree.innerHTML = edges.join("") + nodes.join("");
}

/**
 * Draws the tree and scrolls to the running call. A shallow tree is enlarged, and a wide one folded.
 * @param {TreeNode[]} path From the root to the node of the running call.
 * @param {number} step
 * @param {number} maxDepth Of the whole search, so that the zoom is the same at every step.
 * @param {boolean} isWhole Whether to draw every node so far, however many there are.
 */
export function drawTree(path, step, maxDepth, isWhole) {
  const frame = byId("tree-frame");
  const top = isWhole ? path[0] : (path.at(-MAX_PATH_NODES) ?? path[0]);
  const zoomToFill = frame.clientHeight / (2 * MARGIN_PX + maxDepth * ROW_PX);
  const zoom = Math.min(Math.max(zoomToFill, 1), MAX_ZOOM);

  const innerWidthPx = frame.clientWidth / zoom - 2 * MARGIN_PX;
  const maxColumns = Math.floor(innerWidthPx / COLUMN_PX) + 1;
  const isLarge = (node, limit) => node.leftStep <= step && node.size > limit;
  const fits = (limit) => layOut(top, step, (node) => isLarge(node, limit)).columns <= maxColumns;
  const foldLimit = isWhole ? Infinity : (FOLD_LIMITS.find(fits) ?? FOLD_LIMITS.at(-1));
  const shouldFold = (node) => isLarge(node, foldLimit) && !unfolded.has(node);

  redraw = () => drawLayout(layOut(top, step, shouldFold), step, path.at(-1), zoom);
  redraw();
  reveal(byId("tree").querySelector(".present"), frame, ROW_PX);
}

/**
 * Draws a whole search for one page. A small one is enlarged, and a large one folded.
 * @param {TreeNode} root
 * @param {number} lastStep
 * @param {number} maxDepth Of the whole search.
 */
export function drawTreeForPaper(root, lastStep, maxDepth) {
  const layout = layOutWithin(root, lastStep, maxDepth, PAPER_ROOM);
  const [widthPx, heightPx] = extent(layout);
  const [roomWidthPx, roomHeightPx] = extent(PAPER_ROOM);
  const growth = Math.min(roomWidthPx / widthPx, roomHeightPx / heightPx);
  drawLayout(layout, lastStep, null, Math.min(MIN_PAPER_ZOOM * growth, MAX_ZOOM));
}
