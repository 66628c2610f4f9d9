// Keeps one run in storage, and never overwrites what another tab has played since.
// storage.js describes a stored run.

import { allRuns, loadRun, saveRun } from "./storage.js";

const LEVELS_PER_GAME = 10;

/**
 * @param {object} run A stored run.
 * @returns {boolean} Whether it is a game, not a single board, and is begun but not finished.
 */
function isGameInProgress({ id, times, route }) {
  const isGame = String(id).startsWith("levels=");
  const isBegun = times.length > 0 || route.length > 1;
  return isGame && isBegun && times.length < LEVELS_PER_GAME;
}

export class Keeper {
  #revision = 0; // of the stored run, when this tab last read or wrote it

  /** @param {string} id The query of the game's link. */
  constructor(id) {
    this.id = id;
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
   * @param {import("./run.js").Run} run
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
