// Runs and best times, kept in the browser. Whatever is damaged is dropped, and the rest is kept.
//
//   { runs: [{ id, times, elapsed, route, helped, helpedOn, revision, challenge, replay, undecided, sketch }],
//     best: [{ time, helped, date, id, replay }] }
//
// `id` is the query of the game's link. `times` has an entry for each cleared level; `elapsed`
// and `route` are of the present one. Times are in ms, and `date` is YYYY-MM-DD. `helpedOn` lists the
// levels, from 0, that had help, and `revision` counts the saves. Release 1.0 wrote neither.
// A `challenge` came from somebody's link, and a `replay` is of boards that were cleared before. A best
// time with an `id` is for those boards alone; one without is for ten new levels. Release 1.1 had none of these.
// An `undecided` game was made while another was unfinished, and still asks which to play. Release 1.2 had no such mark.
// `sketch` has the marks on the present level and the pencil's strokes, as sketch.js saves them. Release 1.3 had none.

const KEY = "kaeru.play.v1";
const [RUNS_KEPT, BEST_KEPT, ALL_BEST_KEPT] = [10, 5, 200];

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

/** Runs that were only opened, single boards, finished games, unfinished ones and unfinished challenges each have room of their own. */
export function saveRun(run) {
  const kindOf = ({ id, times, elapsed, route, challenge, sketch }) => {
    if (!times.length && !elapsed && route.length <= 1 && !sketch?.marks?.length) return "opened";
    return !String(id).startsWith("levels=") ? "board" : times.length < 10 && (challenge ? "challenge" : "own");
  };
  const runs = [run, ...read().runs.filter(({ id }) => id !== run.id)];
  const hasRoom = (one) => runs.filter((other) => kindOf(other) === kindOf(one)).indexOf(one) < RUNS_KEPT;
  write({ runs: runs.filter(hasRoom) });
}

/** Those for the boards of `id`, or without one for ten new levels. */
export const bestTimes = (id) => read().best.filter((one) => one.id === id);

/** First tries rank before replays, and in each those without help. */
export function addBestTime({ total: time, helped, replay }, id) {
  const now = new Date();
  const date = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const alike = [...bestTimes(id), { time, helped, date, id, replay }];
  alike.sort((a, b) => a.replay - b.replay || a.helped - b.helped || a.time - b.time);
  const best = [...alike.slice(0, BEST_KEPT), ...read().best.filter((one) => one.id !== id)];
  write({ best: best.filter((one, n) => !one.id || n < ALL_BEST_KEPT) });
}
