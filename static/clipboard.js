// Makes each button with `data-copy` copy the field that it names.

import { byId, say, toast } from "./messages.js";

/** The clipboard API needs https or localhost. This older way works on plain http too. */
function copyByCommand(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const [focused, field] = [document.activeElement, document.createElement("textarea")];
  Object.assign(field, { value: text, className: "unseen", readOnly: true, oncopy: fill });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

addEventListener("click", async ({ target }) => {
  const field = byId(target.closest("[data-copy]")?.dataset.copy);
  if (!field) return;
  if (!field.value) return toast(say("nothing-to-copy"));
  if (await copy(field.value)) return toast(say("copied", { name: field.getAttribute("aria-label") ?? field.labels[0].textContent }));
  field.dispatchEvent(new Event("copyblocked", { bubbles: true }));
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  field.select();
  toast(say("not-copied"));
});
