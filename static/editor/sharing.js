// Boards out: the text formats, the picture with the answer, and paper.

import { byId } from "../messages.js";
import { drawFrog } from "../pond.js";
import { form } from "./form.js";
import { rewind } from "./player.js";
import { frogOf, writeQuery } from "./query.js";
import { ask, fetchPage } from "./requests.js";
import { state } from "./state.js";

let exported = null; // the query of the board that the exports are for

/** The text formats are written by the server, so they are fetched while they are on show. */
export async function drawExports() {
  const query = writeQuery({ ...state, order: "", time: "", asked: "" });
  if (!byId("export").open || query === exported) return;
  exported = query;
  for (const field of byId("exports").querySelectorAll("[readonly]")) field.value = "";
  const page = await fetchPage(`?${query}`);
  if (query !== exported) return;
  if (!page) exported = null;
  for (const { id, value } of page?.querySelectorAll("#exports [readonly]") ?? []) byId(id).value = value;
}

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
