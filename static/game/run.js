// One run through a list of levels: the frog's route and the clocks. Knows nothing of the page.

import { after, heading, legalJumps, same, turned } from "../rules.js";
import { Sketch } from "./sketch.js";

export class Run {
  times = []; // ms, for each cleared level
  route = [];
  sketch = new Sketch();
  helped = false;
  helpedOn = []; // levels, from 0
  challenge = false;
  replay = false;
  undecided = false; // the player has yet to choose between this new game and an unfinished one
  #banked = 0;
  #since = null; // when the clock last started, or null while it stands

  /** Goes on from a saved run, as far as that obeys the rules. */
  constructor(levels, saved) {
    this.levels = levels;
    if (saved && saved.times.length <= levels.length) {
      [this.times, this.#banked, this.helped] = [saved.times, saved.elapsed, Boolean(saved.helped)];
      [this.challenge, this.replay] = [Boolean(saved.challenge), Boolean(saved.replay)];
      this.undecided = Boolean(saved.undecided);
      if (Array.isArray(saved.helpedOn)) this.helpedOn = saved.helpedOn;
      this.sketch = new Sketch(saved.sketch);
    }
    this.restart();
    for (const cell of saved?.route.slice(this.route.length) ?? []) {
      if (!Array.isArray(cell) || !cell.every(Number.isInteger) || this.jumpTo(cell)) break;
    }
  }

  get saved() {
    const { times, elapsed, route, helped, helpedOn, challenge, replay, undecided } = this;
    return { times, elapsed, route, helped, helpedOn, challenge, replay, undecided, sketch: this.sketch.saved };
  }

  /** A fresh run of the same boards. */
  get again() {
    return Object.assign(new Run(this.levels), { challenge: this.challenge, replay: true });
  }

  get finished() {
    return this.times.length === this.levels.length;
  }

  /** From 0. A finished run stays on its last level. */
  get level() {
    return Math.min(this.times.length, this.levels.length - 1);
  }

  get puzzle() {
    return this.levels[this.level];
  }

  get position() {
    return after(this.puzzle, this.route);
  }

  get jumps() {
    const { rows, start, facing } = this.position;
    return start ? legalJumps(rows, start, facing) : {};
  }

  get stonesToGo() {
    return this.puzzle.rows.join("").replaceAll(".", "").length - this.route.length;
  }

  /** A given start is no move of the player's, so it cannot be taken back. */
  get canUndo() {
    return this.route.length > (this.puzzle.start ? 1 : 0);
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  get total() {
    return this.times.reduce((sum, time) => sum + time, this.elapsed);
  }

  get ticking() {
    return this.#since !== null;
  }

  markHelped() {
    this.helped = true;
    this.helpedOn = [...new Set([...this.helpedOn, this.times.length])];
  }

  startClock() {
    this.#since ??= performance.now();
  }

  stopClock() {
    [this.#banked, this.#since] = [this.elapsed, null];
  }

  /** Never sets the clock back. */
  advanceClockTo(elapsed) {
    if (elapsed > this.elapsed) this.#banked += elapsed - this.elapsed;
  }

  /** Jumps that way, or returns the key of the message that says why not. */
  jump(way) {
    const { start, facing } = this.position;
    if (!start) return "choose-start";
    if (turned(way, 2) === facing) return "no-turning-back";
    if (!this.jumps[way]) return "no-stone";
    this.route.push(this.jumps[way]);
  }

  /** The same for a stone. With a free start, the first stone may be any. */
  jumpTo([row, col]) {
    const { rows, start } = this.position;
    if (rows[row]?.[col] !== "#") return "no-stone";
    if (!start) return void this.route.push([row, col]);
    const way = heading(start, [row, col]);
    if (!way) return "not-in-line";
    return this.jumps[way] && !same(this.jumps[way], [row, col]) ? "not-nearest" : this.jump(way);
  }

  undo() {
    if (this.canUndo) this.route.pop();
  }

  /** Keeps the first so many stones of the route. */
  goBack(length) {
    this.route = this.route.slice(0, length);
  }

  restart() {
    this.route = this.puzzle.start ? [this.puzzle.start] : [];
  }

  nextLevel() {
    this.times.push(this.elapsed);
    [this.#banked, this.#since] = [0, null];
    this.sketch = new Sketch();
    if (!this.finished) this.restart();
  }
}
