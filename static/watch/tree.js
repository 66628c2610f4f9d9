// Draws the search tree as it stands at a step. The present path runs down the left, and the
// branches that were taken back hang to its right, the latest nearest.

import { byId } from "../messages.js";
import { GLYPHS, reveal } from "../pond.js";
import { pathTo } from "./search.js";

/** @import { TreeNode } from "./search.js" */

/**
 * A node's place in the drawing.
 * @typedef {object} Placement
 * @property {TreeNode} node
 * @property {?Placement} parent
 * @property {number} row
 * @property {number} column
 * @property {boolean} isDead Whether the search has backtracked from it.
 * @property {boolean} isFolded Whether it stands for its whole branch.
 * @property {boolean} isFirstChild Whether it stands right below its parent.
 */

/** @typedef {{placements: Placement[], columns: number, rows: number}} Layout */

const COLUMN_PX = 38;
const ROW_PX = 30;
const MARGIN_PX = 20;
const MAX_ZOOM = 1.6;
const MAX_PATH_NODES = 80; // a longer path is cut off at the top, unless the tree is whole
// Dead branches with more nodes than a limit are folded. The first limit that fits is used.
const FOLD_LIMITS = [200, 60, 20, 8, 3, 1];
const NODE_SHAPE = '<circle r="11"/>';
const FOLDED_SHAPE = '<rect x="-17" y="-10" width="34" height="20" rx="5"/>';

const unfolded = new WeakSet(); // nodes that the user has opened
let redraw = null; // draws the step that was last drawn

/**
 * Places the nodes that the search has entered by a step. A node stands right above its first
 * child, so the edges from two nodes to their children never meet.
 * @param {TreeNode} top
 * @param {number} step
 * @param {(node: TreeNode) => boolean} shouldFold Asked of dead nodes only.
 * @returns {Layout} Its placements are in preorder, so `top` is first.
 */
function layOut(top, step, shouldFold) {
  const placements = [];
  const nextFreeColumn = []; // by row

  // A loop and not recursion, since a tree can be deeper than the browser's stack.
  const waiting = [{ node: top, parent: null }];
  while (waiting.length > 0) {
    const { node, parent } = waiting.pop();
    const row = node.depth - top.depth;
    const column = Math.max(nextFreeColumn[row] ?? 0, parent?.column ?? 0);
    const isDead = node.leftStep <= step;
    const isFolded = isDead && shouldFold(node);
    const isFirstChild = parent === placements.at(-1);
    const placement = { node, parent, row, column, isDead, isFolded, isFirstChild };
    placements.push(placement);

    const children = isFolded ? [] : node.children.filter((child) => child.enteredStep <= step);
    for (const child of children) waiting.push({ node: child, parent: placement });
    if (children.length > 0) continue;

    // A leaf settles its own column, and that of the nodes which stand right above it.
    for (let above = placement; above; above = above.isFirstChild ? above.parent : null) {
      above.column = column;
      nextFreeColumn[above.row] = column + 1;
    }
  }
  return { placements, columns: Math.max(...nextFreeColumn), rows: nextFreeColumn.length };
}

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
function nodeLabel({ node, isFolded }) {
  if (isFolded) return String(node.size);
  const isJump = node.parent !== null && !node.isStart;
  return isJump ? GLYPHS[node.facing] : "•";
}

/**
 * @param {Placement} placement
 * @param {number} step
 * @param {TreeNode} present The node of the running call.
 * @returns {string} The SVG of the node.
 */
function nodeSvg(placement, step, present) {
  const { node, isDead, isFolded } = placement;
  const hasFailed = node.failedStep <= step;
  const classes = [isDead ? "dead" : "live"];
  if (node === present) classes.push("present");
  if (isFolded) classes.push("folded");
  else if (hasFailed) classes.push("failed");

  const [x, y] = centre(placement);
  const attributes = `class="${classes.join(" ")}" data-step="${node.enteredStep}"`;
  const shape = isFolded ? FOLDED_SHAPE : NODE_SHAPE;
  const label = `<text dy=".35em">${nodeLabel(placement)}</text>`;
  return `<g ${attributes} transform="translate(${x} ${y})">${shape}${label}</g>`;
}

/**
 * Replaces the drawing.
 * @param {Layout} layout
 * @param {number} step
 * @param {TreeNode} present The node of the running call.
 * @param {number} zoom
 */
function drawLayout({ placements, columns, rows }, step, present, zoom) {
  const widthPx = 2 * MARGIN_PX + (columns - 1) * COLUMN_PX;
  const heightPx = 2 * MARGIN_PX + (rows - 1) * ROW_PX;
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
  const fits = (limit) => layOut(top, step, (node) => node.size > limit).columns <= maxColumns;
  const foldLimit = isWhole ? Infinity : (FOLD_LIMITS.find(fits) ?? FOLD_LIMITS.at(-1));
  const shouldFold = (node) => node.size > foldLimit && !unfolded.has(node);

  redraw = () => drawLayout(layOut(top, step, shouldFold), step, path.at(-1), zoom);
  redraw();
  reveal(byId("tree").querySelector(".present"), frame, ROW_PX);
}
