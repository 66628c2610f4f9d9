// Draws a run: the level, the clocks, the finish screen and the best times.

import { byId, place, say, speak } from "../messages.js";
import { cellOf, centre, drawFrog, elementAt, pointAt, reveal } from "../pond.js";
import { bestTimes } from "./storage.js";

export const templates = [...document.querySelectorAll("template[data-puzzle]")];

function clockText(ms, decimals = 0) {
  const seconds = Math.floor(ms / 10 ** (3 - decimals)) / 10 ** decimals;
  const format = { minimumIntegerDigits: 2, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toLocaleString(document.documentElement.lang, format)}`;
}

const score = (ms, helped) => clockText(ms, 1) + (helped ? ` (${say("helped")})` : "");

function fillList(list, lines) {
  list.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

export function showMessage(text, isRefusal = false) {
  byId("message").replaceChildren(text);
  byId("message").classList.toggle("refusal", isRefusal);
  byId("to-mistake").hidden = true;
}

/** Marks the stones that a hint speaks of, or with no hint takes the marks away. */
export function showHint({ text = "", stones = [], cell = null, keep = null } = {}) {
  showMessage(text);
  byId("to-mistake").hidden = keep === null;
  const squares = stones.map((stone) => `M${centre(stone)}m-43-43h86v86h-86z`).join("");
  byId("signs").innerHTML = squares && `<path class="at-fault" d="${squares}"/>`;
  pointAt(cell);
  if (cell ?? stones[0]) reveal(elementAt(cell ?? stones[0]), byId("frame"), 60);
}

export function showOffer(saved) {
  byId("offer").hidden = !saved;
  if (!saved) return;
  byId("offer").firstElementChild.textContent = say("left-off", { number: saved.times.length + 1 });
  byId("continue").search = saved.id;
  byId("continue").focus();
}

export function showClocks(run) {
  byId("level-clock").textContent = clockText(run.elapsed);
  byId("run-clock").textContent = clockText(run.total);
  byId("helped").hidden = !(run.helpedOn.includes(run.times.length) || (run.helped && !run.helpedOn.length));
  for (const [level, pip] of [...byId("pips").children].entries()) {
    pip.classList.toggle("cleared", level < run.times.length);
    pip.classList.toggle("present", level === run.times.length);
    pip.classList.toggle("helped", run.helpedOn.includes(level));
  }
}

/** The level that the run has reached, or the finish screen. */
export function showStage(run) {
  [byId("playing").hidden, byId("finish").hidden] = [run.finished, !run.finished];
  const day = (date) => new Date(date).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium", timeZone: "UTC" });
  const best = bestTimes().map(({ time, helped, date }) => `${score(time, helped)} · ${day(date)}`);
  fillList(byId("best").querySelector("ol"), best);
  byId("best").hidden = !best.length;
  const template = templates[run.times.length] ?? templates.at(-1);
  byId("in-solver").href = template.dataset.solver;
  if (run.finished) {
    byId("total").textContent = score(run.total, run.helped);
    fillList(byId("splits"), run.times.map((time, level) => score(time, run.helpedOn.includes(level))));
    const frogs = run.times.map((_, level) => (run.helpedOn.includes(level) ? "💡" : "🐸")).join("");
    byId("result").value = `Kaeru Jump ${byId("total").textContent}\n${frogs}\n${byId("challenge").value}`;
    return byId("finished").focus();
  }
  byId("level").textContent = say("level", { number: run.times.length + 1, total: templates.length });
  byId("frame").replaceChildren(template.content.cloneNode(true));
  byId("frame").focus({ preventScroll: true });
  showPosition(run, null, `${byId("level").textContent}.`);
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
  showHint();
  showClocks(run);
  const begun = byId("game").classList.toggle("begun", run.canUndo || run.total > 0);
  byId("undo").setAttribute("aria-disabled", !run.canUndo);
  if (!start) return showMessage(say("choose-start"));
  elementAt(start).setAttribute("aria-description", say(`frog-${facing ?? ""}`));
  reveal(elementAt(start), byId("frame"), 60);
  const open = Object.entries(run.jumps).map(([way, cell]) => `${say(way)} (${say("cell", place(cell))})`);
  if (!run.stonesToGo) showMessage(say("cleared"));
  else if (open.length) showMessage(begun ? "" : say("rules"));
  else showMessage(say(run.canUndo ? "stuck" : "no-first-jump"), true);
  const where = say("position", { ...place(start), left: run.stonesToGo });
  speak(`${news} ${say(`frog-${facing ?? ""}`)}. ${where} ${open.length ? say("options", { jumps: open.join(", ") }) : ""}`);
}
