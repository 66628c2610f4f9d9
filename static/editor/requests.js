// Asks the server what the plain form and links would, and swaps the reply into the page.

import { byId, say, speak, toast } from "../messages.js";
import { clearAnswer, QUESTIONS, remember, setAddress, updateLinks } from "./edits.js";
import { form, query, setTabStop, writeDraft } from "./form.js";
import { unload } from "./player.js";
import { noteScroll } from "./slips.js";
import { swapBoard } from "./swap.js";

const PATIENCE = 250; // ms before the page shows that it is working
const headers = { "Page-Language": document.documentElement.lang };
let pending = null;

const parse = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

const bringsBoard = (url, fields) =>
  [...form.querySelectorAll(".examples a")].some(({ href }) => href === url) ||
  ["import", "easy", "medium", "hard", "small", "middling", "large"].includes(fields?.get("action"));

/** A pause between the steps of showing a vast board, in which the page can answer a tap. */
const breathe = () => byId("board").matches(".vast") && new Promise((resolve) => setTimeout(resolve, 20));

export function cancel() {
  if (byId("working").contains(document.activeElement)) byId("solve").focus();
  byId("working").hidden = true;
  pending?.abort(); // the server notices, and stops the search
  pending = null;
}

/** The answer is not coming, so the address stops asking for it. */
export function giveUp() {
  cancel();
  if (!byId("headline")) setAddress(`?${query()}`);
}

/** Back or Forward. The board comes from the history itself, so that it needs no server. */
export function goBack(draft) {
  const address = new URLSearchParams(location.search);
  writeDraft(draft);
  [byId("time").value, byId("order").checked] = [address.get("time") ?? "", address.has("order")];
  remember();
  clearAnswer();
  updateLinks();
  if (QUESTIONS.some((name) => address.has(name))) visit(location.href);
}

/** Posts the form as a button would, with a file or a text to import if one is given. */
export function submit(action, source = byId("file").files[0]) {
  const fields = new FormData(form);
  fields.delete("file");
  if (action) fields.set("action", action);
  const presses = action === "hint" ? (pending?.presses ?? 0) + 1 : 0; // a second tap is a second hint
  if (presses) fields.set("presses", presses);
  const isFile = action === "import" && source instanceof File;
  if (action === "import" && source) fields.set(isFile ? "file" : "text", source);
  if (isFile) fields.delete("text");
  visit(form.getAttribute("action"), { method: "POST", body: isFile ? fields : new URLSearchParams(fields) });
  pending.presses = presses;
}

export async function visit(url, options = {}) {
  cancel();
  const { signal } = (pending = new AbortController());
  const slow = setTimeout(() => {
    if (signal.aborted) return;
    byId("working").hidden = false;
    speak(byId("working").textContent);
  }, PATIENCE);
  try {
    const reply = await fetch(url, { ...options, headers, signal });
    const page = await parse(reply);
    await breathe();
    if (signal.aborted) return;
    if (page.getElementById("puzzle")) await show(page, reply.redirected || !options.body ? reply.url : null, reply.ok && bringsBoard(url, options.body));
    else toast(reply.status === 413 ? say("too-large") : say("offline"));
  } catch (error) {
    if (!signal.aborted) toast(say("offline"));
    if (!["AbortError", "TypeError"].includes(error.name)) throw error;
  } finally {
    clearTimeout(slow);
    if (!signal.aborted) (options.body || form.querySelector(".error") ? cancel : giveUp)();
  }
}

/** The text formats are written by the server, so they are fetched while they are on show. */
export async function refreshExports() {
  if (!byId("export").open) return;
  const asked = query();
  for (const field of byId("exports").querySelectorAll("[readonly]")) field.value = "";
  const page = await fetch(`?${asked}`, { headers }).then(parse, () => toast(say("offline")));
  if (asked !== query()) return;
  for (const { id, value } of page?.querySelectorAll("#exports [readonly]") ?? []) byId(id).value = value;
}

/** `url` is null when the reply is to a refused form, which has no address of its own. */
async function show(page, url, isNewBoard) {
  const focused = document.activeElement;
  const typed = byId("text").value;
  const [lent, start] = [byId("lent").value, `${byId("row").value},${byId("col").value}`];
  unload();
  swapBoard(page.getElementById("board"));
  for (const part of page.querySelectorAll("[data-part]")) {
    if (part.id !== "picture" || isNewBoard) byId(part.id).replaceWith(part);
  }
  if (!byId("text").value) byId("text").value = typed;
  if (!isNewBoard && lent === start && lent === `${byId("row").value},${byId("col").value}`) byId("lent").value = lent;
  byId("start").querySelector("noscript")?.remove();
  toast("");
  document.title = page.title;
  const address = url ?? `?${query()}`;
  setAddress(address, url && url !== location.href ? "pushState" : "replaceState");
  const changed = remember();
  updateLinks();
  setTabStop();
  const asked = pending;
  await breathe();
  if (asked !== pending) return;
  form.dispatchEvent(new Event("reply"));
  guide(focused, changed);
}

/** Leads the eye, the focus and the screen reader to what is new. */
function guide(focused, boardChanged) {
  const [error, headline] = [form.querySelector(".error"), byId("headline")];
  const kept = focused.isConnected ? focused : byId(focused.id);
  error?.closest("details")?.setAttribute("open", "");
  const field = form.querySelector("[aria-invalid]");
  const staysPut = kept && kept.id !== "solve" && !(headline && kept.matches("input"));
  (field ?? (staysPut ? kept : headline) ?? byId("solve")).focus({ preventScroll: true });
  const scrolledTo = scrollY;
  if (error) error.scrollIntoView({ block: "nearest" });
  else if ((headline || boardChanged) && [byId("frame"), headline].some((part) => part?.getBoundingClientRect().top < 0)) {
    scrollTo(0, 0);
  }
  if (scrollY !== scrolledTo) noteScroll();
  const news = [...form.querySelectorAll(".error, #verdict .note, #headline, #answer > p:first-of-type, #hints li:last-child")];
  if (boardChanged) news.push(...byId("picture").querySelectorAll("h2, .note"));
  speak(news.map((part) => part.textContent.trim()).join(". ") || (boardChanged ? say("loaded") : ""));
}
