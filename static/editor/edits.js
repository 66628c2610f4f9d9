// What follows each change to the form: undo history, the address bar, and links that hold the board.

import { writeAddress } from "../address.js";
import { byId } from "../messages.js";
import { form, query, readDraft, showFrog, takeBackStone, writeDraft } from "./form.js";
import { keepHistory, keptHistory } from "./kept.js";

export const QUESTIONS = ["solve", "hint", "route", "count", "starts", "unique"];
const UNDO_DEPTH = 500;
const kept = keptHistory();
const [past, future] = [kept?.past ?? [], kept?.future ?? []];
let present = kept?.present ?? JSON.stringify(readDraft());

/** Ends a gesture. If it changed the puzzle, the answer goes and the form fires `edit`. */
export function commit(onBoard = false) {
  if (remember()) afterEdit(onBoard);
}

/** Follows a change to the start fields. With no start, a facing would be a puzzle that nobody meant. */
export function commitStart() {
  const [before, now] = [JSON.parse(present), readDraft()];
  if ((before.row || before.col) && !now.row && !now.col) byId("dir").value = "";
  takeBackStone();
  commit();
}

export function takeFrogOff() {
  for (const name of ["row", "col", "dir"]) byId(name).value = "";
  commitStart();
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
  const { rows, row, col } = JSON.parse(present);
  const isEmpty = !rows.join("").includes("#") && !(row && col);
  byId("undo").setAttribute("aria-disabled", !past.length);
  byId("redo").setAttribute("aria-disabled", !future.length);
  byId("later-tools").classList.toggle("idle", isEmpty && !past.length && !future.length);
  byId("invitation").hidden = !isEmpty;
  byId("take-off").hidden = !(row || col);
  keepHistory(past, present, future);
}

export function afterEdit(onBoard = false) {
  clearAnswer(onBoard);
  setAddress(`?${query()}`);
  updateLinks();
}

export function clearAnswer(onBoard = false) {
  form.dispatchEvent(new CustomEvent("edit", { detail: onBoard }));
  for (const id of ["marks", "signs", "verdict", "outcome", "following"]) byId(id).replaceChildren();
  byId("board").classList.remove("routed");
  clearErrors(form);
  document.title = document.title.replace(/^.*·/, `${document.querySelector("nav a").textContent} ·`);
  showFrog();
}

/** A message goes when what it was about may have changed. */
export function clearErrors(part) {
  if (part === form && form.querySelector("#size [aria-invalid]")) [byId("rows").value, byId("cols").value] = byId("drawn").value.split(",");
  for (const error of part.querySelectorAll(".error")) error.remove();
  for (const field of part.querySelectorAll("[aria-invalid]")) {
    for (const name of ["aria-invalid", "aria-describedby"]) field.removeAttribute(name);
  }
}

/** The options are no part of the puzzle, so the answer stays, and the address goes on asking for it. */
export function afterOption() {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => QUESTIONS.includes(name));
  setAddress(`?${[query(), ...asked.map((field) => field.join("="))].join("&")}`);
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

/** The draft goes into the history too, so that Back needs no server. */
export const setAddress = (url, method) => writeAddress(url, readDraft(), method);
