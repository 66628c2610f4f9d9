// Turns the server's list of search events into a tree, and a snapshot for each step.
// It does no searching.

import { heading } from "../rules.js";

const DEAD_ENDS = ["stuck", "cut_off", "dead_ends"];

/**
 * A position in the search.
 * @typedef {object} TreeNode
 * @property {?TreeNode} parent
 * @property {TreeNode[]} children In the order that they were tried.
 * @property {number} depth 0 for the root.
 * @property {number} size It and all below it, once the search has left it.
 * @property {?number[]} cell The frog's [row, column], or null before a start is chosen.
 * @property {?string} facing The frog's direction.
 * @property {boolean} isStart Whether it was reached by choosing a start, and not by a jump.
 * @property {number} enteredStep
 * @property {number} leftStep When the search backtracked from it, or Infinity.
 * @property {?string} outcome The kind of the last event about it, such as "stuck" or "solved".
 * @property {number} outcomeStep When that event came, or Infinity.
 */

/**
 * The search just after one event.
 * @typedef {object} Snapshot
 * @property {string} kind The kind of the event.
 * @property {number[][]} stones The stones that it marks as at fault.
 * @property {TreeNode} node Where the frog is.
 * @property {number} tried Jumps made so far.
 * @property {number} takenBack Jumps undone so far.
 */

/**
 * @param {?TreeNode} parent
 * @param {Pick<TreeNode, "cell" | "facing" | "isStart" | "enteredStep">} fields
 * @returns {TreeNode} A new leaf, which has been added to its parent's children.
 */
function addNode(parent, fields) {
  const node = {
    ...fields,
    parent,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    size: 1,
    leftStep: Infinity,
    outcome: null,
    outcomeStep: Infinity,
  };
  parent?.children.push(node);
  return node;
}

/**
 * @param {Array[]} events Each is [kind, ...cells].
 * @param {{start: ?number[], facing: ?string}} puzzle
 * @returns {Snapshot[]} One for each event. Their nodes belong to one tree of the whole search.
 */
export function replay(events, puzzle) {
  const root = { cell: puzzle.start, facing: puzzle.facing, isStart: false, enteredStep: 0 };
  let node = addNode(null, root);
  let tried = 0;
  let takenBack = 0;
  return events.map(([kind, ...cells], step) => {
    const isStart = kind === "start";
    const isMove = isStart || kind === "jump";
    if (isMove) {
      const [cell] = cells;
      const facing = isStart ? puzzle.facing : heading(node.cell, cell);
      node = addNode(node, { cell, facing, isStart, enteredStep: step });
    } else if (kind === "back" || kind === "lift") {
      node.leftStep = step;
      node.parent.size += node.size;
      node = node.parent;
    } else {
      node.outcome = kind;
      node.outcomeStep = step;
    }
    if (kind === "jump") tried++;
    if (kind === "back") takenBack++;
    return { kind, stones: isMove ? [] : cells, node, tried, takenBack };
  });
}

/**
 * @param {TreeNode} node
 * @returns {TreeNode[]} The nodes from the root down to this one.
 */
export function pathTo(node) {
  const path = [];
  for (let ancestor = node; ancestor; ancestor = ancestor.parent) path.push(ancestor);
  return path.reverse();
}

/**
 * @param {Snapshot[]} snapshots
 * @param {number} step
 * @returns {number} The first later step that is a dead end, or the last step if none is.
 */
export function nextDeadEnd(snapshots, step) {
  const found = snapshots.findIndex(({ kind }, index) => index > step && DEAD_ENDS.includes(kind));
  return found < 0 ? snapshots.length - 1 : found;
}
