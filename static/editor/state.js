// The one state of the solver page, and the one door through which it changes.
// The address, the undo list and all that the page shows are drawn from it.
//
//   rows            the board, as # and .; the frog's cell is a stone whatever this says
//   row, col, dir   the frog's fields, as typed
//   order, time     the options, as typed
//   asked           the question, as in a link: "solve=1", "hint=3", or "" for none
//   reply           what the server last said of this puzzle: see reply.js
//   picture         the card with the picture that the board was read from

import { writeAddress } from "../address.js";
import { readQuery, samePuzzle, writeQuery } from "./query.js";
import * as steps from "./steps.js";

export let state = null;
let draw = null;

/** Another puzzle is a step to undo. `asPage` makes an entry in the history. One `gesture` is one step. */
export function change(changes, { asPage = false, gesture = null } = {}) {
  const isEdit = !samePuzzle(state, { ...state, ...changes });
  const asked = changes.asked ?? (isEdit ? "" : state.asked);
  // An answer stays until the next one for its puzzle comes, so that no button goes from under a finger.
  const next = { ...state, asked, reply: asked && !isEdit ? state.reply : null, ...changes };
  const isNewPage = asPage && writeQuery(next) !== writeQuery(state);
  settle(isEdit ? steps.add(next, gesture) : steps.amend(next), isNewPage ? "pushState" : "replaceState");
}

export const undo = () => steps.canMove(-1) && settle(steps.move(-1));
export const redo = () => steps.canMove(1) && settle(steps.move(1));

function settle(next, method, address = `?${writeQuery(next)}`) {
  state = next;
  writeAddress(address, writeQuery(state), method);
  draw();
}

/** The address stays as it was typed, since it may be a damaged link. */
const arrive = (linked, isReturn) => settle(steps.arrive(linked, isReturn), "replaceState", location.href);

/** `first` is the page's link as the server read it. Each entry in the history carries its own query. */
export function open(first, drawPage) {
  draw = drawPage;
  steps.load();
  arrive(first, performance.getEntriesByType("navigation")[0]?.type === "back_forward");
  const goBack = () => (typeof history.state === "string" ? arrive(readQuery(history.state), true) : location.reload());
  addEventListener("popstate", goBack);
  addEventListener("pageshow", ({ persisted }) => persisted && (steps.load(), goBack()));
}
