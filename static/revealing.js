// Brings the result of a press into view, where large text leaves no room for it beside its button.

// The windows that are too small for their text. editor/editor.css has the same query.
const cramped = matchMedia("(max-width: 19.99rem), (max-width: 31.99rem) and (max-height: 20rem)");

/**
 * Scrolls a cramped page as little as shows these parts, once the caller has finished drawing them.
 * Any other page stays where it is, so that nothing moves between two taps.
 * @param {...string} ids Where they do not all fit, later ones win. Missing and hidden ones are skipped.
 */
export function revealResult(...ids) {
  if (!cramped.matches) return;
  requestAnimationFrame(() => {
    const parts = ids.map((id) => document.getElementById(id));
    for (const part of parts.filter((one) => one?.offsetHeight)) {
      part.scrollIntoView({ block: "nearest" });
      const hasLostItsTop = part.getBoundingClientRect().top < 0;
      if (hasLostItsTop) part.scrollIntoView({ block: "start" });
    }
  });
}
