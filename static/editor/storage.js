// This tab's storage, which outlasts a reload or a visit to the game. The page works without it.

/**
 * @param {string} key
 * @returns {*} The stored value, unchecked. It is null if there is none, or it cannot be read.
 */
export function readStored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

/**
 * Stores a value as JSON, if the browser allows it.
 * @param {string} key
 * @param {*} value
 */
export function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}
