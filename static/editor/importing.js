// Imports boards that are pasted, dropped or chosen as a file.

import { byId, say, toast } from "../messages.js";
import { canDecode } from "./cropping.js";
import { form } from "./form.js";
import { closeFraming } from "./framing.js";
import { isTyping } from "./keys.js";
import { setTextAside } from "./paste-box.js";
import { giveUp, submit } from "./requests.js";
import { change, state } from "./state.js";

const MAX_FILE_BYTES = 20 * 2 ** 20; // as in solver/formats/files.py

/**
 * Chooses what to import from a paste, which may hold both text and a file: spreadsheet cells
 * come with a picture of themselves, and a copied file comes with its name.
 * @param {DataTransfer} clipboard
 * @returns {File | string} "" if it holds neither.
 */
function pastedSource(clipboard) {
  const text = clipboard.getData("text/plain");
  const file = clipboard.files[0];
  if (!file) return text;
  const isSpreadsheet = /[\t\n]/.test(text) && !text.includes(file.name);
  return isSpreadsheet ? text : file;
}

/**
 * @param {File} file
 * @returns {Promise<boolean>} False for a dropped folder, which looks like a file until it is read.
 */
async function isReadable(file) {
  try {
    await file.arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key The message that gives the reason.
 * @returns {string} The reason, and that any board on show is the earlier one.
 */
function refusalText(key) {
  const hasStones = state.rows.some((row) => row.includes("#"));
  return hasStones ? `${say(key)} ${say("earlier-board")}` : say(key);
}

/**
 * Says that a file is too large to send. A picture is kept, so that a part of it can be framed.
 * @param {File} file
 */
async function refuseAsTooLarge(file) {
  if (await canDecode(file)) change({ refusal: { file, message: refusalText("picture-too-large") } });
  else toast(refusalText("too-large"));
}

/**
 * Sends a file or a text to the server to be read. A file that is too large or cannot be read
 * gets a message instead.
 * @param {File | string} source
 */
async function importBoard(source) {
  closeFraming();
  const isFile = source instanceof File;
  if (isFile && source.size > MAX_FILE_BYTES) {
    await refuseAsTooLarge(source);
    return;
  }
  if (!isFile) setTextAside();
  submit("import", source); // before any wait, so that Solve knows that a board is coming
  if (isFile && !(await isReadable(source))) {
    giveUp();
    toast(refusalText("not-a-file"));
  }
}

/**
 * Imports what was pasted or dropped, unless it is empty, or is text for a text field.
 * @param {ClipboardEvent | DragEvent} event
 * @param {File | string} source
 */
function onPasteOrDrop(event, source) {
  if (!source) return;
  if (typeof source === "string" && isTyping(event.target)) return;
  event.preventDefault();
  importBoard(source);
}

addEventListener("paste", (event) => onPasteOrDrop(event, pastedSource(event.clipboardData)));
addEventListener("drop", (event) => {
  const dropped = event.dataTransfer;
  onPasteOrDrop(event, dropped.files[0] ?? dropped.getData("text/plain"));
});
addEventListener("dragover", (event) => event.preventDefault());
byId("choose").addEventListener("click", () => byId("file").click());

form.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  importBoard(target.files[0]);
  target.value = ""; // so that choosing the same file again is a change too
});
