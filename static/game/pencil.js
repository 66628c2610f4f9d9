// The pencil: turns taps, drags and keys into pairs of stones. sketch.js says what a pair marks.

import { byId, place, say, speak } from "../messages.js";
import { cellOf, keepFinger } from "../pond.js";
import { heading, STEPS } from "../rules.js";
import { readPair } from "./marks.js";
import { readNote, writeNote } from "../notes.js";
import { showMessage } from "./view.js";

const ON_KEY = "kaeru.pencil.v1"; // the query of the game in which this tab has the pencil on
const ASIDE_COST = 100; // an arrow key prefers any stone in line to one that is not

const allStones = () => [...byId("cells").querySelectorAll(".stone")];
const stoneUnder = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest(".stone");

/**
 * @param {Element} from A stone.
 * @param {string} way
 * @returns {Element | undefined} The nearest stone that way, in line with it if there is one.
 */
function stoneTowards(from, way) {
  const [row, col] = cellOf(from);
  const [down, right] = STEPS[way];
  const measured = allStones().map((stone) => {
    const [toRow, toCol] = cellOf(stone);
    const ahead = (toRow - row) * down + (toCol - col) * right;
    const aside = Math.abs(down ? toCol - col : toRow - row);
    return { stone, ahead, cost: ahead + aside * ASIDE_COST };
  });
  const candidates = measured.filter(({ ahead }) => ahead > 0);
  return candidates.sort((one, other) => one.cost - other.cost)[0]?.stone;
}

export class Pencil {
  #isOn = readNote("sessionStorage", ON_KEY) === byId("game").dataset.id;
  #game;
  #picked = null; // the first stone of a pair
  #traced = []; // the stones that a pointer has been over, while it is down
  #wasDragged = false; // then the click that may follow is no tap
  #lastFocused = null; // where the arrow keys go on from

  /**
   * @param {object} game What the pencil needs of the page.
   * @param {() => import("./run.js").Run} game.run
   * @param {(change: import("./sketch.js").Change) => void} game.draw
   */
  constructor(game) {
    this.#game = game;
    const frame = byId("frame");
    frame.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("focusin", ({ target }) => {
      if (target.matches(".stone")) this.#lastFocused = target;
    });
    addEventListener("pointermove", (event) => this.#onPointerMove(event));
    addEventListener("pointerup", (event) => this.#onPointerUp(event));
    addEventListener("pointercancel", () => this.#endDrag());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#picked) this.#letGo();
    });
    keepFinger(() => this.#traced.length > 0);
  }

  get isOn() {
    return this.#isOn;
  }

  toggle() {
    this.#isOn = !this.#isOn;
    writeNote("sessionStorage", ON_KEY, this.#isOn && byId("game").dataset.id);
  }

  /** Lets go of any stone, and shows whether the pencil is on and how to use it. */
  reset() {
    this.#pick(null);
    byId("pencil").setAttribute("aria-pressed", this.isOn);
    byId("game").classList.toggle("drawing", this.isOn && !this.#game.run().finished);
    byId("how").hidden = this.isOn;
    byId("how-to-draw").hidden = !this.isOn;
    byId("frame").setAttribute("aria-describedby", this.isOn ? "how-to-draw" : "how");
    if (!this.isOn || this.#game.run().stonesToGo === 0) return;
    for (const stone of allStones()) stone.tabIndex = 0;
    showMessage(say("pencil"));
  }

  /** @param {string} way Of an arrow key. The first press only comes on to the board. */
  moveFocus(way) {
    const from = this.#lastFocused?.isConnected ? this.#lastFocused : allStones()[0];
    const isOnStone = from === document.activeElement;
    (isOnStone ? stoneTowards(from, way) : from)?.focus();
  }

  #onPointerDown(event) {
    const stone = event.target.closest(".stone");
    this.#wasDragged = false;
    this.#traced = this.isOn && stone && event.isPrimary && event.button === 0 ? [stone] : [];
  }

  #onPointerMove(event) {
    if (this.#traced.length === 0) return;
    const stone = stoneUnder(event);
    if (!stone || stone === this.#traced.at(-1)) return;
    if (stone === this.#traced.at(-2)) this.#traced.pop(); // the pointer has gone back
    else this.#traced.push(stone);
    this.#wasDragged = true;
    this.#outline(this.#traced);
  }

  /** A straight drag is between its two ends. One that turns corners links all that it traces. */
  #onPointerUp(event) {
    this.#onPointerMove(event);
    const traced = this.#traced;
    this.#endDrag();
    if (traced.length < 2 || !stoneUnder(event)) return;
    const cells = traced.map(cellOf);
    const pairs = cells.slice(1).map((cell, place) => [cells[place], cell]);
    const ways = new Set(pairs.map((pair) => heading(...pair)));
    const turnsCorners = ways.size > 1;
    const keepsToLines = !ways.has(null); // no step of it was diagonal
    if (turnsCorners && keepsToLines) this.#game.draw(this.#game.run().sketch.linking(pairs));
    else this.#join(traced[0], traced.at(-1));
  }

  #endDrag() {
    if (this.#traced.length === 0) return;
    this.#traced = [];
    this.#outline([this.#picked]);
  }

  #onClick({ target, detail: byPointer }) {
    if (!this.isOn || !target.matches(".stone") || (byPointer && this.#wasDragged)) return;
    if (target === this.#picked) {
      this.#letGo();
    } else if (!this.#picked) {
      this.#pick(target);
      if (!this.#game.run().sketch.shown) showMessage(say("pencil-picked"));
    } else {
      this.#join(this.#picked, target);
    }
  }

  #letGo() {
    this.#pick(null);
    if (!this.#game.run().sketch.shown) showMessage(say("pencil"));
  }

  #join(one, other) {
    const cells = [one, other].map(cellOf);
    this.#pick(null);
    if (!heading(...cells)) return showMessage(say("pencil-not-in-line"), true);
    const change = this.#game.run().sketch.changeBetween(cells);
    this.#game.draw(change);

    const stones = cells.map((cell) => say("cell", place(cell))).join(" – ");
    const [mark] = change.add;
    if (!mark) speak(say("drew-nothing", { stones }));
    else speak(say(readPair(mark).kind === "link" ? "drew-link" : "drew-cross", { stones }));
  }

  /** @param {?Element} stone */
  #pick(stone) {
    this.#picked?.removeAttribute("aria-pressed");
    this.#picked = stone;
    stone?.setAttribute("aria-pressed", true);
    this.#outline([stone]);
  }

  /** @param {(?Element)[]} stones Those to outline, and no other. */
  #outline(stones) {
    for (const stone of allStones()) stone.classList.toggle("picked", stones.includes(stone));
  }
}
