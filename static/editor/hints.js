// Shows one of the hints given so far: its headline, its sentence and its pencil marks.
// A link's `hint=N` gives N jumps outright, and each counts as a hint with no sentence. The
// deductions of `deduce=N` follow them. Hints count from 1, and 0 is the puzzle before any.

import { byId, say } from "../messages.js";
import { reveal } from "../pond.js";
import { askedFor } from "./query.js";

const MARGIN_PX = 30; // round the marked stones, on a board that scrolls

/**
 * @param {{asked: string}} question
 * @returns {boolean} Whether it asks for hints.
 */
export function asksForHints(question) {
  return askedFor(question, "hint") > 0 || askedFor(question, "deduce") > 0;
}

/**
 * @param {{asked: string}} question
 * @param {number} [jumpsSeen] Where to begin, if it asks for no hints yet.
 * @returns {string} The question for one hint more, on the same route.
 */
export function oneMoreHint(question, jumpsSeen = 0) {
  const jumps = asksForHints(question) ? askedFor(question, "hint") : jumpsSeen;
  const route = askedFor(question, "route");
  const query = new URLSearchParams();
  if (jumps > 0) query.set("hint", jumps);
  query.set("deduce", askedFor(question, "deduce") + 1);
  if (route > 1) query.set("route", route);
  return String(query);
}

/**
 * @returns {number[]} For each hint from 0, how many jumps the frog has made once it is given.
 *   That is -1 while a free start is unknown.
 */
export function jumpsByHint() {
  const { dataset, children } = byId("deductions");
  const outright = Array.from({ length: Number(dataset.after) }, (_, index) => index + 1);
  const deduced = [...children].map((deduction) => Number(deduction.dataset.jumps));
  return [Number(dataset.jumps), ...outright, ...deduced];
}

/**
 * Shows a hint, and hides what later ones have drawn.
 * @param {number} number Of the hint.
 * @param {number} jumps How many the frog has made by then.
 */
export function showHint(number, jumps) {
  const { dataset, children } = byId("deductions");
  const total = Number(dataset.after) + children.length;
  const deductionIndex = number - Number(dataset.after) - 1;
  const deduction = children[deductionIndex];
  byId("headline").textContent = headline(number, total);
  byId("reasons").textContent = deduction?.textContent ?? "";
  byId("marked").textContent = deduction?.dataset.marked ?? "";

  for (const [index, marks] of document.querySelectorAll(".pencil > g").entries()) {
    marks.classList.toggle("shown", index === deductionIndex);
    marks.classList.toggle("ahead", index > deductionIndex);
  }
  for (const text of document.querySelectorAll(".numbers text")) {
    text.classList.toggle("ahead", Number(text.textContent) > jumps);
  }
  document.querySelector(".arrows:not(.past, .present)")?.classList.add("ahead");
  const rings = document.querySelector(".pencil .shown .marked");
  if (rings) reveal(rings, byId("frame"), MARGIN_PX);
}

/**
 * @param {number} number Of the hint on show.
 * @param {number} total How many have been given.
 * @returns {string}
 */
function headline(number, total) {
  if (number === 0) return say("before-hints");
  return say(number === total ? "latest-hint" : "earlier-hint", { number, total });
}
