// In the game, "How it works" opens the rules over the board: see templates/game/rules.html.

import { byId } from "../messages.js";

const dialog = byId("rules");

byId("to-rules").addEventListener("click", (event) => {
  event.preventDefault();
  dialog.showModal();
});
dialog.addEventListener("keydown", (event) => event.stopPropagation()); // keys are not moves
dialog.querySelector("a").addEventListener("click", () => dialog.close()); // for Back
