// Exports and printing: the text formats, the picture with the answer, and paper.

import { byId } from "../messages.js";
import { drawFrog } from "../pond.js";
import { form } from "./form.js";
import { printSolution } from "./printing.js";
import { frogOf, writeQuery } from "./query.js";
import { ask, fetchPage } from "./requests.js";
import { shownKind, state } from "./state.js";

// The fields that hold the board in a format that only the server can write.
const FORMAT_FIELDS = ":is(#exports, #local-link) [readonly]:not([data-link])";

const localCard = byId("local-link"); // null if other people can open our links
let exportedQuery = null; // the query of the board that the exports are for

/**
 * Fetches the board's text formats from the server, if they are on show and out of date.
 * If the request fails the fields stay empty, and the next call tries again.
 */
export async function drawExports() {
  const query = writeQuery({ ...state, order: "", time: "", asked: "" });
  const isOnShow = byId("export").open || (localCard && !localCard.hidden);
  if (!isOnShow || query === exportedQuery) return;
  exportedQuery = query;
  for (const field of form.querySelectorAll(FORMAT_FIELDS)) field.value = "";
  const page = await fetchPage(`?${query}`);
  if (query !== exportedQuery) return; // the board has changed meanwhile
  if (!page) {
    exportedQuery = null;
    return;
  }
  for (const { id, value } of page.querySelectorAll(FORMAT_FIELDS)) byId(id).value = value;
}

/**
 * Shows one kind of export, and hides the others.
 * @param {string} kind A value of the Export menu.
 */
function chooseExport(kind) {
  byId("export-menu").value = kind;
  for (const panel of form.querySelectorAll("[data-export]")) {
    panel.classList.toggle("chosen", panel.dataset.export === kind);
  }
}

/** Says that the link is for this computer only, and offers what a friend can use. */
function openLocalCard() {
  localCard.hidden = false;
  byId("local-link-title").focus({ preventScroll: true });
  drawExports();
}

/** Hides the card. If it had the focus, that goes back to "Copy link". */
function closeLocalCard() {
  if (localCard.contains(document.activeElement)) byId("copy-link").focus({ preventScroll: true });
  localCard.hidden = true;
}

if (localCard) {
  byId("copy-link").addEventListener("click", openLocalCard);
  byId("local-link-close").addEventListener("click", closeLocalCard);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") closeLocalCard();
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!localCard.contains(target)) closeLocalCard();
  });
}

byId("export").addEventListener("toggle", drawExports);
byId("export-menu").addEventListener("change", ({ target }) => chooseExport(target.value));
byId("exports").addEventListener("copyblocked", ({ target }) => {
  chooseExport(target.closest("[data-export]").dataset.export); // so that it can be copied by hand
});
byId("answer-picture").addEventListener("click", async (event) => {
  if (["solution", "hints"].includes(shownKind())) return;
  event.preventDefault(); // solve first, since there may be no answer to download
  await ask({ asked: "solve=1" });
  if (shownKind() === "solution") byId("answer-picture").click();
});
byId("print-answer").addEventListener("click", printSolution);
byId("print-board").addEventListener("click", () => {
  form.classList.add("board-only");
  print();
});
addEventListener("beforeprint", () => {
  if (form.matches(".board-only")) drawFrog(frogOf(state), state.dir);
});
addEventListener("afterprint", () => form.classList.remove("board-only"));
