// Runs and best times, kept in the browser. Whatever is damaged is dropped, and the rest is kept.
//
//   { runs: [{ id, times, elapsed, route, helped, helpedOn, revision }], best: [{ time, helped, date }] }
//
// `id` is the query of the game's link. `times` has an entry for each cleared level; `elapsed`
// and `route` are of the present one. Times are in ms, and `date` is YYYY-MM-DD. `helpedOn` lists the
// levels, from 0, that had help, and `revision` counts the saves. Release 1.0 wrote neither.

const KEY = "kaeru.play.v1";
const [RUNS_KEPT, BEST_KEPT] = [10, 5];

let unsaved = null; // stands in for storage that is blocked or full

const isTime = (time) => Number.isFinite(time) && time >= 0;
const listOf = (list, isSound) => (Array.isArray(list) ? list.filter((item) => item && isSound(item)) : []);

function read() {
  let stored = unsaved;
  try {
    stored ??= JSON.parse(localStorage.getItem(KEY));
  } catch {
    // Blocked, or not JSON: start afresh.
  }
  return {
    runs: listOf(stored?.runs, ({ times, elapsed, route }) =>
      Array.isArray(times) && times.every(isTime) && isTime(elapsed) && Array.isArray(route)),
    best: listOf(stored?.best, ({ time, date }) => isTime(time) && !Number.isNaN(Date.parse(date))),
  };
}

function write(change) {
  unsaved = { ...read(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = null;
  } catch {
    // Play goes on from memory.
  }
}

export const loadRun = (id) => read().runs.find((run) => run.id === id);

export const allRuns = () => read().runs;

/** Single boards, finished games and unfinished ones each have room of their own. */
export function saveRun(run) {
  const kindOf = ({ id, times }) => (String(id).startsWith("levels=") ? times.length < 10 : "board");
  const runs = [run, ...read().runs.filter(({ id }) => id !== run.id)];
  const hasRoom = (one) => runs.filter((other) => kindOf(other) === kindOf(one)).indexOf(one) < RUNS_KEPT;
  write({ runs: runs.filter(hasRoom) });
}

export const bestTimes = () => read().best;

/** Runs without help rank first. */
export function addBestTime(time, helped) {
  const now = new Date();
  const date = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const best = [...bestTimes(), { time, helped, date }];
  write({ best: best.sort((a, b) => a.helped - b.helped || a.time - b.time).slice(0, BEST_KEPT) });
}
