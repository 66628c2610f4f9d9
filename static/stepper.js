// Previous, Play and Next, by button and by key, for anything that has numbered steps.

import { byId, say } from "./messages.js";

/** The present step, `at`, runs from 0 to `last`. The page sets `last`, and may set `at`. */
export class Stepper {
  at = 0;
  last = 0; // no steps, so the buttons and keys do nothing
  #timer = null;

  /**
   * Starts listening for the page's buttons and keys.
   * @param {object} callbacks
   * @param {(step: number, previous: number) => void} callbacks.show Draws a step.
   * @param {() => number} callbacks.pace Returns the ms that a step lasts while playing.
   */
  constructor({ show, pace }) {
    this.show = show;
    this.pace = pace;
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @returns {boolean} Whether the steps are advancing by themselves. */
  get playing() {
    return this.#timer !== null;
  }

  /**
   * Pauses, and goes to a step.
   * @param {number} step One below 0 or beyond `last` is ignored.
   */
  go(step) {
    this.pause();
    if (step >= 0 && step <= this.last) this.#moveTo(step);
  }

  /** Stops playing, and stays at the present step. */
  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#showPlaying();
  }

  /** Advances now and then at the pace, up to the last step. From there it starts again at 0. */
  play() {
    this.#timer = setTimeout(() => this.play(), this.pace());
    this.#moveTo(this.at >= this.last ? 0 : this.at + 1);
    if (this.at === this.last) this.pause();
    this.#showPlaying();
  }

  /**
   * Makes a step the present one, and draws it.
   * @param {number} step From 0 to `last`.
   */
  #moveTo(step) {
    const previous = this.at;
    this.at = step;
    byId("back")?.setAttribute("aria-disabled", step === 0);
    byId("next")?.setAttribute("aria-disabled", step === this.last);
    this.show(step, previous);
  }

  /** Labels the button Play or Pause. */
  #showPlaying() {
    byId("play")?.classList.toggle("playing", this.playing);
    byId("play")?.lastElementChild.replaceChildren(say(this.playing ? "pause" : "play"));
  }

  /** Pauses if playing, and otherwise plays. */
  #playOrPause() {
    if (this.playing) this.pause();
    else this.play();
  }

  /**
   * Handles Previous, Play and Next, and ignores other clicks.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const button = event.target.closest("#back, #play, #next");
    if (!button || this.last === 0) return;
    event.preventDefault();
    if (button.id === "play") this.#playOrPause();
    else if (button.id === "next") this.go(this.at + 1);
    else this.go(this.at - 1);
  }

  /**
   * Handles Left, Right, Home, End and Space, unless the focused control needs the key.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { key, target } = event;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (this.last === 0 || event.defaultPrevented || hasModifier) return;
    if (target.matches("input, select, textarea")) return;
    const stepByKey = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last };
    if (key in stepByKey) this.go(stepByKey[key]);
    else if (key === " " && !target.matches("button, summary")) this.#playOrPause();
    else return;
    event.preventDefault();
  }
}
