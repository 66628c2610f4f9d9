// What the scripts say. The server supplies the wording, already translated.

const wording = JSON.parse(document.body.dataset.messages);

export const byId = (id) => document.getElementById(id);

export const say = (key, values = {}) =>
  wording[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** A cell's place, counted from 1, for filling into a message. */
export const place = ([row, col]) => ({ row: row + 1, col: col + 1 });

/** For screen readers alone. */
export function speak(text) {
  byId("spoken").replaceChildren(text);
}

/** For everyone, until the next click or key. */
export function toast(text) {
  byId("toast").replaceChildren(text);
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => byId("toast").replaceChildren(), true);
}
