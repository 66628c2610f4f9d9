// Draws a run: the level, the clocks, the finish screen and the best times.

import { byId, place, say, speak } from "../messages.js";
import { cellOf, drawFrog, elementAt, reveal } from "../pond.js";
import { bestTimes } from "./storage.js";

export const templates = [...document.querySelectorAll("template[data-puzzle]")];

function clockText(ms, decimals = 0) {
  const seconds = Math.floor(ms / 10 ** (3 - decimals)) / 10 ** decimals;
  const format = { minimumIntegerDigits: 2, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toLocaleString(document.documentElement.lang, format)}`;
}

const score = (ms, helped, replay) => clockText(ms, 1) + (helped ? ` (${say("helped")})` : "") + (replay ? ` (${say("replay")})` : "");

function fillList(selector, lines) {
  const items = lines.map(() => document.createElement("li"));
  items.forEach((item, n) => item.append(lines[n]));
  document.querySelector(selector).replaceChildren(...items);
}

export function showMessage(text, isRefusal = false) {
  byId("message").replaceChildren(text);
  byId("message").classList.toggle("refusal", isRefusal);
  byId("hint-card").replaceChildren();
  for (const id of ["to-mistake", "rub-out", "previous-hint"]) byId(id).hidden = true;
}

export function showUndo(run) {
  byId("undo").setAttribute("aria-disabled", !run.canUndo && !run.sketch.strokes.length);
}

/** Offers the first of the other unfinished games, as a question if `isAsked`, and lists them all. */
export function showOffer(games, isAsked) {
  const leftOff = ({ times, challenge }) => say(challenge ? "left-challenge" : "left-off", { number: times.length + 1 });
  const linkTo = (game) => Object.assign(document.createElement("a"), { href: `?${game.id}`, textContent: leftOff(game) });
  fillList("#unfinished ol", games.map(linkTo));
  byId("offer").hidden = !games.length;
  byId("offer").className = games.length && isAsked ? "question" : "";
  byId("continue").className = byId("offer").className && "button primary";
  if (!games.length) return;
  byId("offer").firstElementChild.textContent = leftOff(games[0]);
  byId("continue").search = games[0].id;
  if (isAsked) byId("continue").focus();
}

export function showClocks(run) {
  byId("level-clock").textContent = clockText(run.elapsed);
  byId("run-clock").textContent = clockText(run.total);
  byId("helped").hidden = !(run.helpedOn.includes(run.times.length) || (run.helped && !run.helpedOn.length));
  for (const [level, pip] of [...byId("pips").querySelectorAll("span")].entries()) {
    pip.classList.toggle("cleared", level < run.times.length);
    pip.classList.toggle("present", level === run.times.length);
    pip.classList.toggle("helped", run.helpedOn.includes(level));
  }
}

/** The level that the run has reached. After the last, that board stays, numbered as the solver would. */
export function showStage(run) {
  const template = templates[run.level];
  [byId("playing").hidden, byId("finish").hidden, byId("challenged").hidden] = [run.finished, !run.finished, !run.challenge];
  byId("game").classList.toggle("finished", run.finished);
  for (const link of document.querySelectorAll("[data-link]")) link.href = link.dataset.link.replace("{puzzle}", template.dataset.query);
  if (templates.length > 1) byId("level").textContent = say("level", { number: run.level + 1, total: templates.length });
  byId("grade").textContent = template.dataset.grade;
  byId("frame").replaceChildren(template.content.cloneNode(true));
  showRecords(run);
  if (run.finished) return showFinish(run);
  byId("frame").focus({ preventScroll: true });
  showPosition(run, null, `${byId("level").textContent}.`);
}

function showRecords(run) {
  const day = (date) => new Date(date).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium", timeZone: "UTC" });
  const lines = (id) => bestTimes(id).map(({ time, helped, replay, date }) => `${score(time, helped, replay)} · ${day(date)}`);
  fillList("#best ol", templates.length > 1 ? lines() : []);
  fillList("#best-here ol", lines(byId("game").dataset.id));
  fillList("#splits", templates.length > 1 ? run.times.map((time, level) => score(time, run.helpedOn.includes(level))) : []);
  byId("records").open = run.finished;
}

function showFinish(run) {
  run.route.forEach((cell, jump) => (elementAt(cell).textContent = jump));
  byId("cells").inert = true;
  drawFrog(run.route[0], run.puzzle.facing);
  showClocks(run);
  byId("total").textContent = score(run.total, run.helped, run.replay);
  const frogs = run.times.map((_, level) => (run.helpedOn.includes(level) ? "💡" : "🐸")).join("");
  byId("result").value = `Kaeru Jump ${byId("total").textContent}\n${frogs}\n${byId("challenge").value}`;
  byId("finished").focus({ preventScroll: true });
}

function greeting({ challenge }) {
  const how = matchMedia("(pointer: coarse)").matches ? say("tap") : "";
  return `${challenge ? say("challenge") : ""} ${say("rules")} ${how}`.trim();
}

/** The frog hops if it is told where `from`. A screen reader hears `news` first. */
export function showPosition(run, from, news = "") {
  const { rows, start, facing } = run.position;
  const trail = new Map(run.route.slice(0, -1).map((cell, index) => [String(cell), index])); // by jump, as hints count
  for (const stone of byId("cells").querySelectorAll(".stone")) {
    const [row, col] = cellOf(stone);
    const isSunk = stone.classList.toggle("sunk", rows[row][col] === ".");
    stone.textContent = trail.get(String([row, col])) ?? "";
    stone.tabIndex = start ? -1 : 0;
    if (isSunk) stone.setAttribute("aria-description", say("sunk"));
    else stone.removeAttribute("aria-description");
  }
  drawFrog(start, facing, from);
  byId("signs").replaceChildren();
  showClocks(run);
  const begun = byId("game").classList.toggle("begun", run.canUndo || run.total > 0);
  showUndo(run);
  if (!start) return showMessage(`${say("rules")} ${templates[run.level].dataset.facing} ${say("choose-start")}`);
  elementAt(start).setAttribute("aria-description", say(`frog-${facing ?? ""}`));
  reveal(elementAt(start), byId("frame"), 60);
  const open = Object.entries(run.jumps).map(([way, cell]) => `${say(way)} (${say("cell", place(cell))})`);
  if (!run.stonesToGo) showMessage(say("cleared"));
  else if (!open.length) showMessage(say(run.canUndo ? "stuck" : "no-first-jump"), true);
  else showMessage(begun ? "" : greeting(run));
  const where = say("position", { ...place(start), left: run.stonesToGo });
  speak(`${news} ${say(`frog-${facing ?? ""}`)}. ${where} ${open.length ? say("options", { jumps: open.join(", ") }) : ""}`);
}
