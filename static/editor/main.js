// The solver page. Everything here adds to a form that works without it.

import "../clipboard.js";
import { byId, say, toast } from "../messages.js";
import { drawFrog, pointAt } from "../pond.js";
import { afterEdit, afterOption, clearErrors, commit, commitStart, edit, redo, remember, takeFrogOff, undo } from "./edits.js";
import { form, frogCell, query, readDraft, setTabStop } from "./form.js";
import "./keys.js";
import "./slips.js";
import "./importing.js";
import * as player from "./player.js";
import { cancel, giveUp, goBack, refreshExports, submit, visit } from "./requests.js";
import { moveSide } from "./sides.js";

const opened = readDraft(); // for the entry in the history that this page began with
const onClick = (id, action) => byId(id).addEventListener("click", action);

// Editing

form.addEventListener("input", ({ target }) => {
  clearErrors(target.closest("[data-part]") ?? target);
  if (target.closest("#options")) afterOption();
  else if (target.matches("#row, #col")) commitStart();
  else commit(target.name === "stone");
});
form.addEventListener("click", ({ target }) => {
  if (target.id !== "edit") return;
  afterEdit();
  byId("cells").querySelector("[tabindex='0']").focus({ preventScroll: true });
});
form.addEventListener("edit", () => {
  cancel();
  player.unload();
  pointAt(null);
  refreshExports();
});

onClick("take-off", () => {
  takeFrogOff();
  byId("solve").focus({ preventScroll: true });
});
onClick("undo", undo);
onClick("redo", redo);
onClick("clear", () => {
  edit({ rows: readDraft().rows.map((row) => row.replaceAll("#", ".")), row: "", col: "", dir: "" });
});
for (const button of form.querySelectorAll("[data-side]")) {
  button.addEventListener("click", () => moveSide(button.dataset.side, Number(button.dataset.by)));
}

// Asking the server

form.addEventListener("submit", (event) => {
  const action = event.submitter?.value;
  if (action === "play") return; // another page
  event.preventDefault();
  submit(action);
});
form.addEventListener("click", (event) => {
  const link = event.target.closest("[data-visit]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.href);
});
form.addEventListener("reply", player.load);
addEventListener("popstate", ({ state }) => goBack(state ?? opened));
addEventListener("pageshow", ({ persisted }) => persisted && remember());
onClick("cancel", () => {
  giveUp();
  toast(say("cancelled"));
});

for (const type of ["pointerover", "focusin"]) {
  form.addEventListener(type, ({ target }) => {
    pointAt(target.matches(".fixes [data-cell]") && player.readCell(target.dataset.cell));
  });
}

// Boards out

byId("export").addEventListener("toggle", refreshExports);

async function withSolution(action) {
  if (!byId("moves")) await visit(`?${query()}&solve=1`);
  if (byId("moves")) action();
}

onClick("answer-picture", (event) => {
  if (byId("moves")) return;
  event.preventDefault();
  withSolution(() => byId("answer-picture").click());
});
onClick("print-answer", () => withSolution(print));
onClick("print-board", () => {
  form.classList.add("board-only");
  print();
});
addEventListener("beforeprint", () => {
  player.rewind();
  if (form.matches(".board-only")) drawFrog(frogCell(), byId("dir").value);
});
addEventListener("afterprint", () => {
  form.classList.remove("board-only");
  player.rewind();
});

// The other language opens on the board as it is now.
for (const link of document.querySelectorAll("[hreflang]")) {
  link.addEventListener("click", () => {
    const address = new URLSearchParams(location.search || query());
    address.set("lang", link.hreflang);
    link.search = String(address).replaceAll("%2F", "/");
  });
}

form.autocomplete = "off"; // the address holds the board, so the browser need not restore it
remember();
setTabStop();
player.load();
