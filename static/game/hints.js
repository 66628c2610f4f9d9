// Hints for the present position, by asking the server.

import { say } from "../messages.js";

/** Gives the reply that web/game/hints.py describes. A failure has only `failure`, its message. */
export async function findHints({ api, patience }, puzzle, question, cancelled) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience * 1000);
  cancelled.addEventListener("abort", () => asking.abort());
  try {
    const headers = { "Page-Language": document.documentElement.lang };
    const body = JSON.stringify({ ...puzzle, ...question });
    const reply = await fetch(api, { method: "POST", headers, body, signal: asking.signal });
    return reply.ok || reply.status === 400 ? await reply.json() : { failure: say(reply.status === 503 ? "busy" : "offline") };
  } catch {
    return { failure: say("offline") };
  } finally {
    clearTimeout(timer);
  }
}
