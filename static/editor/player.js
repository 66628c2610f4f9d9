// Steps through the route on show: the frog hops, and the stones sink.

import { byId, place, say, speak } from "../messages.js";
import { drawFrog, elementAt, reveal } from "../pond.js";
import { heading, same } from "../rules.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { takeUpRoute } from "./route.js";
import { shownKind, shownReply } from "./state.js";

const PACE = 700; // ms a jump
let [route, items, markRoute] = [[], [], null];

export const readCell = (text) => text.split(",").map(Number);

const stepper = new Stepper({ show, pace: () => PACE, pastTheEnd: () => shownReply()?.hasMoreHints && byId("hint").click() });

/** Takes up the list of jumps that the page now has. Unless told which `jump`, hints open on the latest one. */
export function load(jump) {
  const list = document.querySelector(".jumps");
  items = list ? [...list.querySelectorAll("li")] : [];
  if (!items.length) return;
  route = [list.dataset.start, ...items.map((item) => item.dataset.cell)].map(readCell);
  markRoute = takeUpRoute();
  list.addEventListener("scroll", () => list.classList.add("whole"), { once: true });
  stepper.last = items.length;
  stepper.go(jump ?? (shownKind() === "hints" ? items.length : 0));
}

/** Gives the jump that was on show. */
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
  const list = items[0].closest(".jumps");
  const jump = { number: at, total: list.dataset.total, jump: items[at - 1]?.textContent };
  byId("present").textContent = shownKind() === "closest"
    ? say("at-closest", jump)
    : at ? say("at-jump", jump) : say("at-start", place(route[0]));
  if (shownReply()?.hasMoreHints) byId("next").setAttribute("aria-disabled", false);
  markRoute(at, before);
  reveal(elementAt(route[at]), byId("frame"), 60);
  if (at !== before) speak(byId("present").textContent);
}

/** How many jumps of a true route the person has seen made. */
export const reached = () => (shownKind() === "closest" ? 0 : stepper.at);

/** The jump on show, of any kind of route. */
export const presentJump = () => stepper.at;

export const goToJump = (jump) => stepper.go(jump);

/** Goes to the jump that lands on a cell. Says whether there is one. */
export function goTo(cell) {
  const step = route.findIndex((stone) => same(stone, cell));
  stepper.go(step);
  return step >= 0;
}

addEventListener("click", ({ target }) => {
  const control = target.closest(".jumps li");
  if (control) stepper.go(items.indexOf(control) + 1);
});
