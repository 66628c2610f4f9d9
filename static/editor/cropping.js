// Decodes a picture in the browser, and cuts a part out of it.

/**
 * A part of a picture. Each edge is a fraction of the picture's width or height, from 0 to 1.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Area
 */

// A larger part is scaled down. At four bytes a pixel, no PNG then passes the limit for a file.
const MAX_CROP_PIXELS = 4_000_000;
const MAX_CROP_SIDE_PIXELS = 8000;

/** @type {WeakMap<File, Promise<boolean>>} */
const decodable = new WeakMap();

/**
 * @param {File} file
 * @returns {Promise<?ImageBitmap>} Null if this browser cannot decode it. The caller closes it.
 */
export function decode(file) {
  return createImageBitmap(file).catch(() => null);
}

/**
 * @param {File} file
 * @returns {Promise<boolean>} Whether this browser can decode it. Each file is tried only once.
 */
export function canDecode(file) {
  if (!decodable.has(file)) {
    const outcome = decode(file).then((bitmap) => {
      bitmap?.close();
      return bitmap !== null;
    });
    decodable.set(file, outcome);
  }
  return decodable.get(file);
}

/**
 * Resizes a canvas, and fills it with a part of a picture.
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} bitmap
 * @param {Area} area
 * @param {(width: number, height: number) => number} scaleFor Gets the part's size in pixels.
 */
export function paint(canvas, bitmap, area, scaleFor) {
  const x = Math.round(area.left * bitmap.width);
  const y = Math.round(area.top * bitmap.height);
  const width = Math.max(1, Math.round(area.right * bitmap.width) - x);
  const height = Math.max(1, Math.round(area.bottom * bitmap.height) - y);
  const scale = scaleFor(width, height);
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
}

/**
 * @param {ImageBitmap} bitmap
 * @param {Area} area
 * @returns {Promise<File>} That part, as a PNG that is within the server's limits.
 */
export async function crop(bitmap, area) {
  const canvas = document.createElement("canvas");
  paint(canvas, bitmap, area, (width, height) => {
    const scaleForPixels = Math.sqrt(MAX_CROP_PIXELS / (width * height));
    const scaleForSide = MAX_CROP_SIDE_PIXELS / Math.max(width, height);
    return Math.min(1, scaleForPixels, scaleForSide);
  });
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([png], "board.png", { type: "image/png" });
}
