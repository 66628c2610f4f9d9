// Boards that are pasted, dropped or chosen.

import { byId, say, toast } from "../messages.js";
import { form } from "./form.js";
import { isTyping } from "./keys.js";
import { submit } from "./requests.js";

const MAX_FILE = 20 * 2 ** 20; // bytes, as in solver/formats/files.py

/** Spreadsheet cells come with a picture of themselves, and a copied file comes with its name. */
function pasted(clipboard) {
  const [text, file] = [clipboard.getData("text/plain"), clipboard.files[0]];
  const isCells = /[\t\n]/.test(text) && !text.includes(file?.name);
  return file && !isCells ? file : text;
}

async function load(source) {
  if (source.size > MAX_FILE) return toast(say("too-large"));
  try {
    if (source instanceof File) await source.arrayBuffer();
  } catch {
    return toast(say("not-a-file"));
  }
  submit("import", source);
}

function take(event, source) {
  if (!source || (isTyping(event.target) && !(source instanceof File))) return;
  event.preventDefault();
  load(source);
}

addEventListener("paste", (event) => take(event, pasted(event.clipboardData)));
addEventListener("drop", (event) => take(event, event.dataTransfer.files[0] ?? event.dataTransfer.getData("text/plain")));
addEventListener("dragover", (event) => event.preventDefault());
byId("choose").addEventListener("click", () => byId("file").click());

form.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  load(target.files[0]);
  target.value = ""; // so that choosing the same file again is a change too
});
