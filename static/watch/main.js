// The Watch page. The server has run the search; this shows any step of it.

import { writeAddress } from "../address.js";
import "../clipboard.js";
import { byId, place, say } from "../messages.js";
import { centre, drawFrog, elementAt, markFaults, reveal } from "../pond.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { nextDeadEnd, pathTo, replay } from "./search.js";
import { drawTree, unfold } from "./tree.js";

const { dataset } = byId("watch");
const [puzzle, sentences, lines] = [dataset.puzzle, dataset.sentences, dataset.lines].map((text) => JSON.parse(text));
const moments = replay(JSON.parse(byId("events").textContent), puzzle);
const deepest = moments.reduce((most, { node }) => Math.max(most, node.depth), 0);
const language = document.documentElement.lang;

const stepper = new Stepper({ show, pace: () => Number(byId("speed").value) });

function show(step, before) {
  const { kind, stones, node, tried, takenBack } = moments[step];
  const path = pathTo(node);
  const cells = path.map(({ cell }) => cell).filter(Boolean);
  showPond(cells, node.way, stones, Math.abs(step - before) === 1 && moments[before].node.cell);
  drawTree(path, step, deepest);

  const values = { ...place(node.cell ?? [0, 0]), way: node.way && say(node.way).toLowerCase() };
  byId("sentence").textContent = sentences[kind].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  byId("sentence").dataset.kind = kind;
  byId("sentence").setAttribute("aria-live", stepper.playing ? "off" : "polite");
  const counts = { tried, "taken-back": takenBack, depth: Math.max(0, cells.length - 1) };
  for (const [id, count] of Object.entries(counts)) byId(id).textContent = count.toLocaleString(language);
  for (const [index, line] of byId("listing").querySelectorAll("span").entries()) {
    line.setAttribute("aria-current", index === lines[kind] ? "step" : "false");
  }
  reveal(byId("listing").querySelector("[aria-current=step]"), byId("listing"), 60);
  byId("listing").scrollLeft = 0;
  byId("slider").value = step;
  byId("skip").setAttribute("aria-disabled", step === stepper.last);
  if (step !== before) showAddress(step);
}

function showPond(cells, facing, faults, from) {
  sinkOnly(cells.slice(0, -1));
  byId("trail").setAttribute("points", cells.map(centre).join(" "));
  markFaults(faults);
  drawFrog(cells.at(-1), facing, from);
  if (cells.length) reveal(elementAt(cells.at(-1)), byId("frame"), 60);
}

let addressedAt = -Infinity;
let later;

/** Browsers allow only so many changes a second, so those in a rush are put off. */
function showAddress(step) {
  clearTimeout(later);
  const inRush = performance.now() - addressedAt < 300;
  if (inRush) later = setTimeout(showAddress, 100, step);
  else {
    addressedAt = performance.now();
    writeAddress(`${dataset.address}&step=${step}`);
  }
  for (const link of document.querySelectorAll("[hreflang]")) link.href = `${dataset.address}&step=${step}&lang=${link.hreflang}`;
}

byId("slider").addEventListener("input", ({ target }) => stepper.go(Number(target.value)));
byId("skip").addEventListener("click", () => stepper.go(nextDeadEnd(moments, stepper.at)));
byId("tree").addEventListener("click", ({ target }) => {
  const bead = target.closest("#tree [data-step]");
  if (bead?.matches(".folded")) unfold(moments[bead.dataset.step].node);
  else if (bead) stepper.go(Number(bead.dataset.step));
});
byId("prune").addEventListener("change", ({ target: { form } }) => {
  form.elements.step.value = stepper.at;
  form.submit();
});
addEventListener("pageshow", () => byId("lesson").reset()); // after Back, the switch is as this page has it
addEventListener("resize", () => drawTree(pathTo(moments[stepper.at].node), stepper.at, deepest));

[stepper.last, stepper.at] = [moments.length - 1, Number(dataset.step)];
stepper.go(stepper.at);
