// Keeps the last few pictures in this tab's storage, so that a board that is not yet checked still
// has its picture and its notes after a reload. The stored form is
//
//   [{ id, card, imageUrl, size }]
//
// with the latest last, and each card as HTML. An undo step stores only its own `Placing`.
// The HTML is the server's own, and the page's security policy would run no script in it.

import { readNote, writeNote } from "../notes.js";

/** @import { Picture } from "./picture.js" */

/** @typedef {Pick<Picture, "id" | "offset" | "doubts">} Placing */

const STORAGE_KEY = "kaeru.pictures.v1";
const MAX_PICTURES = 5;

function storedPictures() {
  const stored = readNote("sessionStorage", STORAGE_KEY);
  return Array.isArray(stored) ? stored : [];
}

/**
 * Stores a picture that has just been read, in place of the oldest if there are too many.
 * @param {Picture} picture
 */
export function keepPicture({ id, card, imageUrl, size }) {
  const latest = { id, card: card.outerHTML, imageUrl, size };
  writeNote("sessionStorage", STORAGE_KEY, [...storedPictures(), latest].slice(-MAX_PICTURES));
}

/**
 * @param {?Picture} picture
 * @returns {?Placing}
 */
export function placingOf(picture) {
  if (!picture) return null;
  const { id, offset, doubts } = picture;
  return { id, offset, doubts };
}

/** @returns {(placing: ?Placing) => ?Picture} Finds a step's picture, if it is still stored. */
export function openAlbum() {
  const pictures = storedPictures();
  return (placing) => {
    const stored = placing && pictures.find((picture) => picture?.id === placing.id);
    if (![stored?.size, placing?.offset, placing?.doubts].every(Array.isArray)) return null;
    const card = new DOMParser().parseFromString(stored.card, "text/html").querySelector("section");
    return card && { ...stored, ...placing, card };
  };
}
