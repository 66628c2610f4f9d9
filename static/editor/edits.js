// What follows each change to the form: undo history, the address bar, and links that hold the board.

import { byId } from "../messages.js";
import { form, query, readDraft, showFrog, writeDraft } from "./form.js";

const UNDO_DEPTH = 500;
const [past, future] = [[], []];
let present = JSON.stringify(readDraft());

/** Ends a gesture. If it changed the puzzle, the answer goes and the form fires `edit`. */
export function commit() {
  if (remember()) afterEdit();
}

export function edit(change) {
  writeDraft({ ...readDraft(), ...change });
  commit();
}

/** Makes what the form holds a step to undo. Says whether it had changed. */
export function remember() {
  const draft = JSON.stringify(readDraft());
  const changed = draft !== present;
  if (changed) {
    if (past.push(present) > UNDO_DEPTH) past.shift();
    [present, future.length] = [draft, 0];
  }
  showHistory();
  return changed;
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from, to) {
  if (!from.length) return;
  to.push(present);
  present = from.pop();
  writeDraft(JSON.parse(present));
  showHistory();
  afterEdit();
}

function showHistory() {
  byId("undo").setAttribute("aria-disabled", !past.length);
  byId("redo").setAttribute("aria-disabled", !future.length);
}

export function afterEdit() {
  form.dispatchEvent(new Event("edit"));
  for (const id of ["marks", "outcome", "player", "board-errors"]) byId(id).replaceChildren();
  for (const error of byId("start").querySelectorAll(".error")) error.remove();
  for (const field of byId("start").querySelectorAll("[aria-invalid]")) {
    for (const name of ["aria-invalid", "aria-describedby"]) field.removeAttribute(name);
  }
  document.title = document.title.replace(/^.*·/, `${document.querySelector("nav a").textContent} ·`);
  showFrog();
  setAddress(`?${query()}`);
  updateLinks();
}

/** Fills in each element with `data-link`. Those with the answer keep to the route on show. */
export function updateLinks() {
  const [board, route] = [query(), new URLSearchParams(location.search).get("route")];
  for (const element of form.querySelectorAll("[data-link]")) {
    const link = element.dataset.link.replace("{query}", board);
    const chosen = route > 1 && link.endsWith("&solve=1") ? `&route=${Number(route)}` : "";
    element[element.matches("a") ? "href" : "value"] = link + chosen;
  }
}

let retry;

/** Safari refuses more than 100 changes in 30 seconds, so a refused one is tried again. */
export function setAddress(url, method = "replaceState") {
  clearTimeout(retry);
  try {
    history[method](null, "", url);
  } catch {
    retry = setTimeout(setAddress, 1000, url, method);
  }
}
