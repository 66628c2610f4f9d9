// The marks on one level, and what it takes to go back through them. Knows nothing of the page.
// A mark is a text, as solver/marks.py describes. Only the server checks or draws one.

const isCount = (number) => Number.isInteger(number) && number >= 0;
const listOf = (value) => (Array.isArray(value) ? value : []);

export class Sketch {
  /** @type {string[]} In the order in which they were made. */
  marks = [];
  /** @type {number[]} For each hint since the last move, how many marks there were before it. */
  hints = [];
  /** @type {?{hint: number, scene: number}} Which of those is on show. */
  shown = null;

  /** @param {object} [saved] As `saved` gave it. Damaged marks are kept, for the server to name. */
  constructor(saved) {
    this.marks = [saved?.marks ?? []].flat().map(String);
    this.hints = listOf(saved?.hints).filter(isCount);
    const { hint, scene } = saved?.shown ?? {};
    if (isCount(hint) && hint < this.hints.length && isCount(scene)) this.shown = { hint, scene };
  }

  get saved() {
    const { marks, hints, shown } = this;
    return structuredClone({ marks, hints, shown });
  }

  /** @param {string[]} marks Those that are not there yet go at the end. */
  add(marks) {
    this.marks = [...new Set([...this.marks, ...marks])];
  }

  /** Keeps the marks, but forgets the hints, which were about a position that has been left. */
  leaveHints() {
    this.hints = [];
    this.shown = null;
  }
}
