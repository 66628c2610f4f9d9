// The ways back to what was asked about the puzzle, once it is no longer on show.

import { writeFragment } from "../game/brought.js";
import { byId, say } from "../messages.js";
import { recall } from "./asked.js";
import { ask } from "./requests.js";
import { shownKind, state } from "./state.js";

/** @returns {string} The question for the hints taken, or else for an answer put aside, or "". */
function questionAside() {
  const { question, hints } = recall(state);
  if (hints) return shownKind() === "hints" ? "" : hints;
  return state.asked ? "" : question;
}

/** Shows again what was put aside. */
export function resume() {
  ask({ asked: questionAside() });
}

/** Offers the way back, and gives "Try it" the hints taken. Call it after the links are drawn. */
export function drawResuming() {
  const { hints, marks } = recall(state);
  byId("resume").hidden = !questionAside();
  byId("resume").textContent = say(hints ? "back-to-hints" : "back-to-answer");
  byId("try-it").hash = writeFragment(marks);
}
