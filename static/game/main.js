// The game page: turns keys, swipes and taps into moves, and keeps the run saved.

import "../clipboard.js";
import { byId, say, speak } from "../messages.js";
import { ARROW_KEYS, cellOf, keepFinger, scrolls } from "../pond.js";
import { same } from "../rules.js";
import { Coach } from "./coach.js";
import { hadHelp, noteHelp } from "./help.js";
import { Keeper } from "./keeping.js";
import { Pencil } from "./pencil.js";
import "./rules-dialog.js";
import { Run } from "./run.js";
import { showRunning } from "./running.js";
import { addBestTime } from "./storage.js";
import { Undone } from "./undone.js";
import { showClocks, showMessage, showOffer, showPosition, showStage, showUndo, templates } from "./view.js";

const PAUSE = 600; // ms to enjoy a cleared level, with the clock stopped
const SWIPE = 24; // px
const KEYS = { ...ARROW_KEYS, KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left" };

const [{ id }, frame] = [byId("game").dataset, byId("frame")];
const levels = templates.map((template) => JSON.parse(template.dataset.puzzle));
const keeper = new Keeper(id);
let run = keeper.open(levels, location.hash);
history.replaceState(null, "", location.pathname + location.search);
const undone = new Undone();
let leaving = null; // the timer for the next level

const isPlaying = () => !run.finished && run.stonesToGo > 0 && !byId("offer").matches(".question");
const isSketching = () => pencil.isOn || run.sketch.strokes.length > 0 || undone.strokeCount > 0;
const save = () => keeper.save(run);
const levelQuery = () => templates[run.level].dataset.query;
const coach = new Coach({ run: () => run, isReady: () => !catchUp() && isPlaying(), tookHelp, save, move });
const pencil = new Pencil({ run: () => run, draw });

/** Counts the level as helped if its answer or a hint was lately on show, on any page. */
function countEarlierHelp() {
  if (!run.finished && hadHelp(levelQuery())) run.markHelped();
}

function enterLevel() {
  undone.clear();
  countEarlierHelp();
  showStage(run);
  showMarks();
  if (run.finished) return keeper.keepResult();
  resumeClock();
  leaveIfCleared();
}

function resumeClock() {
  if (isPlaying() && run.total && !document.hidden) run.startClock();
}

function pauseClock() {
  if (!run.ticking) return;
  keeper.shareClock(run);
  run.stopClock();
  save();
}

/** Takes up the run as another tab has left it, if that is newer. Says whether it was. */
function catchUp() {
  keeper.shareClock(run);
  if (!keeper.isBehind) return false;
  clearTimeout(leaving);
  run = new Run(levels, keeper.load());
  keeper.shareClock(run);
  showOffer(keeper.unfinished, run.undecided);
  enterLevel();
  if (!document.hasFocus()) run.stopClock();
  return true;
}

function leaveIfCleared(delay = 0) {
  if (run.stonesToGo) return;
  run.stopClock();
  clearTimeout(leaving);
  leaving = setTimeout(() => {
    if (catchUp()) return;
    countEarlierHelp();
    run.nextLevel();
    if (run.finished) addBestTime(run, levels.length > 1 && !run.replay ? undefined : id);
    save();
    enterLevel();
  }, delay + PAUSE);
}

/** Makes a move, which returns why it was refused, if it was. With `canRedo`, the jumps that it takes back can be brought back. */
function move(attempt, canRedo = false) {
  if (catchUp() || !isPlaying()) return;
  const before = [...run.route];
  const refusal = attempt();
  const stuck = run.route.length && !Object.keys(run.jumps).length && (run.canUndo ? "stuck" : "no-first-jump");
  if (refusal) return showMessage(say(stuck || refusal), true);
  run.sketch.leaveHints();
  noteForRedo(before, canRedo);
  run.undecided = false;
  if (run.canUndo) run.startClock();
  if (!pencil.isOn && frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
  showPosition(run, run.route.length > before.length && before.at(-1));
  showMarks();
  leaveIfCleared();
  save();
}

/** For someone who only hops, Redo is one step back to before a stray tap. With the pencil, it retraces every Undo. */
function noteForRedo(before, canRedo) {
  if (run.route.length < before.length) {
    if (isSketching() || (canRedo && undone.isEmpty)) undone.push({ route: before });
  } else if (same(run.route, undone.latest?.route)) {
    undone.pop();
  } else if (run.route.length > before.length) {
    undone.clear();
    run.sketch.dateBefore(before.length);
  }
}

function showMarks() {
  pencil.reset();
  coach.redraw();
  undone.offer(run.route);
}

/** Lets `edit` change the marks, as `move` does the route. */
function editMarks(edit) {
  if (catchUp() || !isPlaying()) return;
  edit(run.sketch);
  run.undecided = false;
  run.startClock();
  showMessage("");
  speak("");
  byId("signs").replaceChildren();
  showUndo(run);
  showMarks();
  save();
}

function draw(change) {
  editMarks((sketch) => {
    sketch.draw(change, run.route.length);
    undone.clear();
  });
}

function togglePencil() {
  if (catchUp() || !isPlaying()) return;
  pencil.toggle();
  showPosition(run);
  showMarks();
}

function markHelped() {
  if (catchUp() || run.finished) return;
  run.markHelped();
  showClocks(run);
  save();
}

function tookHelp() {
  undone.clear();
  run.startClock();
  noteHelp(levelQuery());
  markHelped();
}

const hint = () => coach.hint();

function undo() {
  if (run.sketch.isDrawnSince(run.route.length)) editMarks((sketch) => undone.push({ change: sketch.undo() }));
  else move(() => run.undo());
}

function redo() {
  const { change, route } = undone.latest;
  if (route) return move(() => void (run.route = route));
  editMarks((sketch) => {
    sketch.draw(change, run.route.length);
    undone.pop();
  });
}

/** Takes back the jumps. With none left, it rubs out the marks. */
function restart(event) {
  if (run.canUndo || !run.sketch.marks.length) return move(() => run.restart(), true);
  if (event.repeat || event.detail > 1) return; // a held key or a double click is one press
  draw({ add: [], remove: run.sketch.marks });
  if (!run.sketch.marks.length) showMessage(say("rubbed-out-all"));
}

addEventListener("keydown", (event) => {
  if (run.finished || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  // Letters act only on the game itself, so that they never get in the way of other software.
  const onGame = event.target.matches("body, #game *");
  const letter = event.key.toLowerCase();
  const command = onGame && { z: undo, backspace: undo, r: restart, h: hint, p: togglePencil }[letter];
  // A key in the place of W, A, S or D jumps, whatever letter the keyboard has there.
  const way = KEYS[event.key] ?? (onGame && (KEYS[event.code] ?? KEYS[`Key${letter.toUpperCase()}`]));
  if (way && pencil.isOn) pencil.moveFocus(way);
  else if (way) move(() => run.jump(way));
  else if (command) command(event);
  else return;
  event.preventDefault();
});

let [touched, swiped] = [null, false];

frame.addEventListener("pointerdown", (event) => ([touched, swiped] = [!pencil.isOn && event.isPrimary && event, false]));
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
  if (pencil.isOn || (swiped && byPointer) || !target.matches(".stone") || same(cellOf(target), run.route.at(-1))) return;
  const visited = run.route.findIndex((cell) => same(cell, cellOf(target)));
  move(() => (visited < 0 ? run.jumpTo(cellOf(target)) : run.goBack(visited + 1)), true);
});

byId("undo").addEventListener("click", undo);
byId("restart").addEventListener("click", restart);
byId("hint").addEventListener("click", hint);
byId("show-jump").addEventListener("click", () => coach.showJump());
byId("previous-hint").addEventListener("click", () => coach.previous());
for (const type of ["click", "auxclick"]) addEventListener(type, ({ button, target }) => button < 2 && target.closest("[data-link]") && markHelped());
byId("to-mistake").addEventListener("click", () => {
  coach.backToMistake();
  frame.focus({ preventScroll: true });
});
byId("redo").addEventListener("click", () => {
  redo();
  if (undone.isEmpty) frame.focus({ preventScroll: true });
});
byId("pencil").addEventListener("click", togglePencil);
byId("rub-out").addEventListener("click", () => {
  draw({ add: [], remove: [coach.wrongMark] });
  showMessage(say("rubbed-out"));
  byId("hint").focus({ preventScroll: true });
});
byId("run-links").addEventListener("click", () => {
  const route = coach.linkedRoute;
  move(() => void (run.route = route));
  if (run.route === route) leaveIfCleared(showRunning(route)); // wait for the frog, if the move was made
});
byId("decline").addEventListener("click", () => {
  run.undecided = false;
  save();
  showOffer(keeper.unfinished);
  frame.focus({ preventScroll: true });
});
byId("again").addEventListener("click", () => {
  run = run.again;
  save();
  enterLevel();
});

function onReturn() {
  if (catchUp()) return;
  countEarlierHelp();
  resumeClock();
}

function tick() {
  keeper.shareClock(run);
  showClocks(run);
}

addEventListener("pagehide", pauseClock);
for (const type of ["pageshow", "focus"]) addEventListener(type, onReturn);
addEventListener("storage", () => {
  if (document.hidden) return;
  if (keeper.isBehind) catchUp(); // only then, or two windows would answer each other's ticks for ever
  countEarlierHelp();
});
document.addEventListener("visibilitychange", () => (document.hidden ? pauseClock() : onReturn()));
setInterval(tick, 200);
enterLevel();
showOffer(keeper.unfinished, run.undecided);
