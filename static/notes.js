// Small values in the browser's storage, which the pages can do without.
// The storage is given by name, since merely touching a blocked one throws.

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {*} The stored value, or null if it is missing, damaged or blocked.
 */
export function readNote(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/**
 * Stores a value as JSON, unless the storage is blocked or full.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {*} value
 */
export function writeNote(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}
