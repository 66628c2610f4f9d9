// Which run the player is in. Storage is its one home: a run is stored as soon as it is opened, and
// the address only names it. No tab overwrites what another has played since.
// storage.js describes a stored run.

import { marksIn } from "./brought.js";
import { readNote, writeNote } from "../notes.js";
import { Run } from "./run.js";
import { allRuns, loadRun, saveRun } from "./storage.js";

const LEVELS_PER_GAME = 10;
const CLOCK_KEY = "kaeru.clock.v1"; // { id, revision, elapsed } of the clock that ticked last
const CLEARED_KEY = "kaeru.cleared.v1"; // with a run's id added: whether this tab saw it finished

const isGame = ({ id }) => String(id).startsWith("levels=");

/**
 * @param {object} run A stored run.
 * @returns {boolean} Whether it is a game, not a single board, and is begun but not finished.
 */
function isGameInProgress(run) {
  const isBegun = run.times.length > 0 || run.route.length > 1 || run.sketch?.marks?.length > 0;
  return isGame(run) && isBegun && run.times.length < LEVELS_PER_GAME;
}

/**
 * @param {string} query Of a link to a puzzle.
 * @returns {object | undefined} The latest stored game that has this puzzle as a level.
 */
export function runWithLevel(query) {
  // As `write_boards` in solver/formats writes a level.
  const fields = new URLSearchParams(query);
  const board = fields.get("board")?.split("/").slice(1) ?? [];
  const level = [...board, fields.get("row"), fields.get("col"), fields.get("dir")].join("-");
  const levelsOf = (game) => new URLSearchParams(game.id).get("levels").split("_");
  return allRuns().find((run) => isGame(run) && levelsOf(run).includes(level));
}

export class Keeper {
  #revision = 0; // of the stored run, when this tab last read or wrote it

  /** @param {string} id The query of the game's link. */
  constructor(id) {
    this.id = id;
  }

  /**
   * Returns the run that the page opens with. One that is new to this browser is stored at once.
   * @param {object[]} levels
   * @param {string} fragment "#new" or "#own" if the server has just made this game, with or without
   *   a press of "New game". It counts only for a new run: see web/game/views.py. Or else
   *   the marks that "Try it" has brought, which count as help.
   * @returns {Run}
   */
  open(levels, fragment) {
    const saved = this.load();
    const run = new Run(levels, saved);
    if (!saved) {
      run.challenge = isGame(this) && !["#own", "#new"].includes(fragment);
      run.undecided = fragment === "#own" && this.unfinished.length > 0;
      this.save(run);
    }
    this.shareClock(run);
    if (isGame(this)) return run;

    // Whoever opens a single board afresh has come to play it, not to see an old answer.
    const isOldResult = run.finished && !readNote("sessionStorage", CLEARED_KEY + this.id);
    const brought = marksIn(fragment);
    const toPlay = run.finished && (isOldResult || brought.length > 0) ? run.again : run;
    if (brought.length > 0) {
      toPlay.sketch.add(brought);
      toPlay.sketch.leaveHints();
      toPlay.markHelped();
      this.save(toPlay);
    }
    return toPlay;
  }

  /** Makes this tab show the finished run whenever it comes back to it. */
  keepResult() {
    writeNote("sessionStorage", CLEARED_KEY + this.id, true);
  }

  /**
   * Brings the run's clock up to that of any other window on it, and offers them its own.
   * The time has a key of its own, so that a tick in one window never overwrites a jump in another.
   * @param {Run} run
   */
  shareClock(run) {
    const { id } = this;
    const revision = this.#revision;
    const shared = readNote("localStorage", CLOCK_KEY);
    if (shared?.id === id && shared.revision === revision) run.advanceClockTo(shared.elapsed);
    if (run.ticking) writeNote("localStorage", CLOCK_KEY, { id, revision, elapsed: run.elapsed });
  }

  /**
   * Reads the stored run, after which this tab is no longer behind.
   * @returns {object | undefined} Nothing if none is stored.
   */
  load() {
    const saved = loadRun(this.id);
    this.#revision = saved?.revision ?? 0;
    return saved;
  }

  /** @returns {boolean} Whether another tab has saved the run since this one read or wrote it. */
  get isBehind() {
    const storedRevision = loadRun(this.id)?.revision ?? 0;
    return storedRevision > this.#revision;
  }

  /**
   * Stores the run, unless this tab is behind.
   * @param {Run} run
   */
  save(run) {
    if (this.isBehind) return;
    this.#revision++;
    saveRun({ id: this.id, ...run.saved, revision: this.#revision });
  }

  /** @returns {object[]} The other games in progress: own games, then challenges, latest first. */
  get unfinished() {
    const games = allRuns().filter((run) => run.id !== this.id && isGameInProgress(run));
    const own = games.filter((game) => !game.challenge);
    const challenges = games.filter((game) => game.challenge);
    return [...own, ...challenges];
  }
}
