// What Redo can bring back: jumps, and strokes of the pencil. It lasts until the player does
// something else.

import { byId, say } from "../messages.js";
import { showMessage } from "./view.js";

export class Undone {
  /** @type {({route: number[][]} | {change: import("./sketch.js").Change})[]} The latest last. */
  #steps = [];

  get isEmpty() {
    return this.#steps.length === 0;
  }

  get strokeCount() {
    return this.#steps.filter((step) => step.change).length;
  }

  get latest() {
    return this.#steps.at(-1);
  }

  /** @param {object} step The route as it was, or the change to the marks that was taken back. */
  push(step) {
    this.#steps.push(step);
  }

  pop() {
    this.#steps.pop();
  }

  clear() {
    this.#steps = [];
    byId("redo").hidden = true;
  }

  /**
   * Offers Redo, if it can do anything, and says what is still taken back.
   * @param {number[][]} route The present one.
   */
  offer(route) {
    const { latest } = this;
    byId("redo").hidden = !latest;
    if (latest?.change) showMessage(say("strokes-taken-back", { count: this.strokeCount }));
    if (latest?.route) showMessage(say("jumps-taken-back", { count: latest.route.length - route.length }));
  }
}
