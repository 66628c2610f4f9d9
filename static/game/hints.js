// A hint from the present position, by asking the solver.

import { place, say } from "../messages.js";
import { after, heading } from "../rules.js";

/** The route on from a position, or null if there is none. Throws if the solver cannot tell. */
async function routeFrom(api, position, signal) {
  const reply = await fetch(api, { method: "POST", body: JSON.stringify(position), signal });
  const { status, route } = await reply.json();
  if (status !== "solved" && status !== "unsolvable") throw new Error("undecided");
  return route;
}

/** Gives { text, cell }: what to do, and the stone to point at, if any. */
export async function findHint(api, puzzle, route, signal) {
  const from = (length) => routeFrom(api, after(puzzle, route.slice(0, length)), signal);
  const onward = await from(route.length);
  if (onward && !route.length) return { text: say("hint-start", place(onward[0])), cell: onward[0] };
  if (onward) return { text: say("hint-jump", { way: say(heading(...onward)) }), cell: onward[1] };

  // Every position before a winning one is winning too, so halve the route to find the last.
  const first = puzzle.start ? 1 : 0;
  let [winning, losing] = [first - 1, route.length];
  while (losing - winning > 1) {
    const middle = Math.floor((winning + losing) / 2);
    if (await from(middle)) winning = middle;
    else losing = middle;
  }
  if (winning < first) return { text: say("hint-none") };
  return { text: say("hint-back", { count: route.length - winning }), cell: route[winning - 1] };
}
