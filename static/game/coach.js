// What the hints have shown on one level, and which come next. Knows nothing of the page.
// web/game/hints.py describes a hint.

import { same } from "../rules.js";

const beginsWith = (route, prefix) => prefix.every((cell, index) => same(cell, route[index]));

export class Coach {
  #solution = []; // the winning route that the hints lead along
  #facts = []; // what the hints so far have found out, as the server gave it
  #marks = ""; // their SVG, in order
  #waiting = []; // the hints not yet given

  /** @returns {boolean} Whether the next hint is at hand, with no need to ask the server. */
  get hasHint() {
    return this.#waiting.length > 0;
  }

  /**
   * @param {number[][]} route The frog's route so far.
   * @returns {object} What the server needs in order to go on from the hints already given.
   */
  question(route) {
    if (!this.#isFollowedBy(route)) return { route };
    return { route, solution: this.#solution, facts: this.#facts };
  }

  /**
   * @param {number[][]} route The frog's route so far.
   * @returns {string} SVG for the hints given so far, or "" while the frog is off their route.
   */
  pencil(route) {
    return this.#isFollowedBy(route) ? this.#marks : "";
  }

  /** Takes the server's hints for the present position. */
  learn({ solution, hints }) {
    if (!beginsWith(this.#solution, solution)) {
      // The player has found another way to win, on which the old links need not hold.
      this.#facts = [];
      this.#marks = "";
    }
    this.#solution = solution;
    this.#waiting = hints;
  }

  /**
   * Gives the next hint. There must be one at hand.
   * @returns {{text: string, earlier: string, marks: string, route: number[][]}} Its sentence,
   *   the SVG of the hints before it, its own SVG, and the route that the frog is to take.
   */
  next() {
    const hint = this.#waiting.shift();
    this.#facts.push(...hint.facts);
    const earlier = this.#marks;
    this.#marks += hint.marks;
    const route = this.#solution.slice(0, hint.reach);
    return { text: hint.text, earlier, marks: hint.marks, route };
  }

  /**
   * Gives the hint that moves the frog, and counts those before it as given.
   * @param {number} played How many stones the frog has taken.
   */
  skipToJump(played) {
    let hint = this.next();
    while (hint.route.length <= played && this.hasHint) hint = this.next();
    return hint;
  }

  /** Drops the hints not yet given, which were for a position that the player has left. */
  dropWaiting() {
    this.#waiting = [];
  }

  #isFollowedBy(route) {
    return this.#solution.length > route.length && beginsWith(this.#solution, route);
  }
}
