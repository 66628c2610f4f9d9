// Exports and printing: the text formats, the picture with the answer, and paper.

import { byId } from "../messages.js";
import { drawFrog } from "../pond.js";
import { form } from "./form.js";
import { rewind } from "./player.js";
import { frogOf, writeQuery } from "./query.js";
import { ask, fetchPage } from "./requests.js";
import { state } from "./state.js";

let exportedQuery = null; // the query of the board that the exports are for

/**
 * Fetches the board's text formats from the server, if their section is open and they are out of
 * date. If the request fails the fields stay empty, and the next call tries again.
 */
export async function drawExports() {
  const query = writeQuery({ ...state, order: "", time: "", asked: "" });
  if (!byId("export").open || query === exportedQuery) return;
  exportedQuery = query;
  for (const field of byId("exports").querySelectorAll("[readonly]")) field.value = "";
  const page = await fetchPage(`?${query}`);
  if (query !== exportedQuery) return; // the board has changed meanwhile
  if (!page) {
    exportedQuery = null;
    return;
  }
  for (const { id, value } of page.querySelectorAll("#exports [readonly]")) byId(id).value = value;
}

/**
 * Solves the puzzle unless a solution is on show, and then acts.
 * @param {() => void} action Not called if no solution comes.
 */
async function withSolution(action) {
  if (!byId("moves")) await ask({ asked: "solve=1" });
  if (byId("moves")) action();
}

byId("export").addEventListener("toggle", drawExports);
byId("answer-picture").addEventListener("click", (event) => {
  if (byId("moves")) return;
  event.preventDefault();
  withSolution(() => byId("answer-picture").click());
});
byId("print-answer").addEventListener("click", () => withSolution(print));
byId("print-board").addEventListener("click", () => {
  form.classList.add("board-only");
  print();
});
addEventListener("beforeprint", () => {
  rewind();
  if (form.matches(".board-only")) drawFrog(frogOf(state), state.dir);
});
addEventListener("afterprint", () => {
  form.classList.remove("board-only");
  rewind();
});
