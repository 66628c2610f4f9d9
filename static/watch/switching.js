// The Look ahead switch. It fetches the other search and puts it into this page, so the speed, the
// focus and the open folds stay as they are, and a failed request loses nothing.

import { byId, say, toast } from "../messages.js";

/** @import { Stepper } from "../stepper.js" */

const form = byId("lesson");
const checkbox = byId("prune");

let request = null; // the AbortController of the latest one

/**
 * @param {{step: number, beyond: number}} inLink A stop of the search on show.
 * @param {AbortSignal} signal
 * @returns {Promise<Document>} The page that the form leads to. Rejects if there is none.
 */
async function fetchPage({ step, beyond }, signal) {
  form.elements.step.value = step;
  form.elements.then.value = beyond;
  const query = new URLSearchParams(new FormData(form));
  const reply = await fetch(`${form.action}?${query}`, { signal });
  if (!reply.ok) throw new Error(reply.statusText);
  return new DOMParser().parseFromString(await reply.text(), "text/html");
}

/**
 * Copies all that depends on the search into this page.
 * @param {Document} page
 */
function copySearch(page) {
  for (const part of page.querySelectorAll("[data-of-search]")) byId(part.id).replaceWith(part);
  Object.assign(byId("watch").dataset, page.getElementById("watch").dataset);
  const newForm = page.getElementById("lesson");
  form.dataset.tried = newForm.dataset.tried;
  form.elements.was.value = newForm.elements.was.value;
  checkbox.defaultChecked = newForm.elements.prune.defaultChecked;
}

/**
 * Makes the switch work. If the server does not answer, the switch goes back and a toast says so.
 * @param {Stepper} stepper
 * @param {() => {step: number, beyond: number}} presentStop Returns it as a link names it.
 * @param {() => void} switched Called once the page holds the other search.
 */
export function listenToSwitch(stepper, presentStop, switched) {
  checkbox.addEventListener("change", async () => {
    request?.abort();
    if (checkbox.checked === checkbox.defaultChecked) return; // back to the search on show
    request = new AbortController();
    const { signal } = request;
    stepper.pause();
    try {
      copySearch(await fetchPage(presentStop(), signal));
    } catch {
      if (signal.aborted) return;
      form.reset();
      toast(say("offline"));
      return;
    }
    switched();
  });
  // A browser may restore the switch as it was left, which need not be this page's setting.
  addEventListener("pageshow", () => form.reset());
}
