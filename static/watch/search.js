// The server's list of events, as a tree and as the state of things at every step. It does no searching.

import { heading } from "../rules.js";

const DEAD_ENDS = ["stuck", "cut_off", "dead_ends"];

/** A node is a position. `entered` and `left` are steps, and `size` counts it with all below it. */
const newNode = (parent, cell, way, entered) =>
  ({ parent, cell, way, entered, left: Infinity, size: 1, children: [], depth: parent ? parent.depth + 1 : 0 });

/** Gives a moment for each step: { kind, stones, node, tried, takenBack }. */
export function replay(events, puzzle) {
  let [node, tried, takenBack] = [newNode(null, puzzle.start, puzzle.facing, 0), 0, 0];
  return events.map(([kind, ...cells], step) => {
    const isMove = kind === "jump" || kind === "start";
    if (isMove) {
      const way = kind === "jump" ? heading(node.cell, cells[0]) : puzzle.facing;
      node = newNode(node, cells[0], way, step);
      node.isStart = kind === "start";
      node.parent.children.push(node);
    } else if (kind === "back" || kind === "lift") {
      node.left = step;
      node.parent.size += node.size;
      node = node.parent;
    } else {
      [node.fate, node.fateAt] = [kind, step];
    }
    if (kind === "jump") tried++;
    if (kind === "back") takenBack++;
    return { kind, stones: isMove ? [] : cells, node, tried, takenBack };
  });
}

/** The nodes from the root down to this one. */
export function pathTo(node) {
  const path = [];
  for (let at = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

export function nextDeadEnd(moments, step) {
  const found = moments.findIndex(({ kind }, n) => n > step && DEAD_ENDS.includes(kind));
  return found < 0 ? moments.length - 1 : found;
}
