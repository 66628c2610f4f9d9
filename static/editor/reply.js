// Draws what the server has said: the parts of its page that have `data-part`, and the picture.
//
// A reply is { page, to, jump }: the page, the question that it answers, and where the person had stepped to in it.

import { byId, say, speak } from "../messages.js";
import { drawFrog, elementAt, pointAt } from "../pond.js";
import { form } from "./form.js";
import * as player from "./player.js";
import { frogOf, readQuery } from "./query.js";
import { state } from "./state.js";

export const BREATH = 20; // ms between the steps of showing a vast answer, which together would block the page
let [shown, loading] = [null, null];

/** The state of a page from the server. */
export function readPage(page) {
  const linked = readQuery(page.getElementById("puzzle").dataset.query);
  const to = { asked: linked.asked, order: linked.order };
  const card = page.querySelector("#picture section");
  return { ...linked, reply: { page, to }, picture: card && Object.assign(card, { view: page.getElementById("view").src }) };
}

export function drawReply() {
  if (shown && shown === state.reply) return;
  clearTimeout(loading);
  if (shown) shown.jump = player.unload();
  shown = state.reply;
  const page = shown?.page;
  for (const part of form.querySelectorAll("[data-part]")) {
    part.replaceChildren(...(page?.getElementById(part.id).cloneNode(true).childNodes ?? []));
  }
  byId("board").classList.toggle("routed", Boolean(page?.querySelector(".routed")));
  document.title = page?.title ?? form.dataset.title;
  showRefusals(page);
  describeCells(page);
  pointAt(null);
  drawFrog(frogOf(state), state.dir);
  if (shown && !byId("board").matches(".vast")) player.load(shown.jump);
  else if (shown) loading = setTimeout(player.load, BREATH, shown.jump);
}

/** The picture lies under the board for as long as the board has the size that the picture gave it. */
export function drawPicture(card = state.picture ?? null) {
  if (card !== byId("picture").firstElementChild) byId("picture").replaceChildren(card ?? "");
  for (const cell of byId("cells").querySelectorAll(".doubted")) cell.classList.remove("doubted");
  byId("view").hidden = card?.dataset.size !== byId("drawn").value;
  if (byId("view").hidden) return;
  if (byId("view").src !== card.view) byId("view").src = card.view;
  for (const cell of JSON.parse(card.dataset.doubts)) elementAt(cell).classList.add("doubted");
  card.querySelector("[data-note=no_facing]")?.toggleAttribute("hidden", Boolean(state.dir));
}

/** A refused field shows what was sent, and a refused size lasts only as long as its message. */
function showRefusals(page) {
  for (const field of byId("size").querySelectorAll("[aria-invalid]")) field.value = byId("board").dataset[field.id];
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const { id, value } of page?.querySelectorAll("[aria-invalid]") ?? []) {
    byId(id).value = value;
    byId(id).setAttribute("aria-invalid", true);
  }
}

/** Tells screen readers what the drawing shows. */
function describeCells(page) {
  const [described, frog] = ["#cells [aria-description]", frogOf(state)];
  for (const box of form.querySelectorAll(described)) box.removeAttribute("aria-description");
  if (frog) elementAt(frog).setAttribute("aria-description", say(`frog-${state.dir}`));
  for (const box of page?.querySelectorAll(described) ?? []) {
    elementAt(box.value.split(",").map((n) => n - 1)).setAttribute("aria-description", box.getAttribute("aria-description"));
  }
}

/** Leads the focus and the screen reader to what is new. Only an error moves the page. */
export function guide(focused) {
  const [error, headline] = [form.querySelector(".error"), byId("headline")];
  const kept = focused.isConnected ? focused : byId(focused.id);
  error?.closest("details")?.setAttribute("open", "");
  const staysPut = kept && !kept.matches(headline ? "body, #solve, #cells *, #start *" : "body");
  (form.querySelector("[aria-invalid]") ?? (staysPut ? kept : headline) ?? byId("solve")).focus({ preventScroll: true });
  error?.scrollIntoView({ block: "nearest" });
  const news = headline ? "#headline, #answer > p:first-of-type, #hints li:last-child, .lines li:has([aria-current=true])" : "#picture :is(h2, .note)";
  speak([...form.querySelectorAll(`.error, #verdict .note, ${news}`)].map((part) => part.textContent.trim()).join(". ") || say("loaded"));
}
