// Hints for the present position, by asking the server.

import { say } from "../messages.js";

/** Gives a list of { text, signs, cell, keep }, the gentlest first. A failure has only its `text`. */
export async function findHints({ api, patience }, puzzle, route, cancelled) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience * 1000);
  cancelled.addEventListener("abort", () => asking.abort());
  try {
    const headers = { "Page-Language": document.documentElement.lang };
    const body = JSON.stringify({ ...puzzle, route });
    const reply = await fetch(api, { method: "POST", headers, body, signal: asking.signal });
    return reply.ok ? await reply.json() : [{ text: say(reply.status === 503 ? "busy" : "offline") }];
  } catch {
    return [{ text: say("offline") }];
  } finally {
    clearTimeout(timer);
  }
}
