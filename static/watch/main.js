// The Watch page. The server has run the search; this shows any step of it.

import { writeAddress } from "../address.js";
import "../clipboard.js";
import { byId, place, say } from "../messages.js";
import { centre, drawFrog, elementAt, markFaults, reveal } from "../pond.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { nextDeadEnd, pathTo, replay } from "./search.js";
import { listenToSwitch } from "./switching.js";
import { drawTree, unfold } from "./tree.js";

/** @import { Snapshot } from "./search.js" */

const SCROLL_MARGIN_PX = 60;
const MIN_ADDRESS_INTERVAL_MS = 300;
const ADDRESS_RETRY_MS = 100;

const { dataset } = byId("watch");
const sentenceByKind = JSON.parse(dataset.sentences);
const stepper = new Stepper({ show, pace: () => Number(byId("speed").value) });
const printMedia = matchMedia("print");

// Of the search on show. The Look ahead switch replaces them.
let snapshots;
let maxDepth;
let codeLineByKind;

let isUnfolded = false;
let addressWrittenAtMs = -Infinity;
let addressTimer;

/** Reads the search that the server has put in the page, and shows the step that it names. */
function takeUpSearch() {
  snapshots = replay(JSON.parse(byId("events").textContent), JSON.parse(dataset.puzzle));
  maxDepth = snapshots.reduce((deepest, { node }) => Math.max(deepest, node.depth), 0);
  codeLineByKind = JSON.parse(dataset.lines);
  stepper.last = snapshots.length - 1;
  stepper.at = Number(dataset.step);
  byId("slider").max = stepper.last;
  stepper.go(stepper.at);
}

/**
 * Draws the whole page for a step. The frog hops only between neighbouring steps.
 * @param {number} step
 * @param {number} previousStep The step that was on show.
 */
function show(step, previousStep) {
  const snapshot = snapshots[step];
  const path = pathTo(snapshot.node);
  const route = path.map((node) => node.cell).filter((cell) => cell !== null);
  const isNeighbour = Math.abs(step - previousStep) === 1;
  const hopFrom = isNeighbour ? snapshots[previousStep].node.cell : null;

  showPond(snapshot, route, hopFrom);
  showTree();
  showSentence(snapshot);
  showCount("tried", snapshot.tried);
  showCount("taken-back", snapshot.takenBack);
  showCount("depth", Math.max(0, route.length - 1));
  highlightCodeLine(codeLineByKind[snapshot.kind]);
  byId("slider").value = step;
  byId("skip").setAttribute("aria-disabled", step === stepper.last);
  if (step !== previousStep) showAddress(step);
}

/**
 * Draws the board, and scrolls it to the frog.
 * @param {Snapshot} snapshot
 * @param {number[][]} route The cells visited, ending with the frog's. Empty before a start.
 * @param {?number[]} hopFrom The cell to animate the frog from, if any.
 */
function showPond({ kind, node, stones }, route, hopFrom) {
  const frog = route.at(-1);
  sinkOnly(route.slice(0, -1));
  byId("trail").setAttribute("points", route.map(centre).join(" "));
  markFaults(stones);
  if (kind === "solved") {
    byId("signs").append(byId("numbered-route").content.querySelector(".route").cloneNode(true));
  }
  drawFrog(frog, node.facing, hopFrom);
  if (frog) reveal(elementAt(frog), byId("frame"), SCROLL_MARGIN_PX);
}

/**
 * Draws the tree at the present step.
 * @param {boolean} [isWhole] By default, if the user has unfolded it or it is for paper.
 */
function showTree(isWhole = isUnfolded || printMedia.matches) {
  drawTree(pathTo(snapshots[stepper.at].node), stepper.at, maxDepth, isWhole);
}

/**
 * Says what has just happened. Screen readers are not told while the steps are playing.
 * @param {Snapshot} snapshot
 */
function showSentence({ kind, node }) {
  const way = node.facing ? say(node.facing).toLowerCase() : null;
  const values = { ...place(node.cell ?? [0, 0]), way };
  const sentence = byId("sentence");
  sentence.textContent = sentenceByKind[kind].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  sentence.dataset.kind = kind;
  sentence.setAttribute("aria-live", stepper.playing ? "off" : "polite");
}

/**
 * Writes a counter, formatted for the page's language.
 * @param {string} id
 * @param {number} count
 */
function showCount(id, count) {
  byId(id).textContent = count.toLocaleString(document.documentElement.lang);
}

/**
 * Marks one line of the code listing, and scrolls the listing to it.
 * @param {number} lineIndex From 0.
 */
function highlightCodeLine(lineIndex) {
  const listing = byId("listing");
  const lines = listing.querySelectorAll("span");
  for (const [index, line] of lines.entries()) {
    line.setAttribute("aria-current", index === lineIndex ? "step" : "false");
  }
  reveal(lines[lineIndex], listing, SCROLL_MARGIN_PX);
  listing.scrollLeft = 0;
}

/**
 * Puts the step in the address and in the language links. The address is throttled, since browsers
 * limit how often it may change; the latest step always gets there.
 * @param {number} step
 */
function showAddress(step) {
  const address = `${dataset.address}&step=${step}`;
  clearTimeout(addressTimer);
  if (performance.now() - addressWrittenAtMs < MIN_ADDRESS_INTERVAL_MS) {
    addressTimer = setTimeout(showAddress, ADDRESS_RETRY_MS, step);
  } else {
    addressWrittenAtMs = performance.now();
    writeAddress(address);
  }
  for (const link of document.querySelectorAll("[hreflang]")) {
    link.href = `${address}&lang=${link.hreflang}`;
  }
}

byId("slider").addEventListener("input", ({ target }) => stepper.go(Number(target.value)));
byId("skip").addEventListener("click", () => stepper.go(nextDeadEnd(snapshots, stepper.at)));
byId("tree").addEventListener("click", ({ target }) => {
  const clicked = target.closest("#tree [data-step]");
  if (!clicked) return;
  const step = Number(clicked.dataset.step);
  if (clicked.matches(".folded")) unfold(snapshots[step].node);
  else stepper.go(step);
});
byId("unfold").addEventListener("click", () => {
  isUnfolded = !isUnfolded;
  byId("unfold").setAttribute("aria-pressed", isUnfolded);
  showTree();
});
addEventListener("resize", () => showTree());
addEventListener("beforeprint", () => {
  stepper.pause();
  showTree(true);
});
addEventListener("afterprint", () => showTree());
printMedia.addEventListener("change", () => showTree());
listenToSwitch(stepper, () => {
  takeUpSearch();
  showAddress(stepper.at);
});

takeUpSearch();
