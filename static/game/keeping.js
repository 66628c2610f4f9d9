// Keeps one run in storage, without ever writing over what another tab has played since.

import { allRuns, loadRun, saveRun } from "./storage.js";

const LEVELS = 10;

export class Keeper {
  #revision = 0; // of the stored run, when this tab last read or wrote it

  constructor(id) {
    this.id = id;
  }

  load() {
    const saved = loadRun(this.id);
    this.#revision = saved?.revision ?? 0;
    return saved;
  }

  get isBehind() {
    return (loadRun(this.id)?.revision ?? 0) > this.#revision;
  }

  save(run) {
    if (!this.isBehind) saveRun({ id: this.id, ...run.saved, revision: ++this.#revision });
  }

  /** The other games that were begun and are not finished: one's own first, and in each the latest. */
  get unfinished() {
    const isOpen = ({ id, times, route }) =>
      id !== this.id && String(id).startsWith("levels=") && times.length < LEVELS && (times.length || route.length > 1);
    return allRuns().filter(isOpen).sort((one, other) => Boolean(one.challenge) - Boolean(other.challenge));
  }
}
