// The game's part in every other page. It leads the header's Game back to the run that the page's
// puzzle belongs to, and notes when an answer is on show.

import { noteHelp } from "./help.js";
import { runWithLevel } from "./keeping.js";

const ANSWERS = "#moves, #reasons, #listing"; // a solution, a hint, or the search step by step

const gameLink = document.getElementById("to-game");
// Each page keeps its present puzzle in the query of the header's other links.
const puzzleLink = document.querySelector("header a[data-link]");

let notedQuery = null; // so that an answer is noted once, and not at each step through it

function pointGameLink() {
  gameLink.search = runWithLevel(puzzleLink.search)?.id ?? puzzleLink.search;
}

function noteAnswer() {
  const query = document.querySelector(ANSWERS) ? puzzleLink.search : null;
  if (query && query !== notedQuery) noteHelp(query);
  notedQuery = query;
}

function update() {
  pointGameLink();
  noteAnswer();
}

new MutationObserver(update).observe(puzzleLink, { attributeFilter: ["href"] });
new MutationObserver(noteAnswer).observe(document.body, { childList: true, subtree: true });
for (const type of ["pageshow", "focus"]) addEventListener(type, update);
update();
