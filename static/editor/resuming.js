// The ways back to what was asked about the puzzle, once it is no longer on show.

import { writeFragment } from "../game/brought.js";
import { byId, say } from "../messages.js";
import { recall } from "./asked.js";
import { asksForHints } from "./hints.js";
import { whichRoute } from "./query.js";
import { change, state } from "./state.js";

/** @returns {string} The question for the hints taken, or else for the last answer, or "". */
function questionAside() {
  const { question, hints } = recall(state);
  return hints || question;
}

/** @returns {string} What a question needs to stay on the route that the hints on show lead along. */
export function routeOfHints() {
  return asksForHints(state) ? whichRoute(state) : "";
}

/** Shows again what was put aside. An answer that is remembered comes back at its place. */
export function resume() {
  change({ asked: questionAside() }, { asPage: true });
}

/**
 * Offers the way back while nothing is asked, and gives "Try it" the hints taken.
 * Call it after the links are drawn.
 */
export function drawResuming() {
  const { hints, marks } = recall(state);
  byId("resume").hidden = Boolean(state.asked) || !questionAside();
  byId("resume").textContent = say(hints ? "back-to-hints" : "back-to-answer");
  byId("try-it").hash = writeFragment(marks);
}

// "Try it" appears where Edit was, and would take the second half of a double click.
byId("try-it").addEventListener("click", (event) => {
  if (event.detail > 1) event.preventDefault();
});
