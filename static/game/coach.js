// Hint, Previous hint and Show jump, and the drawing of the marks. All of it comes from the server:
// web/game/hints.py describes the replies.

import { byId, say, toast } from "../messages.js";
import { findHints } from "./hints.js";
import { pointToRubOut, showCard, showChain, showDrawing, showMistake, showRoughly } from "./telling.js";
import { showMessage } from "./view.js";

const RETRY_MS = 3000; // for a drawing that did not come

/**
 * @typedef {object} Game What the coach needs of the page.
 * @property {() => import("./run.js").Run} run
 * @property {() => boolean} isReady Whether the run is up to date, and is being played.
 * @property {() => void} tookHelp Called when help is shown. It saves the run.
 * @property {() => void} save
 * @property {(attempt: () => void, canRedo?: boolean) => void} move
 */

export class Coach {
  #game;
  #asking = new AbortController(); // for all that is on its way about the present position
  #presses = Promise.resolve(); // each waits for the one before, so a second press is a second hint
  #replies = new Map(); // to Hint, by the number of marks that they go on from
  #playersMoves = 0; // counts the changes of position that the coach did not make
  #mistake = null; // the one that was last shown about this position
  /** @type {?string} The player's own mark that the hint on show calls wrong. */
  wrongMark = null;
  /** @type {?number[][]} The route that the links spell out, once they join every stone. */
  linkedRoute = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get #sketch() {
    return this.#game.run().sketch;
  }

  /** Drops all that was about an earlier position, and draws the marks and any hint on show. */
  redraw() {
    this.#playersMoves++;
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#replies.clear();
    this.#mistake = null;
    const { shown, marks } = this.#sketch;
    this.#offerToRun(null);
    showRoughly(this.#sketch);
    if (marks.length === 0 && !shown) showDrawing("");
    else if (this.#game.run().stonesToGo > 0) this.#inTurn(() => this.#drawAsItStands());
  }

  /** Goes on to the next scene of the hint on show, or to the next hint. */
  hint() {
    this.#press(async () => {
      const { shown, hintStarts, marks } = this.#sketch;
      const scenes = shown && this.#replies.get(hintStarts[shown.hint])?.scenes;
      const latest = hintStarts.length - 1;
      if (shown && !scenes) {
        await this.#show(shown); // it failed to come after a reload
      } else if (shown && shown.scene + 1 < scenes.length) {
        await this.#show({ hint: shown.hint, scene: shown.scene + 1 });
      } else if (shown && shown.hint < latest) {
        await this.#show({ hint: shown.hint + 1, scene: 0 });
      } else if (shown && this.wrongMark) {
        await this.#show(shown);
        pointToRubOut(); // no hint can go on from a wrong mark
      } else {
        const hasAddedMarks = hintStarts[latest] !== marks.length;
        await this.#show({ hint: hasAddedMarks ? latest + 1 : latest, scene: 0 });
      }
    });
  }

  /** Goes back a scene. The marks are shown as they were then, and none is lost. */
  previous() {
    this.#inTurn(async () => {
      const { hint, scene } = this.#sketch.shown ?? {};
      if (scene > 0) await this.#show({ hint, scene: scene - 1 });
      else if (hint > 0) await this.#show({ hint: hint - 1, scene: Infinity });
    });
  }

  /** Makes the next jump of a winning route. */
  showJump() {
    this.#press(async () => {
      const reply = await this.#askForHelp("jump", this.#sketch.marks);
      if (!reply) return;
      this.#game.tookHelp();
      this.#move(() => void (this.#game.run().route = reply.route));
    });
  }

  /** Takes the frog back to just before the mistake. */
  backToMistake() {
    const { keep } = this.#mistake;
    this.#move(() => this.#game.run().goBack(keep), true);
  }

  #inTurn(action) {
    this.#presses = this.#presses.then(action).catch(reportError);
  }

  /**
   * Acts on a press of Hint or Show jump, unless the player has moved since. A mistake that is on
   * show is taken back first.
   */
  #press(action) {
    const moves = this.#playersMoves;
    this.#inTurn(async () => {
      if (moves !== this.#playersMoves || !this.#game.isReady()) return;
      if (this.#mistake && !byId("to-mistake").hidden) this.backToMistake();
      await action();
    });
  }

  /** Makes a move of the coach's own, which the presses that are waiting go on from. */
  #move(attempt, canRedo = false) {
    const moves = this.#playersMoves;
    this.#game.move(attempt, canRedo);
    this.#playersMoves = moves;
  }

  /**
   * Shows a scene, asking for its hint if need be, and keeps the marks that it adds.
   * @param {{hint: number, scene: number}} place The hint may be one past those that were given.
   */
  async #show({ hint, scene }) {
    const sketch = this.#sketch;
    const markCount = sketch.hintStarts[hint] ?? sketch.marks.length;
    const reply =
      this.#replies.get(markCount) ??
      (await this.#askForHelp("hint", sketch.marks.slice(0, markCount)));
    if (!reply) return;
    if (sketch.marks.includes(reply.wrong) && !sketch.own.includes(reply.wrong)) {
      sketch.dropHintsFrom(reply.wrong);
      this.#replies.clear();
      return this.#show({ hint: 0, scene: 0 });
    }
    this.#replies.set(markCount, reply);

    const shown = { hint, scene: Math.min(scene, reply.scenes.length - 1) };
    const { card, drawing, marks, linked } = reply.scenes[shown.scene];
    const isNew = JSON.stringify(shown) !== JSON.stringify(sketch.shown);
    sketch.hintStarts[hint] = markCount;
    sketch.shown = shown;
    sketch.add(marks);
    showDrawing(drawing);
    this.wrongMark = reply.wrong ?? null;
    showCard(card, { hasPrevious: shown.hint > 0 || shown.scene > 0, canRubOut: Boolean(reply.wrong) });
    this.#offerToRun(linked);
    if (isNew) this.#game.tookHelp();
  }

  async #drawAsItStands() {
    const { shown, marks } = this.#sketch;
    if (shown) return this.#show(shown);
    const { signal } = this.#asking;
    const reply = await this.#ask("drawing", marks);
    if (signal.aborted) return;
    if (reply.failure) {
      toast(reply.failure);
      const retry = setTimeout(() => this.#inTurn(() => this.#drawAsItStands()), RETRY_MS);
      return signal.addEventListener("abort", () => clearTimeout(retry));
    }
    showDrawing(reply.drawing);
    showChain(reply);
    this.#offerToRun(reply.linked);
  }

  /** @param {?number[][]} route */
  #offerToRun(route) {
    this.linkedRoute = route;
    byId("run-links").hidden = !route;
  }

  /** @returns {Promise<?object>} The reply, unless that is a failure or a mistake, which it shows. */
  async #askForHelp(what, marks) {
    if (!this.#sketch.shown) showMessage(say("thinking"));
    const reply = await this.#ask(what, marks);
    if (reply?.failure) showMessage(reply.failure, true);
    if (reply?.mistake) {
      this.#mistake = reply.mistake;
      this.#game.tookHelp();
      showMistake(reply.mistake);
    }
    return reply?.failure || reply?.mistake ? null : reply;
  }

  /** @returns {Promise<?object>} The reply, or null if the position has changed since. */
  async #ask(what, marks) {
    const { signal } = this.#asking;
    const { puzzle, route, sketch } = this.#game.run();
    const { dataset } = byId("game");
    const server = { api: dataset[what], patience: dataset.patience };
    const reply = await findHints(server, puzzle, { route, marks, own: sketch.own }, signal);
    if (signal.aborted) return null;
    if (reply.marks) this.#keepOnly(reply.marks, reply.failure);
    return reply;
  }

  /** Drops the marks that the server has refused, and says why. */
  #keepOnly(sound, reason) {
    this.#sketch.marks = sound;
    this.#sketch.leaveHints();
    this.#game.save();
    this.redraw();
    showMessage(reason, true);
  }
}
