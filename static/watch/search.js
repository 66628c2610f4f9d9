// Turns the server's list of stops into a tree, and a snapshot for each stop. It does no searching.
// The player's steps are these stops. A link counts otherwise: see solver/lesson/stops.py.

import { heading } from "../rules.js";

const DEAD_ENDS = ["stuck", "cut_off", "dead_ends"];
const PASSING_UP = ["passed_up", "finished"];

/**
 * A position in the search.
 * @typedef {object} TreeNode
 * @property {?TreeNode} parent
 * @property {TreeNode[]} children In the order that they were tried.
 * @property {number} depth 0 for the root.
 * @property {number} size The jumps in its branch, with the one that reached it.
 * @property {?number[]} cell The frog's [row, column], or null before a start is chosen.
 * @property {?string} facing The frog's direction.
 * @property {boolean} isStart Whether it was reached by choosing a start, and not by a jump.
 * @property {number} enteredStep
 * @property {number} leftStep When the search backtracked from it, or Infinity.
 * @property {number} failedStep When it was found to be a dead end, or Infinity.
 */

/**
 * The search at one stop.
 * @typedef {object} Snapshot
 * @property {string} kind The kind of the stop.
 * @property {number} line Of the listing, from 0.
 * @property {{step: number, beyond: number}} inLink The `step` and `then` of its link.
 * @property {number[][]} stones The stones that it marks as at fault.
 * @property {TreeNode} node Where the frog is.
 * @property {TreeNode} call Whose call is running: the frog's node, until True is passed up.
 * @property {boolean} isSolved Whether the route has been found.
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
    size: parent && !fields.isStart ? 1 : 0,
    leftStep: Infinity,
    failedStep: Infinity,
  };
  parent?.children.push(node);
  return node;
}

/**
 * @param {Array[]} stops Each is [kind, line, then, ...cells].
 * @param {{start: ?number[], facing: ?string}} puzzle
 * @returns {Snapshot[]} One for each stop. Their nodes belong to one tree of the whole search.
 */
export function replay(stops, puzzle) {
  const root = { cell: puzzle.start, facing: puzzle.facing, isStart: false, enteredStep: 0 };
  let node = addNode(null, root);
  let call = node;
  let stepInLink = -1;
  let isSolved = false;
  let tried = 0;
  let takenBack = 0;
  const snapshots = stops.map(([kind, line, beyond, ...cells], step) => {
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
    } else if (DEAD_ENDS.includes(kind) || kind === "unsolvable") {
      node.failedStep = Math.min(node.failedStep, step);
    }
    call = PASSING_UP.includes(kind) ? call.parent : node;
    if (beyond === 0) stepInLink++;
    if (kind === "solved") isSolved = true;
    if (kind === "jump") tried++;
    if (kind === "back") takenBack++;
    const inLink = { step: stepInLink, beyond };
    const stones = isMove ? [] : cells;
    return { kind, line, inLink, stones, node, call, isSolved, tried, takenBack };
  });
  // The search never leaves its last path, so the sizes along that are still to be added up.
  for (; node.parent; node = node.parent) node.parent.size += node.size;
  return snapshots;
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
