// Draws a run: the level, the clocks, the finish screen and the best times.

import { byId, place, say, speak } from "../messages.js";
import { cellOf, drawFrog, elementAt, pointAt, reveal } from "../pond.js";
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
}

export function showClocks(run) {
  byId("level-clock").textContent = clockText(run.elapsed);
  byId("run-clock").textContent = clockText(run.total);
  byId("helped").hidden = !run.helped;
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
    fillList(byId("splits"), run.times.map((time) => clockText(time, 1)));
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
  for (const stone of byId("cells").querySelectorAll(".stone")) {
    const [row, col] = cellOf(stone);
    stone.disabled = stone.classList.toggle("sunk", rows[row][col] === ".");
    stone.tabIndex = start ? -1 : 0;
    stone.removeAttribute("aria-description");
  }
  drawFrog(start, facing, from);
  pointAt(null);
  showClocks(run);
  byId("undo").setAttribute("aria-disabled", !run.canUndo);
  if (!start) return showMessage(say("choose-start"));
  elementAt(start).setAttribute("aria-description", say(`frog-${facing ?? ""}`));
  reveal(elementAt(start), byId("frame"), 60);
  const open = Object.entries(run.jumps).map(([way, cell]) => `${say(way)} (${say("cell", place(cell))})`);
  if (!run.stonesToGo) showMessage(say("cleared"));
  else showMessage(open.length ? "" : say("stuck"), true);
  const where = say("position", { ...place(start), left: run.stonesToGo });
  speak(`${news} ${say(`frog-${facing ?? ""}`)}. ${where} ${open.length ? say("options", { jumps: open.join(", ") }) : ""}`);
}
