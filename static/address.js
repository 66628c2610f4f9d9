// Keeps the address bar in step with the page.

let retry;

/** Safari refuses more than 100 changes in 30 seconds, so a refused one is tried again. */
export function writeAddress(url, state = null, method = "replaceState") {
  clearTimeout(retry);
  try {
    history[method](state, "", url);
  } catch {
    retry = setTimeout(writeAddress, 1000, url, state, method);
  }
}
