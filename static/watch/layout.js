// Gives the nodes of the search tree their rows and columns. The present path runs down the left,
// and the branches that were taken back hang to its right, the latest nearest.

/** @import { TreeNode } from "./search.js" */

/**
 * A node's place in the drawing.
 * @typedef {object} Placement
 * @property {TreeNode} node
 * @property {?Placement} parent
 * @property {number} row
 * @property {number} column
 * @property {boolean} isDead Whether the search has backtracked from it.
 * @property {?number} foldedJumps How many jumps it stands for, if it is folded.
 * @property {boolean} isFirstChild Whether it stands right below its parent.
 */

/** @typedef {{placements: Placement[], columns: number, rows: number}} Layout */

/**
 * Places the nodes that the search has entered by a step. A node stands right above its first
 * child, so the edges from two nodes to their children never meet.
 * @param {TreeNode} top
 * @param {number} step
 * @param {(node: TreeNode) => boolean} shouldFold Asked only of nodes that have children.
 * @returns {Layout} Its placements are in preorder, so `top` is first.
 */
export function layOut(top, step, shouldFold) {
  const placements = [];
  const nextFreeColumn = []; // by row

  // A loop and not recursion, since a tree can be deeper than the browser's stack.
  const waiting = [{ node: top, parent: null }];
  while (waiting.length > 0) {
    const { node, parent } = waiting.pop();
    const row = node.depth - top.depth;
    const column = Math.max(nextFreeColumn[row] ?? 0, parent?.column ?? 0);
    const isDead = node.leftStep <= step;
    const isFolded = node.children.length > 0 && shouldFold(node);
    const isFirstChild = parent === placements.at(-1);
    const foldedJumps = isFolded ? node.size : null;
    const placement = { node, parent, row, column, isDead, foldedJumps, isFirstChild };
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
 * Places a whole search within a number of rows and columns. It opens the largest branches first,
 * and leaves one folded only if there is no room for its next jumps.
 * @param {TreeNode} root
 * @param {number} step The search's last.
 * @param {number} maxDepth Of the whole search.
 * @param {{rows: number, columns: number}} room
 * @returns {Layout} Every jump is in it, as a node or in the count of a folded one.
 */
export function layOutWithin(root, step, maxDepth, room) {
  const trunkEnd = descendTrunk(root, maxDepth + 1 - room.rows);
  const top = withFewChildren(trunkEnd, room.columns);
  const opened = new Set();
  const place = () => layOut(top, step, (node) => !opened.has(node));

  const waiting = [top];
  while (waiting.length > 0) {
    const node = waiting.pop();
    opened.add(node);
    const { rows, columns } = place();
    if (rows > room.rows || columns > room.columns) {
      opened.delete(node);
      continue;
    }
    waiting.push(...node.children);
    waiting.sort(byUrgency);
  }

  const layout = place();
  const jumpsBelow = top.children.reduce((sum, child) => sum + child.size, 0);
  if (trunkEnd !== root) layout.placements[0].foldedJumps = root.size - jumpsBelow;
  return layout;
}

/**
 * The jumps before the first fork say the least, so a tree that is too deep gives them up first.
 * @param {TreeNode} root
 * @param {number} rows How many to save.
 * @returns {TreeNode} The node that far down, or the first fork if that comes sooner.
 */
function descendTrunk(root, rows) {
  let node = root;
  while (node.depth < rows && node.children.length === 1) node = node.children[0];
  return node;
}

/**
 * Orders nodes so that the route comes last, just after the largest of the other branches.
 * @param {TreeNode} one
 * @param {TreeNode} other
 * @returns {number}
 */
function byUrgency(one, other) {
  const isOnRoute = (node) => Number(node.leftStep === Infinity);
  return isOnRoute(one) - isOnRoute(other) || one.size - other.size;
}

/**
 * A free start gives the root a child for each stone that was tried, which may be too many for a row.
 * @param {TreeNode} root
 * @param {number} most
 * @returns {TreeNode} The root, or a copy in which the earliest children are joined under one node.
 */
function withFewChildren(root, most) {
  if (root.children.length <= most) return root;
  const earliest = root.children.slice(0, 1 - most);
  const size = earliest.reduce((sum, child) => sum + child.size, 0);
  // It has more children than a row can hold, so it is never opened.
  const joined = { ...earliest[0], size, children: root.children };
  return { ...root, children: [joined, ...root.children.slice(1 - most)] };
}
