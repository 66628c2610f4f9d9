// The dialog in which the user frames a board in their picture, and the buttons that open it.
// The state of the page changes only when the framed part has been read.

import { byId, say, toast } from "../messages.js";
import { ARROW_KEYS } from "../pond.js";
import { STEPS } from "../rules.js";
import { between, isWhole, moved, WHOLE, withCornerMoved } from "./area.js";
import { canDecode, crop, decode, paint } from "./cropping.js";
import { submit } from "./requests.js";
import { state } from "./state.js";

/** @import { Point } from "./area.js" */
/** @import { Area } from "./cropping.js" */

const PREVIEW_SIDE_PIXELS = 2000; // the longer one; the styles shrink it to fit
const KEY_STEP = 0.01; // of the picture's side
const SHIFT_KEY_STEP = 0.1;

const dialog = byId("framing");
const surface = byId("framing-surface");
const preview = surface.querySelector("canvas");

/** @type {?{file: File, bitmap: ImageBitmap, area: Area}} Null while the dialog is closed. */
let framing = null;
/** @type {?{from: Point, area: Area, target: HTMLElement}} How the present drag began. */
let drag = null;

/** @returns {File | undefined} The picture that was just refused, or else the one on show. */
function fileToFrame() {
  return (state.refusal ?? state.picture)?.file;
}

/** Offers a frame beside a refusal or on the picture's card, if the browser can decode the file. */
export async function drawFrameOffer() {
  const drawnState = state;
  const { refusal } = state;
  byId("refusal-message").textContent = refusal?.message ?? "";
  byId("refusal-message").classList.toggle("error", Boolean(refusal?.message));

  const file = fileToFrame();
  const isOffered = Boolean(file) && (await canDecode(file));
  if (state !== drawnState) return; // a later call draws the later state

  byId("frame-picture")?.toggleAttribute("hidden", !isOffered || Boolean(refusal));
  const wasHidden = byId("refusal").hidden;
  byId("refusal").hidden = !(isOffered && refusal);
  if (wasHidden && !byId("refusal").hidden) byId("refusal").scrollIntoView({ block: "nearest" });
}

/** Opens the dialog, with the frame round the whole picture. */
export async function openFraming() {
  const file = fileToFrame();
  const bitmap = await decode(file);
  if (!bitmap) {
    toast(say("picture-gone"));
    return;
  }
  framing?.bitmap.close(); // a double click decodes it twice
  framing = { file, bitmap, area: WHOLE };
  paint(preview, bitmap, WHOLE, (width, height) => PREVIEW_SIDE_PIXELS / Math.max(width, height));
  setArea(WHOLE);
  dialog.showModal();
}

/** Closes the dialog, if it is open, and reads nothing. */
export function closeFraming() {
  dialog.close();
}

/** Closes the dialog and imports the framed part, unless the user cancels while it is cut out. */
async function readFramedPart() {
  const { file, bitmap, area } = framing;
  const part = await crop(bitmap, area);
  if (!dialog.open) return;
  closeFraming();
  submit("import", part, file);
}

/**
 * Moves the frame.
 * @param {Area} area
 */
function setArea(area) {
  framing.area = area;
  for (const [edge, fraction] of Object.entries(area)) {
    surface.style.setProperty(`--${edge}`, `${100 * fraction}%`);
  }
  surface.classList.toggle("whole", isWhole(area));
}

/**
 * @param {PointerEvent} event
 * @returns {Point} Where it is on the picture. Beyond its edges, that is below 0 or above 1.
 */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = preview.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/**
 * A drag from a corner resizes the frame, and one from inside moves it. Any other draws a new
 * frame, as does one inside a frame that holds the whole picture.
 * @param {Point} to Where the pointer is now.
 * @returns {Area} The frame that the present drag makes.
 */
function draggedArea(to) {
  const { from, area, target } = drag;
  const shift = { x: to.x - from.x, y: to.y - from.y };
  if (target.dataset.corner) return withCornerMoved(area, target.dataset.corner, shift);
  if (target.id === "framed" && !isWhole(area)) return moved(area, shift);
  return between(from, to) ?? area;
}

/**
 * On a corner, the arrows move it and Enter reads the framed part.
 * @param {KeyboardEvent} event
 */
function onCornerKey(event) {
  const direction = ARROW_KEYS[event.key];
  if (event.key === "Enter") {
    event.preventDefault();
    readFramedPart();
  } else if (direction) {
    event.preventDefault();
    const [down, right] = STEPS[direction];
    const step = event.shiftKey ? SHIFT_KEY_STEP : KEY_STEP;
    const shift = { x: right * step, y: down * step };
    setArea(withCornerMoved(framing.area, event.target.dataset.corner, shift));
    announceArea();
  }
}

/** Tells screen readers where the frame is. The page's own status is inert behind the dialog. */
function announceArea() {
  const percents = Object.entries(framing.area).map(([edge, at]) => [edge, Math.round(100 * at)]);
  byId("framing-status").textContent = say("framed", Object.fromEntries(percents));
}

const stage = byId("framing-stage");
stage.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  // Not event.target: a phone gives a touch to any button nearby, so corners would take too many.
  const target = document.elementFromPoint(event.clientX, event.clientY);
  drag = { from: pointOf(event), area: framing.area, target };
  event.target.setPointerCapture(event.pointerId);
});
stage.addEventListener("pointermove", (event) => {
  if (drag && event.isPrimary) setArea(draggedArea(pointOf(event)));
});
stage.addEventListener("lostpointercapture", (event) => {
  if (event.isPrimary) drag = null;
});

byId("framed").addEventListener("keydown", onCornerKey);
byId("framing-read").addEventListener("click", readFramedPart);
byId("framing-cancel").addEventListener("click", closeFraming);
dialog.addEventListener("keydown", (event) => event.stopPropagation()); // no Undo behind the dialog
dialog.addEventListener("close", () => {
  if (dialog.open) return; // the event comes late, and it has been opened again
  framing?.bitmap.close();
  framing = null;
  drag = null;
});
