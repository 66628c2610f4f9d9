// What Redo can bring back: jumps, and strokes of the pencil. It lasts until the player does
// something else.

import { byId, say } from "../messages.js";
import { same } from "../rules.js";
import { showMessage } from "./view.js";

export class Undone {
  /** @type {({route: number[][]} | {change: object})[]} The latest last. */
  #steps = [];

  get latest() {
    return this.#steps.at(-1);
  }

  get hasMarks() {
    return this.#steps.some((step) => step.change);
  }

  clear() {
    this.#steps = [];
    byId("redo").hidden = true;
  }

  /** @param {{add: string[], remove: string[]}} change One that Undo has taken back. */
  keepChange(change) {
    this.#steps.push({ change });
  }

  /** @param {{add: string[], remove: string[]}} change One that was made, perhaps by Redo. */
  followChange(change) {
    if (change === this.latest?.change) this.#steps.pop();
    else this.clear();
  }

  /**
   * Takes note of a move of the frog, which may be Redo's own.
   * @param {number[][]} before The route.
   * @param {number[][]} after
   * @param {boolean} canRedo Whether jumps that it took back are a step for Redo. If not, they
   *   come back only with those that were taken back before.
   */
  followMove(before, after, canRedo) {
    if (after.length > before.length) {
      if (same(after, this.latest?.route)) this.#steps.pop();
      else this.clear();
    } else if (after.length < before.length && canRedo) {
      this.#steps.push({ route: before });
    }
  }

  /**
   * Offers Redo, if it can do anything, and says what was taken back.
   * @param {number[][]} route The present one.
   */
  offer(route) {
    const { latest } = this;
    byId("redo").hidden = !latest;
    if (latest?.change) showMessage(say("marks-taken-back"));
    if (latest?.route) showMessage(say("jumps-taken-back", { count: latest.route.length - route.length }));
  }
}
