// Keeps the address bar in step with the page.

let retry;

/** Browsers allow only so many changes in a while: Safari then throws, and Chrome says nothing. */
export function writeAddress(url, state = null, method = "replaceState") {
  clearTimeout(retry);
  try {
    history[method](state, "", url);
  } catch {
    // It is tried again below.
  }
  if (location.href !== new URL(url, location).href) retry = setTimeout(writeAddress, 1000, url, state, method);
}
