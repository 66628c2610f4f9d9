// The sheet page. Only Print and Copy need this script.

import "../clipboard.js";
import { byId } from "../messages.js";

byId("print")?.addEventListener("click", () => print());
byId("sheet-form").addEventListener("submit", () => {
  byId("busy").hidden = false;
});
addEventListener("pageshow", () => {
  byId("busy").hidden = true;
});

// What is printed or copied has the title that the field shows.
byId("title").addEventListener("input", ({ target }) => {
  const title = target.value || target.placeholder;
  for (const heading of document.querySelectorAll(".leaf h2")) {
    heading.textContent = title + (heading.dataset.ending ?? "");
  }
  if (!byId("sheet-link")) return;
  const link = new URL(byId("sheet-link").value);
  link.searchParams.set("title", target.value);
  byId("sheet-link").value = link;
});
