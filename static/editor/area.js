// The geometry of the frame that is dragged over a picture. No function changes its arguments.

/** @import { Area } from "./cropping.js" */
/** @typedef {{x: number, y: number}} Point Fractions of the picture's width and height. */

/** @type {Area} */
export const WHOLE = { left: 0, top: 0, right: 1, bottom: 1 };
const MIN_SIDE = 0.02; // of the picture's, so that the corners never cross

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * @param {Area} area
 * @returns {boolean} Whether it leaves nothing out.
 */
export function isWhole(area) {
  return Object.keys(WHOLE).every((edge) => area[edge] === WHOLE[edge]);
}

/**
 * @param {Point} one
 * @param {Point} other
 * @returns {?Area} The part of the picture between two opposite corners, or null for a sliver.
 */
export function between(one, other) {
  const left = Math.max(0, Math.min(one.x, other.x));
  const top = Math.max(0, Math.min(one.y, other.y));
  const right = Math.min(1, Math.max(one.x, other.x));
  const bottom = Math.min(1, Math.max(one.y, other.y));
  if (right - left < MIN_SIDE || bottom - top < MIN_SIDE) return null;
  return { left, top, right, bottom };
}

/**
 * @param {Area} area
 * @param {Point} shift
 * @returns {Area} The area, moved as far as the picture allows.
 */
export function moved({ left, top, right, bottom }, shift) {
  const x = clamp(shift.x, -left, 1 - right);
  const y = clamp(shift.y, -top, 1 - bottom);
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/**
 * @param {Area} area
 * @param {string} corner Such as "top left".
 * @param {Point} shift
 * @returns {Area} The area with that corner moved, as far as the picture and the other edges allow.
 */
export function withCornerMoved(area, corner, shift) {
  const movedEdges = {
    left: clamp(area.left + shift.x, 0, area.right - MIN_SIDE),
    top: clamp(area.top + shift.y, 0, area.bottom - MIN_SIDE),
    right: clamp(area.right + shift.x, area.left + MIN_SIDE, 1),
    bottom: clamp(area.bottom + shift.y, area.top + MIN_SIDE, 1),
  };
  const result = { ...area };
  for (const edge of corner.split(" ")) result[edge] = movedEdges[edge];
  return result;
}
