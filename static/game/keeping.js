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

  /** The latest other game that was begun and is not finished. */
  get gameToContinue() {
    const isOpen = ({ id, times, route }) =>
      id !== this.id && String(id).startsWith("levels=") && times.length < LEVELS && (times.length || route.length > 1);
    return allRuns().find(isOpen);
  }
}
