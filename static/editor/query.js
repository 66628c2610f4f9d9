// The state of the page as the query of a link, and back. See solver/formats/codes.py.

export const FIELDS = ["row", "col", "dir", "order", "time"];
const QUESTIONS = ["solve", "hint", "route", "count", "starts", "unique", "why"];

export function writeQuery({ rows, asked, ...typed }) {
  const bits = rows.join("").replaceAll("#", "0").replaceAll(".", "1");
  const body = bits.replace(/.{1,5}/g, (five) => parseInt(five.padEnd(5, "0"), 2).toString(32));
  const fields = FIELDS.filter((name) => typed[name]).map((name) => `${name}=${encodeURIComponent(typed[name])}`);
  return [`board=goishi/${rows[0].length}/${rows.length}/${body}`, ...fields, asked].filter(Boolean).join("&");
}

/** Only for a query that we or the server wrote. Reading other people's is the server's job. */
export function readQuery(query) {
  const link = new URLSearchParams(query);
  const [, width, height, body] = link.get("board").split("/");
  const bits = body.replace(/./g, (char) => parseInt(char, 32).toString(2).padStart(5, "0"));
  const marks = bits.replaceAll("0", "#").replaceAll("1", ".");
  return {
    rows: Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width)),
    ...Object.fromEntries(FIELDS.map((name) => [name, link.get(name) ?? ""])),
    asked: QUESTIONS.filter((name) => link.has(name)).map((name) => `${name}=${link.get(name)}`).join("&"),
  };
}

/** One number of the question, such as which `route`; 0 if it is not asked. */
export const askedFor = (state, name) => Number(new URLSearchParams(state.asked).get(name));

export const samePuzzle = (one, other) => ["rows", "row", "col", "dir"].every((name) => String(one[name]) === String(other[name]));

/** The cell that the start fields name, if they name one. */
export function frogOf({ rows, row, col }) {
  const cell = [row, col].map((typed) => typed.normalize("NFKC") - 1);
  return rows[cell[0]]?.[cell[1]] ? cell : null;
}
