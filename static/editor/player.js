// Steps through the route on show: the frog hops, and the stones sink.

import { byId, place, say, speak } from "../messages.js";
import { drawFrog, elementAt, reveal } from "../pond.js";
import { heading, same } from "../rules.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { takeUpRoute } from "./route.js";
import { shownKind } from "./state.js";

const PACE = 700; // ms a jump
let [route, items, markRoute] = [[], [], null];

export const readCell = (text) => text.split(",").map(Number);

const stepper = new Stepper({ show, pace: () => PACE });

/** Takes up the jumps that the page now has. */
export function load(step) {
  const list = document.querySelector(".jumps");
  items = list ? [...list.querySelectorAll("li")] : [];
  if (!items.length) return;
  route = [list.dataset.start, ...items.map((item) => item.dataset.cell)].map(readCell);
  markRoute = takeUpRoute();
  list.addEventListener("scroll", () => list.classList.add("whole"), { once: true });
  stepper.last = items.length;
  stepper.go(step ?? 0);
}

/** Gives the step that was on show. */
export function unload() {
  const { at } = stepper;
  stepper.pause();
  sinkOnly([]);
  [route, items, stepper.at, stepper.last] = [[], [], 0, 0];
  return at;
}

function show(at, before) {
  if (!items.length) return;
  sinkOnly(route.slice(0, at));
  items[before - 1]?.removeAttribute("aria-current");
  items[at - 1]?.setAttribute("aria-current", "step");
  const facing = at ? heading(route[at - 1], route[at]) : byId("dir").value || heading(...route);
  drawFrog(route[at], facing, at > before ? route[at - 1] : null);
  const jump = { number: at, total: byId("strip").dataset.total, jump: items[at - 1]?.textContent };
  if (shownKind() === "closest") byId("present").textContent = say("at-closest", jump);
  else byId("present").textContent = at ? say("at-jump", jump) : say("at-start", place(route[0]));
  markRoute(at, before);
  reveal(elementAt(route[at]), byId("frame"), 60);
  if (at !== before) speak(byId("present").textContent);
}

/** How many jumps of a solution the person has seen made. */
export const reached = () => (shownKind() === "solution" ? stepper.at : 0);

/** The jump on show, of any kind of route. */
export const presentJump = () => stepper.at;

export const goToJump = (jump) => stepper.go(jump);

/** Goes to the jump that lands on a cell. Says whether there is one. */
export function goTo(cell) {
  const step = route.findIndex((stone) => same(stone, cell));
  if (step >= 0) stepper.go(step);
  return step >= 0;
}

addEventListener("click", ({ target }) => {
  const control = target.closest(".jumps li");
  if (control) stepper.go(items.indexOf(control) + 1);
});
