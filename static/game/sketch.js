// The marks on one level, and what it takes to go back through them. Knows nothing of the page.
// A mark is a text, as solver/marks.py describes. Only the server checks one.

import { opposite, pairText, tidied } from "./marks.js";

const isCount = (number) => Number.isInteger(number) && number >= 0;
const listOf = (value) => (Array.isArray(value) ? value : []);

/**
 * @typedef {{add: string[], remove: string[]}} Change What the player asks to do to the marks.
 *
 * @typedef {object} Stroke A change as it was made, with what Undo needs to take it back.
 * @property {string[]} added
 * @property {[number, string][]} removed Each mark with the place that it had in the list.
 * @property {number} after The length of the frog's route at the time.
 */

function isStroke(stroke) {
  const { added, removed, after } = stroke ?? {};
  return Array.isArray(added) && Array.isArray(removed) && removed.every(Array.isArray) && isCount(after);
}

export class Sketch {
  /** @type {string[]} In the order in which they were made. */
  marks = [];
  /** @type {Stroke[]} The latest last. */
  strokes = [];
  /** @type {number[]} For each hint since the last move, how many marks there were before it. */
  hintStarts = [];
  /** @type {?{hint: number, scene: number}} Which of those is on show. */
  shown = null;

  /** @param {object} [saved] As `saved` gave it. Damaged marks are kept, for the server to name. */
  constructor(saved) {
    this.add([saved?.marks ?? []].flat());
    this.strokes = listOf(saved?.strokes).filter(isStroke);
    this.hintStarts = listOf(saved?.hintStarts).filter(isCount);
    const { hint, scene } = saved?.shown ?? {};
    if (isCount(hint) && hint < this.hintStarts.length && isCount(scene)) this.shown = { hint, scene };
  }

  get saved() {
    const { marks, strokes, hintStarts, shown } = this;
    return structuredClone({ marks, strokes, hintStarts, shown });
  }

  /** @returns {string[]} The marks that the player drew. The others came from hints. */
  get own() {
    const drawn = new Set();
    for (const { added, removed } of this.strokes) {
      for (const [, mark] of removed) drawn.delete(mark);
      for (const mark of added) drawn.add(mark);
    }
    return this.marks.filter((mark) => drawn.has(mark));
  }

  /** @param {string[]} marks Those that are not there yet go at the end. */
  add(marks) {
    this.marks = [...new Set([...this.marks, ...marks.map(tidied)])];
  }

  /**
   * Says what the pencil does between two stones: it draws a link, then a cross, then nothing.
   * A hint's cross gives way to a link, since it may no longer be on show.
   * @param {number[][]} cells
   * @returns {Change}
   */
  changeBetween(cells) {
    const link = `link ${pairText(cells)}`;
    const cross = `cross ${pairText(cells)}`;
    if (this.marks.includes(link)) return { add: [cross], remove: [link] };
    if (this.own.includes(cross)) return { add: [], remove: [cross] };
    return { add: [link], remove: [cross] };
  }

  /**
   * @param {number[][][]} pairs Of cells.
   * @returns {Change} That which leaves a link on each pair.
   */
  linking(pairs) {
    const links = pairs.map((cells) => `link ${pairText(cells)}`);
    return { add: links.filter((link) => !this.marks.includes(link)), remove: links.map(opposite) };
  }

  /**
   * Makes a change of the player's.
   * @param {Change} change
   * @param {number} routeLength
   */
  draw({ add, remove }, routeLength) {
    const removed = [...this.marks.entries()].filter(([, mark]) => remove.includes(mark));
    this.marks = this.marks.filter((mark) => !remove.includes(mark));
    this.add(add);
    this.strokes.push({ added: add, removed, after: routeLength });
    this.leaveHints();
  }

  /**
   * @param {number} routeLength
   * @returns {boolean} Whether the latest stroke is newer than the latest jump.
   */
  isDrawnSince(routeLength) {
    return this.strokes.at(-1)?.after >= routeLength;
  }

  /** @returns {Change} The latest change, which this takes back. */
  undo() {
    const { added, removed } = this.strokes.pop();
    const restored = removed.map(([, mark]) => mark);
    // Since then a hint may have marked the same pairs, either way.
    const inTheWay = [...added, ...restored, ...restored.map(opposite)];
    this.marks = this.marks.filter((mark) => !inTheWay.includes(mark));
    for (const [place, mark] of removed) this.marks.splice(place, 0, mark);
    this.leaveHints();
    return { add: added, remove: restored };
  }

  /**
   * Makes every stroke older than a new jump, even one that came after jumps since taken back.
   * @param {number} routeLength Before that jump.
   */
  dateBefore(routeLength) {
    for (const stroke of this.strokes) stroke.after = Math.min(stroke.after, routeLength);
  }

  /**
   * Drops what the hints have marked from this mark on. They followed a route that the player has
   * left for another that wins.
   * @param {string} wrong
   */
  dropHintsFrom(wrong) {
    const { own } = this;
    const first = this.marks.indexOf(wrong);
    this.marks = this.marks.filter((mark, place) => place < first || own.includes(mark));
    this.leaveHints();
  }

  /** Keeps the marks, but forgets the hints, which were about a position that has been left. */
  leaveHints() {
    this.hintStarts = [];
    this.shown = null;
  }
}
