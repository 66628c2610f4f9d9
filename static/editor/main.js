// The solver page. Everything here adds to a form that works without it.

import "../clipboard.js";
import { byId, say, toast } from "../messages.js";
import { drawFrog, pointAt } from "../pond.js";
import { afterEdit, commit, edit, redo, remember, undo } from "./edits.js";
import { form, frogCell, query, readDraft, setTabStop } from "./form.js";
import "./importing.js";
import * as player from "./player.js";
import { cancel, refreshExports, submit, visit } from "./requests.js";
import { moveSide } from "./sides.js";

const onClick = (id, action) => byId(id).addEventListener("click", action);

// Editing

form.addEventListener("input", ({ target }) => (target.closest("#options") ? afterEdit() : commit()));
form.addEventListener("edit", () => {
  cancel();
  player.unload();
  pointAt(null);
  refreshExports();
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
addEventListener("popstate", () => visit(location.href));
onClick("cancel", () => {
  cancel();
  toast(say("cancelled"));
});

for (const type of ["pointerover", "focusin"]) {
  form.addEventListener(type, ({ target }) => {
    pointAt(target.matches(".fixes [data-cell]") && player.readCell(target.dataset.cell));
  });
}

// Boards out

byId("export").addEventListener("toggle", refreshExports);

onClick("print-answer", async () => {
  if (!byId("moves")) await visit(`?${query()}&solve=1`);
  if (byId("moves")) print();
});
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
