// Steps through the route or the hints on show: the frog hops, and the stones sink.

import { byId, place, say, speak } from "../messages.js";
import { drawFrog, elementAt, reveal } from "../pond.js";
import { heading, same } from "../rules.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { jumpsByHint, showHint } from "./hints.js";
import { takeUpRoute } from "./route.js";
import { shownKind, shownReply } from "./state.js";

const PACE = 700; // ms a jump
const READING_PACE = 4000; // ms a hint with a sentence
let [route, items, markRoute] = [[], [], null];
let jumpsByStep = []; // a step is a jump or a hint, and a hint may make any number of jumps

export const readCell = (text) => text.split(",").map(Number);

const stepper = new Stepper({ show, pace: () => (document.querySelector(".pencil") ? READING_PACE : PACE), pastTheEnd: () => shownReply()?.hasMoreHints && byId("hint").click() });

/** Takes up the jumps or the hints that the page now has. Unless told which `step`, hints open on the latest one. */
export function load(step) {
  const list = document.querySelector(".jumps");
  const hasHints = shownKind() === "hints";
  items = list ? [...list.querySelectorAll("li")] : [];
  if (items.length) {
    route = [list.dataset.start, ...items.map((item) => item.dataset.cell)].map(readCell);
    markRoute = takeUpRoute();
    list.addEventListener("scroll", () => list.classList.add("whole"), { once: true });
  } else if (hasHints) {
    route = JSON.parse(byId("deductions").dataset.start);
  } else {
    return;
  }
  jumpsByStep = hasHints ? jumpsByHint() : [...route.keys()];
  stepper.last = jumpsByStep.length - 1;
  stepper.go(step ?? (hasHints ? stepper.last : 0));
}

/** Gives the step that was on show. */
export function unload() {
  const { at } = stepper;
  stepper.pause();
  sinkOnly([]);
  [route, items, jumpsByStep, stepper.at, stepper.last] = [[], [], [], 0, 0];
  return at;
}

function show(step, stepBefore) {
  if (!jumpsByStep.length) return;
  const [at, before] = [step, stepBefore].map((one) => Math.max(0, jumpsByStep[one]));
  const isStartKnown = jumpsByStep[step] >= 0;
  sinkOnly(route.slice(0, at));
  items[before - 1]?.removeAttribute("aria-current");
  items[at - 1]?.setAttribute("aria-current", "step");
  const hasWholeRoute = shownKind() !== "hints"; // a hint does not give the first jump away
  const facing = at ? heading(route[at - 1], route[at]) : byId("dir").value || (hasWholeRoute && heading(...route));
  drawFrog(isStartKnown ? route[at] : null, facing, at > before ? route[at - 1] : null);
  const jump = { number: at, total: byId("strip")?.dataset.total, jump: items[at - 1]?.textContent };
  if (!isStartKnown) byId("present").textContent = "";
  else if (shownKind() === "closest") byId("present").textContent = say("at-closest", jump);
  else byId("present").textContent = at ? say("at-jump", jump) : say("at-start", place(route[0]));
  if (shownReply()?.hasMoreHints) byId("next").setAttribute("aria-disabled", false);
  if (items.length) markRoute(at, before);
  if (isStartKnown) reveal(elementAt(route[at]), byId("frame"), 60);
  if (shownKind() === "hints") showHint(step, at);
  const texts = ["reasons", "marked", "present"].map((id) => byId(id)?.textContent);
  if (step !== stepBefore) speak(texts.filter(Boolean).join(" "));
}

/** How many jumps of a solution the person has seen made. */
export const reached = () => (shownKind() === "solution" ? stepper.at : 0);

const goToLanding = (jump) => stepper.go(jumpsByStep.findIndex((made) => made >= jump));

/** The jump on show, of any kind of route, or the hint. */
export const presentJump = () => stepper.at;

export const goToJump = (jump) => stepper.go(jump);

/** Goes to the jump that lands on a cell. Says whether there is one. */
export function goTo(cell) {
  const step = route.findIndex((stone) => same(stone, cell));
  if (step >= 0) goToLanding(step);
  return step >= 0;
}

addEventListener("click", ({ target }) => {
  const control = target.closest(".jumps li");
  if (control) goToLanding(items.indexOf(control) + 1);
});
