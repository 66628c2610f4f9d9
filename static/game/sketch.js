// The marks on one level, and what it takes to go back through them. Knows nothing of the page.
// A mark is a text, as solver/marks.py describes. Only the server checks one.

const isCount = (number) => Number.isInteger(number) && number >= 0;
const listOf = (value) => (Array.isArray(value) ? value : []);

/**
 * @typedef {object} Stroke One change that the player made to the marks, which Undo takes back.
 * @property {string[]} added
 * @property {[number, string][]} removed Each mark with the place that it had in the list.
 * @property {number} after The length of the frog's route at the time.
 */

function isStroke(stroke) {
  const { added, removed, after } = stroke ?? {};
  return Array.isArray(added) && Array.isArray(removed) && removed.every(Array.isArray) && isCount(after);
}

/**
 * @param {number[][]} cells Two of them, in either order.
 * @returns {string} As a link or a cross names them, such as "1,2 1,5".
 */
function pairText(cells) {
  const inReadingOrder = cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  return inReadingOrder.map(([row, col]) => `${row + 1},${col + 1}`).join(" ");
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
    this.marks = [saved?.marks ?? []].flat().map(String);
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
    const drawn = new Set(this.strokes.flatMap((stroke) => stroke.added));
    return this.marks.filter((mark) => drawn.has(mark));
  }

  /** @param {string[]} marks Those that are not there yet go at the end. */
  add(marks) {
    this.marks = [...new Set([...this.marks, ...marks])];
  }

  /**
   * Says what the pencil does between two stones: it draws a link, then a cross, then nothing.
   * A hint's cross gives way to a link, since it may no longer be on show.
   * @param {number[][]} cells
   * @returns {{add: string[], remove: string[]}}
   */
  changeBetween(cells) {
    const link = `link ${pairText(cells)}`;
    const cross = `cross ${pairText(cells)}`;
    if (this.marks.includes(link)) return { add: [cross], remove: [link] };
    if (this.own.includes(cross)) return { add: [], remove: [cross] };
    return { add: [link], remove: [cross] };
  }

  /**
   * Makes a change of the player's.
   * @param {{add: string[], remove: string[]}} change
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

  /** @returns {{add: string[], remove: string[]}} The latest change, which this takes back. */
  undo() {
    const { added, removed } = this.strokes.pop();
    this.marks = this.marks.filter((mark) => !added.includes(mark));
    for (const [place, mark] of removed) {
      if (!this.marks.includes(mark)) this.marks.splice(place, 0, mark);
    }
    this.leaveHints();
    return { add: added, remove: removed.map(([, mark]) => mark) };
  }

  /**
   * Takes note of a move of the frog. Strokes outlast the jumps that they came after.
   * @param {number} routeLength
   */
  followFrog(routeLength) {
    for (const stroke of this.strokes) stroke.after = Math.min(stroke.after, routeLength);
    this.leaveHints();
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
