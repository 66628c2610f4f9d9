// Carries the solver page's hints into the game, as the fragment of the link "Try it".

const FIELD = "marks";
const SEPARATOR = ";";

/**
 * @param {string[]} marks
 * @returns {string} The fragment, which is empty if there are none.
 */
export function writeFragment(marks) {
  return marks.length > 0 ? `#${new URLSearchParams({ [FIELD]: marks.join(SEPARATOR) })}` : "";
}

/**
 * @param {string} fragment
 * @returns {string[]} The marks in it, unchecked.
 */
export function marksIn(fragment) {
  const text = new URLSearchParams(fragment.slice(1)).get(FIELD);
  return text ? text.split(SEPARATOR) : [];
}
