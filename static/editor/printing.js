// Paper shows a route from its start. Afterwards the screen has the answer and the place that it had.

import { goToJump, presentJump } from "./player.js";
import { ask } from "./requests.js";
import { change, shownKind, shownReply } from "./state.js";

let jumpBeforePrinting = null;
/** @type {?import("./reply.js").Reply} The answer that has made way for a solution to print. */
let displacedReply = null;

/** Prints the solution, and asks for it first unless it is on show. With none, prints nothing. */
export async function printSolution() {
  const earlier = shownReply();
  if (shownKind() !== "solution") await ask({ asked: "solve=1" });
  if (shownKind() !== "solution") return;
  displacedReply = earlier === shownReply() ? null : earlier;
  print();
}

addEventListener("beforeprint", () => {
  jumpBeforePrinting ??= presentJump(); // a browser may lay the pages out more than once
  goToJump(0);
});

addEventListener("afterprint", () => {
  goToJump(jumpBeforePrinting ?? presentJump());
  if (displacedReply) change({ ...displacedReply.to, reply: displacedReply });
  jumpBeforePrinting = null;
  displacedReply = null;
});
