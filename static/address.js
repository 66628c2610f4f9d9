// Keeps the address bar in step with the page.

const RETRY_MS = 1000;

let retryTimer;

/**
 * Puts a URL in the address bar, and retries until it is there or a later call replaces it.
 * Browsers limit how often the address may change: Safari then throws, and Chrome ignores it.
 * @param {string} url Absolute, or relative to this page.
 * @param {*} [state] Stored with the history entry.
 * @param {"replaceState" | "pushState"} [method]
 */
export function writeAddress(url, state = null, method = "replaceState") {
  clearTimeout(retryTimer);
  try {
    history[method](state, "", url);
  } catch {
    // It is tried again below.
  }
  if (location.href !== new URL(url, location).href) {
    retryTimer = setTimeout(writeAddress, RETRY_MS, url, state, method);
  }
}
