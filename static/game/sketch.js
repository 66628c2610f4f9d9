// The marks on one level, and what it takes to go back through them. Knows nothing of the page.
// A mark is a text, as solver/marks.py describes. Only the server checks or draws one.

const isCount = (number) => Number.isInteger(number) && number >= 0;
const listOf = (value) => (Array.isArray(value) ? value : []);

export class Sketch {
  /** @type {string[]} In the order in which they were made. */
  marks = [];
  /** @type {number[]} For each hint since the last move, how many marks there were before it. */
  hintStarts = [];
  /** @type {?{hint: number, scene: number}} Which of those is on show. */
  shown = null;

  /** @param {object} [saved] As `saved` gave it. Damaged marks are kept, for the server to name. */
  constructor(saved) {
    this.marks = [saved?.marks ?? []].flat().map(String);
    this.hintStarts = listOf(saved?.hintStarts).filter(isCount);
    const { hint, scene } = saved?.shown ?? {};
    if (isCount(hint) && hint < this.hintStarts.length && isCount(scene)) this.shown = { hint, scene };
  }

  get saved() {
    const { marks, hintStarts, shown } = this;
    return structuredClone({ marks, hintStarts, shown });
  }

  /** @param {string[]} marks Those that are not there yet go at the end. */
  add(marks) {
    this.marks = [...new Set([...this.marks, ...marks])];
  }

  /**
   * Drops what the hints have marked from this mark on. They followed a route that the player has
   * left for another that wins.
   * @param {string} mark
   */
  dropHintsFrom(mark) {
    this.marks = this.marks.slice(0, this.marks.indexOf(mark));
    this.leaveHints();
  }

  /** Keeps the marks, but forgets the hints, which were about a position that has been left. */
  leaveHints() {
    this.hintStarts = [];
    this.shown = null;
  }
}
