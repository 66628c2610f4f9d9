// The arrow keys, for "Check it". Its Previous and Next are links to the other losing lines.

import { byId } from "../messages.js";

const LINK_BY_KEY = { ArrowLeft: "back", ArrowRight: "next" };

addEventListener("keydown", (event) => {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (hasModifier || event.target.matches("input, select, textarea")) return;
  const link = byId(LINK_BY_KEY[event.key]);
  if (!link?.matches("[data-visit]")) return;
  event.preventDefault();
  link.click();
});
