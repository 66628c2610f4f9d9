// Asks the server what the plain form and links would, and swaps the reply into the page.

import { byId, say, speak, toast } from "../messages.js";
import { remember, setAddress, updateLinks } from "./edits.js";
import { form, query, setTabStop } from "./form.js";

const PATIENCE = 250; // ms before the page shows that it is working
let pending = null;

const parse = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

const bringsBoard = (fields) => ["import", "easy", "medium", "hard"].includes(fields?.get("action"));

export function cancel() {
  if (byId("working").contains(document.activeElement)) byId("solve").focus();
  byId("working").hidden = true;
  pending?.abort(); // the server notices, and stops the search
  pending = null;
}

/** Posts the form as a button would, with a file or a text to import if one is given. */
export function submit(action, source = byId("file").files[0]) {
  const fields = new FormData(form);
  fields.delete("file");
  if (action) fields.set("action", action);
  const isFile = action === "import" && source instanceof File;
  if (action === "import" && source) fields.set(isFile ? "file" : "text", source);
  return visit(form.getAttribute("action"), { method: "POST", body: isFile ? fields : new URLSearchParams(fields) });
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
    const headers = { "Accept-Language": document.documentElement.lang };
    const reply = await fetch(url, { ...options, headers, signal });
    const page = await parse(reply);
    if (page.getElementById("puzzle")) show(page, reply.redirected || !options.body ? reply.url : null, reply.ok && bringsBoard(options.body));
    else toast(reply.status === 413 ? say("too-large") : say("offline"));
  } catch (error) {
    if (!signal.aborted) toast(say("offline"));
    if (!["AbortError", "TypeError"].includes(error.name)) throw error;
  } finally {
    clearTimeout(slow);
    if (!signal.aborted) cancel();
  }
}

/** The text formats are written by the server, so they are fetched while they are on show. */
export async function refreshExports() {
  if (!byId("export").open) return;
  const asked = query();
  for (const field of byId("exports").querySelectorAll("[readonly]")) field.value = "";
  const page = await fetch(`?${asked}`).then(parse, () => toast(say("offline")));
  if (asked !== query()) return;
  for (const { id, value } of page?.querySelectorAll("#exports [readonly]") ?? []) byId(id).value = value;
}

/** `url` is null when the reply is to a refused form, which has no address of its own. */
function show(page, url, isNewBoard) {
  const focused = document.activeElement;
  const typed = byId("text").value;
  for (const part of page.querySelectorAll("[data-part]")) {
    if (part.id === "intro") byId("intro").open &&= part.open;
    else if (part.id !== "picture" || isNewBoard) byId(part.id).replaceWith(part);
  }
  if (!byId("text").value) byId("text").value = typed;
  document.title = page.title;
  const address = url ?? `?${query()}`;
  setAddress(address, url && url !== location.href ? "pushState" : "replaceState");
  const changed = remember();
  updateLinks();
  setTabStop();
  form.dispatchEvent(new Event("reply"));
  guide(focused, changed);
}

/** Leads the eye, the focus and the screen reader to what is new. */
function guide(focused, boardChanged) {
  const [error, headline] = [form.querySelector(".error"), byId("headline")];
  const twin = focused.name === "stone" ? form.querySelector(`[value="${focused.value}"]`) : byId(focused.id);
  const kept = focused.isConnected ? focused : twin;
  error?.closest("details")?.setAttribute("open", "");
  const field = form.querySelector("[aria-invalid]");
  const target = field ?? (kept && kept.id !== "solve" ? kept : headline) ?? byId("solve");
  target.focus({ preventScroll: true });
  if (error) error.scrollIntoView({ block: "nearest" });
  else if (headline || boardChanged) {
    const stage = form.querySelector(".stage");
    const hidden = (element) => element.getBoundingClientRect().top < 0;
    const below = headline && headline.getBoundingClientRect().bottom > innerHeight;
    if (hidden(stage) || hidden(headline ?? stage) || below) form.scrollIntoView();
  }
  const news = [...form.querySelectorAll(".error, #outcome .note, #headline, #headline ~ p:first-of-type, #hints li:last-child")];
  if (boardChanged) news.push(...byId("picture").querySelectorAll("h2, .note"));
  speak(news.map((part) => part.textContent.trim()).join(". ") || (boardChanged ? say("loaded") : ""));
}
