// Previous, Play and Next, by button and by key, for anything that has numbered steps.

import { byId, say } from "./messages.js";

export class Stepper {
  at = 0;
  last = 0; // no steps, so the buttons and keys do nothing
  #timer = null;

  /** `show(step, previous)` draws a step, and `pace()` gives the ms for each while playing. */
  constructor({ show, pace, pastTheEnd = () => {} }) {
    Object.assign(this, { show, pace, pastTheEnd });
    addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  get playing() {
    return this.#timer !== null;
  }

  /** Goes to a step, and stays there. */
  go(step) {
    this.pause();
    if (step > this.last) this.pastTheEnd();
    else if (step >= 0) this.#moveTo(step);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#showPlaying();
  }

  play() {
    this.#timer = setTimeout(() => this.play(), this.pace());
    this.#moveTo(this.at >= this.last ? 0 : this.at + 1);
    if (this.at === this.last) this.pause();
    this.#showPlaying();
  }

  #moveTo(step) {
    const previous = this.at;
    this.at = step;
    byId("back")?.setAttribute("aria-disabled", step === 0);
    byId("next")?.setAttribute("aria-disabled", step === this.last);
    this.show(step, previous);
  }

  #showPlaying() {
    byId("play")?.classList.toggle("playing", this.playing);
    byId("play")?.lastElementChild.replaceChildren(say(this.playing ? "pause" : "play"));
  }

  #playOrPause() {
    if (this.playing) this.pause();
    else this.play();
  }

  #onClick(event) {
    const button = event.target.closest("#back, #play, #next");
    if (!button || !this.last) return;
    event.preventDefault();
    if (button.id === "play") this.#playOrPause();
    else this.go(this.at + (button.id === "next" ? 1 : -1));
  }

  #onKey(event) {
    const { key, target } = event;
    if (!this.last || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("input, select, textarea")) return;
    const step = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[key];
    if (step !== undefined) this.go(step);
    else if (key === " " && !target.matches("button, summary")) this.#playOrPause();
    else return;
    event.preventDefault();
  }
}
