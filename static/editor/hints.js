// What Hint, Show jump and Previous ask for. web/editor/question.py does the same without scripts.
// A link gives `hint` jumps, then `deduce` hints, and then the presses in `then`, a letter each.

import { byId } from "../messages.js";
import { drawFrog, reveal } from "../pond.js";
import { heading } from "../rules.js";
import { sinkOnly } from "../sinking.js";
import { askedFor, whichRoute } from "./query.js";

export const HINT = "h";
export const JUMP = "j";
const MARGIN_PX = 30; // round the marked stones, on a board that scrolls

/**
 * @param {{asked: string}} question
 * @returns {string} Every press that it asks for, a letter each.
 */
function pressesOf(question) {
  const then = new URLSearchParams(question.asked).get("then") ?? "";
  return JUMP.repeat(askedFor(question, "hint")) + HINT.repeat(askedFor(question, "deduce")) + then;
}

/**
 * @param {string} presses
 * @param {string} route Which route the hints lead along, as `whichRoute` writes it.
 * @returns {string} The question that asks for them.
 */
function questionFor(presses, route) {
  const [, jumps, hints, then] = presses.match(`^(${JUMP}*)(${HINT}*)(.*)`);
  const query = new URLSearchParams();
  if (jumps) query.set("hint", jumps.length);
  if (hints) query.set("deduce", hints.length);
  if (then) query.set("then", then);
  return `${query}${route}`;
}

/**
 * @param {{asked: string}} question
 * @returns {boolean} Whether it asks for hints.
 */
export function asksForHints(question) {
  return pressesOf(question) !== "";
}

/**
 * @param {{asked: string}} question
 * @param {string} press HINT or JUMP.
 * @param {number} [jumpsSeen] Where to begin, if it asks for no hints yet.
 * @returns {string} The question for one press more, on the same route.
 */
export function oneMore(question, press, jumpsSeen = 0) {
  const presses = pressesOf(question) || JUMP.repeat(jumpsSeen);
  return questionFor(presses + press, whichRoute(question));
}

/**
 * @param {{asked: string}} question One that asks for hints.
 * @returns {string} The question for one press less than have given something, but never for none.
 */
export function oneLess(question) {
  const presses = pressesOf(question).slice(0, Number(byId("hint-card").dataset.count));
  return questionFor(presses.slice(0, -1) || presses, whichRoute(question));
}

/** Puts the frog where the jumps on show leave it, and brings the hint's stones into view. */
export function showPosition() {
  const jumps = JSON.parse(byId("hint-card").dataset.jumps);
  sinkOnly(jumps.slice(0, -1));
  const facing = jumps.length > 1 ? heading(...jumps.slice(-2)) : byId("dir").value;
  if (jumps.length > 0) drawFrog(jumps.at(-1), facing);
  const subject = document.querySelector(".pencil .marked") ?? byId("frog");
  reveal(subject, byId("frame"), MARGIN_PX);
}
