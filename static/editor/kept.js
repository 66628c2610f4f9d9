// Keeps the undo history for as long as the tab lives, so that it outlasts a reload or a visit to the game.
//
//   { past: [draft], present: draft, future: [draft] }, each draft as JSON text

const KEY = "kaeru.undo.v1";
const STEPS_KEPT = 50;

function isDraft(text) {
  const { rows, ...fields } = JSON.parse(text);
  const even = rows.every((row) => /^[#.]{1,64}$/.test(row) && row.length === rows[0].length);
  return even && rows.length > 0 && ["row", "col", "dir"].every((name) => typeof fields[name] === "string");
}

/** What was kept, or null if storage is blocked, empty or damaged. */
export function keptHistory() {
  try {
    const { past, present, future } = JSON.parse(sessionStorage.getItem(KEY));
    return [...past, present, ...future].every(isDraft) ? { past, present, future } : null;
  } catch {
    return null;
  }
}

export function keepHistory(past, present, future) {
  try {
    const kept = { past: past.slice(-STEPS_KEPT), present, future: future.slice(-STEPS_KEPT) };
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Blocked or full: undo still works on this page.
  }
}
