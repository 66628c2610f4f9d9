// The solver page. Everything here adds to a form that works without it. See state.js.

import "../clipboard.js";
import { byId, say, toast } from "../messages.js";
import { pointAt } from "../pond.js";
import { followSolving } from "./at-once.js";
import { clear, moveSide, setField, takeFrogOff } from "./edits.js";
import { drawForm, form, readForm, typedIn } from "./form.js";
import { drawFrameOffer, openFraming } from "./framing.js";
import { HINT, JUMP } from "./hints.js";
import "./importing.js";
import "./keys.js";
import { drawLock, offerToPlay, unlessLocked } from "./lock.js";
import { setTextAside } from "./paste-box.js";
import { drawPicture, movedPicture } from "./picture.js";
import { readCell } from "./player.js";
import "./proof.js";
import { FIELDS, readQuery, samePuzzle } from "./query.js";
import { drawReply, readPage } from "./reply.js";
import { ask, giveUp, hint, onBoardMeant, previousHint, seekAnswer, submit } from "./requests.js";
import { drawResuming, resume, routeOfHints } from "./resuming.js";
import { drawExports } from "./sharing.js";
import { change, open, redo, startEditing, state } from "./state.js";
import { undo } from "./undoing.js";

const QUESTIONS = { "": "solve=1", count: "solve=1&count=1", starts: "starts=1", unique: "unique=1" }; // by button
let typing = {}; // the gesture of typing one value, which ends when the field has changed

function draw() {
  drawForm();
  drawReply();
  drawLock();
  drawResuming();
  drawPicture();
  drawFrameOffer();
  drawExports();
  followSolving();
  seekAnswer();
}

const CLICKS = {
  "#undo": undo,
  "#redo": redo,
  "#clear": unlessLocked(clear),
  "[data-side]": unlessLocked(({ dataset }) => moveSide(dataset.side, Number(dataset.by))),
  "#take-off": unlessLocked(() => (takeFrogOff(), focus("#solve"))),
  "#dismiss": () => (change({ picture: null }), focus("#solve")),
  "#frame-picture, #frame-refused": openFraming,
  "#edit, #unlock": () => (startEditing(), focus("#cells [tabindex='0']")),
  "#resume": () => (focus("#hint"), resume()),
  "#cancel": () => (giveUp(), toast(say("cancelled"))),
  ".examples a": ({ search }) => (setTextAside(), ask({ ...readQuery(search), picture: null })),
  "[data-visit]": ({ search, dataset }) => ask({ ...readQuery(search), picture: movedPicture(state.picture, ...JSON.parse(dataset.shift ?? "[0, 0]")) }),
};

const focus = (selector) => form.querySelector(selector).focus({ preventScroll: true });

form.addEventListener("click", (event) => {
  const selector = Object.keys(CLICKS).find((one) => event.target.closest(one));
  if (!selector || (event.target.closest("a") && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
  event.preventDefault();
  CLICKS[selector](event.target.closest(selector));
});

form.addEventListener("submit", (event) => {
  const action = event.submitter?.value ?? "";
  event.preventDefault();
  if (event.submitter?.matches("[aria-disabled=true]")) return;
  if (action === "hint") onBoardMeant(() => hint(HINT));
  else if (action === "jump") onBoardMeant(() => hint(JUMP));
  else if (action === "previous") previousHint();
  else if (action in QUESTIONS) onBoardMeant(() => ask({ asked: QUESTIONS[action] + routeOfHints() }));
  else if (action === "resize") unlessLocked(submit)(action);
  else submit(action);
});

form.addEventListener("input", ({ target }) => {
  target.removeAttribute("aria-invalid");
  if (FIELDS.includes(target.id)) setField(target.id, typedIn(target), typing);
  else if (target.name !== "stone") change({}); // which takes the messages away
});
form.addEventListener("change", () => (typing = {}));

for (const type of ["pointerover", "focusin"]) {
  form.addEventListener(type, ({ target }) => pointAt(target.matches(".fixes [data-cell]") && readCell(target.dataset.cell)));
}

const first = readPage(document.cloneNode(true));
const entered = readForm(first); // on a slow line, a person may have begun before this script came
form.autocomplete = "off"; // the address holds the board, so the browser need not restore it
open(first, draw);
if (state.isLocked && String(entered.rows) !== String(state.rows)) {
  entered.rows = state.rows; // those taps were meant as jumps
  offerToPlay();
}
if (!samePuzzle(entered, state)) change(entered);
