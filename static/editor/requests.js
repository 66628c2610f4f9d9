// Gets from the server what the state asks for, and the boards that only the server can make.

import { byId, say, speak, toast } from "../messages.js";
import { keepPicture } from "./album.js";
import { recall } from "./asked.js";
import { solvesAtOnce } from "./at-once.js";
import { form } from "./form.js";
import { asksForHints, oneLess, oneMore } from "./hints.js";
import { setTextAside, hasTextToLoad } from "./paste-box.js";
import { isKnownPhoto } from "./picture.js";
import { presentJump, reached } from "./player.js";
import { samePuzzle, whichRoute, writeQuery } from "./query.js";
import { BREATH, guide, readPage } from "./reply.js";
import { bringBoardIntoView } from "./slips.js";
import { change, shownKind, shownReply, state } from "./state.js";

const PATIENCE = 250; // ms before the page shows that it is working
let pending = null;

const sameQuestion = (one, other) => one?.asked === other.asked && one.order === other.order;

/** Drops a request that the state has left behind, and makes the one that it needs. */
export function seekAnswer(afresh = false) {
  if (pending && !samePuzzle(pending.state, state)) {
    if (pending.isUpload) toast(say("upload-dropped"));
    cancel();
  }
  if (pending && !pending.isPost && !sameQuestion(pending.state, state)) cancel();
  if (!state.asked || pending || (sameQuestion(state.reply?.to, state) && !afresh)) return;
  request(`?${writeQuery(state)}`, {}, ({ reply, notice }) => {
    if (!reply) return change({ ...questionOnShow(), notice }); // refused
    const to = { asked: state.asked, order: state.order };
    const jump = isRouteOnShow(reply) ? presentJump() : undefined;
    change({ reply: { ...reply, to, jump }, notice: state.notice });
  });
}

const questionOnShow = () => shownReply()?.to ?? { asked: "" };

/** Whether a new reply has the very solution that is on show, as it has after a count. */
function isRouteOnShow({ kind, to }) {
  const routeOf = (question) => `${whichRoute(question)} ${question.order}`;
  return kind === "solution" && shownKind() === "solution" && routeOf(to) === routeOf(questionOnShow());
}

/** Resolves when the answer has come, or will not. */
export function ask(changes) {
  cancel();
  turnPage(changes);
  seekAnswer(true);
  return pending?.done;
}

/** Calls `askIt` on the board that the person means: one that the server is reading or making, once it comes,
    or the one in the paste box, once it is loaded, or else the one on show. */
export function onBoardMeant(askIt) {
  if (!pending?.isPost && hasTextToLoad()) submit("import");
  if (pending?.isPost) pending.waiting.push(askIt);
  else askIt();
}

/** The question that the next press goes on from: hints on their way, or those taken, or else the present one. */
const hintsSoFar = () => (asksForHints(state) ? state : { asked: recall(state).hints || state.asked });

/** One hint or jump more than were given, or the first after the jump on show. A second tap is a second one. */
export function hint(press) {
  ask({ asked: oneMore(hintsSoFar(), press, reached()) });
}

export const previousHint = () => ask({ asked: oneLess(hintsSoFar()) });

/** Posts the form as a button would, with a file or a text to import if one is given.
    `whole` is the picture that the file was cut from. */
export function submit(action, source = byId("file").files[0], whole = source) {
  const fields = new FormData(form);
  const isFile = action === "import" && source instanceof File;
  fields.set("action", action);
  fields.delete(isFile ? "text" : "file");
  if (action === "import" && source) fields.set(isFile ? "file" : "text", source);
  if (isFile && isKnownPhoto(whole)) fields.set("photo", "1");
  const post = request(form.getAttribute("action"), { method: "POST", body: isFile ? fields : new URLSearchParams(fields) }, (made) => {
    const isOwnBoard = action === "resize" || samePuzzle(made, state);
    const keptPicture = isOwnBoard ? state.picture : null;
    const picture = made.picture ? { ...made.picture, file: whole } : keptPicture;
    const isRefused = Boolean(made.notice?.querySelector(".error"));
    const refusal = isFile && isRefused ? { file: whole } : null;
    if (made.picture) keepPicture(made.picture);
    if (!post.waiting.length && solvesAtOnce(made)) post.waiting.push(() => ask({ asked: "solve=1" }));
    if (!isRefused && action !== "resize") setTextAside();
    const keptQuestion = samePuzzle(made, state) ? questionOnShow() : {};
    turnPage({ ...made, ...keptQuestion, picture, refusal });
    if (isRefused || !post.waiting.length) return;
    for (const askIt of post.waiting) askIt();
    change({ notice: made.notice }); // its notes stay beside the answer
  });
  Object.assign(post, { isPost: true, isUpload: isFile });
}

function turnPage(changes) {
  const before = String(state.rows);
  change(changes, { asPage: true });
  if (before !== String(state.rows) || /starts|unique/.test(state.asked)) bringBoardIntoView();
}

/** The answer is not coming, so the state goes back to asking for the one on show, or for none. */
export function giveUp() {
  cancel();
  change(questionOnShow());
}

function cancel() {
  if (byId("working").contains(document.activeElement)) byId("solve").focus({ preventScroll: true });
  byId("working").hidden = true;
  clearTimeout(pending?.slow);
  pending?.abort(); // the server notices, and stops the search
  pending = null;
}

/** Says so, and gives nothing, if no page comes. */
export async function fetchPage(url, options = {}) {
  try {
    const reply = await fetch(url, { ...options, headers: { "Page-Language": document.documentElement.lang } });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (page.querySelector(".vast")) await new Promise((resolve) => setTimeout(resolve, BREATH));
    return page.getElementById("puzzle") ? page : toast(reply.status === 413 ? say("too-large") : say("offline"));
  } catch {
    if (!options.signal?.aborted) toast(say("offline"));
  }
}

/** `takeUp` gets the state of the page that comes, and changes ours to suit. Returns the pending request. */
function request(url, options, takeUp) {
  cancel();
  const mine = (pending = Object.assign(new AbortController(), { state, isPost: false, isUpload: false, waiting: [] }));
  mine.slow = setTimeout(() => {
    byId("working").hidden = false;
    speak(byId("working").textContent);
  }, PATIENCE);
  mine.done = fetchPage(url, { ...options, signal: mine.signal }).then((page) => {
    if (mine !== pending) return;
    if (!page) return giveUp();
    const focused = document.activeElement;
    cancel();
    takeUp(readPage(page));
    guide(focused);
  });
  return mine;
}
