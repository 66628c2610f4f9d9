// Steps through the route on show: the frog hops, and the stones sink.

import { byId, place, say, speak } from "../messages.js";
import { drawFrog, elementAt, reveal } from "../pond.js";
import { heading } from "../rules.js";

const PACE = 700; // ms a jump
let [route, items, at, timer] = [[], [], 0, null];

export const readCell = (text) => text.split(",").map(Number);

/** Takes up the list of jumps that the page now has. Hints open on the latest one. */
export function load() {
  const list = document.querySelector(".jumps");
  items = list ? [...list.querySelectorAll("li")] : [];
  route = list ? [list.dataset.start, ...items.map((item) => item.dataset.cell)].map(readCell) : [];
  at = 0;
  pause();
  if (items.length) go(byId("hints") ? items.length : 0, false);
}

export function unload() {
  pause();
  for (const cell of route.slice(0, at)) elementAt(cell)?.classList.remove("sunk");
  [route, items, at] = [[], [], 0];
}

function go(step, aloud = true) {
  if (step > items.length) return byId("next-hint")?.click();
  if (step < 0 || !items.length) return;
  const layers = [...document.querySelector(".route").children];
  for (let n = Math.max(0, Math.min(at, step) - 1); n < Math.max(at, step); n++) {
    elementAt(route[n]).classList.toggle("sunk", n < step);
    items[n].ariaCurrent = n === step - 1 ? "step" : null;
    for (const { children } of layers) {
      children[n].classList.toggle("past", n < step - 1);
      children[n].classList.toggle("present", n === step - 1);
    }
  }
  const facing = step ? heading(route[step - 1], route[step]) : byId("dir").value;
  drawFrog(route[step], facing, step && step > at ? route[step - 1] : null);
  at = step;
  const { total } = items[0].closest(".jumps").dataset;
  byId("present").textContent = at
    ? say("at-jump", { number: at, total, jump: items[at - 1].textContent })
    : say("at-start", place(route[0]));
  byId("back").setAttribute("aria-disabled", !at);
  byId("next").setAttribute("aria-disabled", at === items.length && !byId("next-hint"));
  reveal(elementAt(route[at]), byId("frame"), 60);
  reveal(items[Math.max(0, at - 1)], items[0].closest(".jumps"));
  if (aloud) speak(byId("present").textContent);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play")?.replaceChildren(say("play"));
}

function playOrPause() {
  if (timer) return pause();
  const advance = () => {
    go(at === items.length ? 0 : at + 1);
    if (at === items.length) pause();
  };
  byId("play").replaceChildren(say("pause"));
  timer = setInterval(advance, PACE);
  advance();
}

function step(to) {
  pause();
  go(to);
}

export const rewind = () => step(0);

addEventListener("click", ({ target }) => {
  const control = target.closest("#back, #play, #next, .jumps li");
  if (control?.id === "play") playOrPause();
  else if (control) step({ back: at - 1, next: at + 1 }[control.id] ?? items.indexOf(control) + 1);
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!items.length || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input, select, textarea")) return;
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: items.length }[key];
  if (to !== undefined) step(to);
  else if (key === " " && !target.matches("button, summary")) playOrPause();
  else return;
  event.preventDefault();
});
