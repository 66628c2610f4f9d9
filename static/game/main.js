// The game page: turns keys, swipes and taps into moves, and keeps the run saved.

import "../clipboard.js";
import { byId, say } from "../messages.js";
import { ARROW_KEYS, cellOf, keepFinger, pointAt, scrolls } from "../pond.js";
import { same } from "../rules.js";
import { findHint } from "./hints.js";
import { Run } from "./run.js";
import { addBestTime, loadRun, saveRun } from "./storage.js";
import { showClocks, showMessage, showPosition, showStage, templates } from "./view.js";

const PAUSE = 600; // ms to enjoy a cleared level, with the clock stopped
const SWIPE = 24; // px
const KEYS = { ...ARROW_KEYS, KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };

const [{ id, api }, frame] = [byId("game").dataset, byId("frame")];
const levels = templates.map((template) => JSON.parse(template.dataset.puzzle));
let run = new Run(levels, loadRun(id));
let asking = null; // the hint on its way

const isPlaying = () => !run.finished && run.stonesToGo > 0;
const save = () => saveRun({ id, ...run.saved });

function enterLevel() {
  showStage(run);
  if (run.finished) return;
  if (run.total) run.startClock();
  leaveIfCleared();
}

function leaveIfCleared() {
  if (run.stonesToGo) return;
  run.stopClock();
  setTimeout(() => {
    run.nextLevel();
    if (run.finished && levels.length > 1) addBestTime(run.total, run.helped);
    save();
    enterLevel();
  }, PAUSE);
}

/** Makes a move, which returns why it was refused, if it was. */
function move(attempt) {
  if (!isPlaying()) return;
  const before = [...run.route];
  const refusal = attempt();
  if (refusal) return showMessage(say(run.route.length && !Object.keys(run.jumps).length ? "stuck" : refusal), true);
  asking?.abort();
  if (run.canUndo) run.startClock();
  if (frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
  showPosition(run, run.route.length > before.length && before.at(-1));
  leaveIfCleared();
  save();
}

function markHelped() {
  if (run.finished) return;
  run.helped = true;
  showClocks(run);
  save();
}

async function hint() {
  if (!isPlaying()) return;
  asking?.abort();
  const { signal } = (asking = new AbortController());
  showMessage(say("thinking"));
  try {
    const { text, cell } = await findHint(api, run.puzzle, [...run.route], signal);
    markHelped();
    showMessage(text);
    pointAt(cell);
  } catch {
    if (!signal.aborted) showMessage(say("hint-unknown"), true);
  }
}

const undo = () => move(() => run.undo());
const restart = () => move(() => run.restart());

addEventListener("keydown", (event) => {
  if (!isPlaying() || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  // Letters act only on the game itself, so that they never get in the way of other software.
  const onGame = event.target.matches("body, #playing *");
  const way = KEYS[event.key] ?? (onGame && KEYS[event.code]);
  const command = onGame && { z: undo, backspace: undo, r: restart, h: hint }[event.key.toLowerCase()];
  if (way) move(() => run.jump(way));
  else if (command) command();
  else return;
  event.preventDefault();
});

let [touched, swiped] = [null, false];

frame.addEventListener("pointerdown", (event) => ([touched, swiped] = [event.isPrimary && event, false]));
keepFinger(() => touched && !scrolls());
addEventListener("pointercancel", () => (touched = null));
addEventListener("pointerup", ({ clientX, clientY }) => {
  if (!touched?.target?.closest(".pond")) return;
  const [right, down] = [clientX - touched.clientX, clientY - touched.clientY];
  [touched, swiped] = [null, Math.hypot(right, down) > SWIPE];
  const way = Math.abs(right) > Math.abs(down) ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up";
  if (swiped) move(() => run.jump(way));
});
frame.addEventListener("click", ({ target, detail: byPointer }) => {
  if ((swiped && byPointer) || !target.matches(".stone") || same(cellOf(target), run.route.at(-1))) return;
  move(() => run.jumpTo(cellOf(target)));
});

byId("undo").addEventListener("click", undo);
byId("restart").addEventListener("click", restart);
byId("hint").addEventListener("click", hint);
for (const type of ["click", "auxclick"]) byId("in-solver").addEventListener(type, markHelped);
byId("again").addEventListener("click", () => {
  run = new Run(levels);
  save();
  enterLevel();
});

addEventListener("pagehide", () => run.total && !run.finished && save());
setInterval(() => showClocks(run), 200);
enterLevel();
