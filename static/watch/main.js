// The Watch page. The server has run the search; this shows any step of it.

import { writeAddress } from "../address.js";
import "../clipboard.js";
import { byId, place, say } from "../messages.js";
import { centre, drawFrog, elementAt, markFaults, reveal } from "../pond.js";
import { sinkOnly } from "../sinking.js";
import { Stepper } from "../stepper.js";
import { nextDeadEnd, pathTo, replay } from "./search.js";
import { listenToSwitch } from "./switching.js";
import { drawTree, drawTreeForPaper, unfold } from "./tree.js";

/** @import { Snapshot, TreeNode } from "./search.js" */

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

let isUnfolded = false;
let isOnPaper = false;
let addressWrittenAtMs = -Infinity;
let addressTimer;

/** Reads the search that the server has put in the page, and shows the step that it names. */
function takeUpSearch() {
  snapshots = replay(JSON.parse(byId("stops").textContent), JSON.parse(dataset.puzzle));
  maxDepth = snapshots.reduce((deepest, { node }) => Math.max(deepest, node.depth), 0);
  stepper.last = snapshots.length - 1;
  stepper.at = snapshots.findIndex(
    ({ inLink }) => inLink.step === Number(dataset.step) && inLink.beyond === Number(dataset.then),
  );
  byId("slider").max = stepper.last;
  stepper.go(stepper.at);
}

/**
 * Draws the whole page for a step. The frog hops only between neighbouring steps.
 * @param {number} step
 * @param {number} previousStep The step that was on show.
 */
function show(step, previousStep) {
  const isNeighbour = Math.abs(step - previousStep) === 1;
  const hopFrom = isNeighbour ? snapshots[previousStep].node.cell : null;
  showSnapshot(snapshots[step], hopFrom);
  showTree();
  byId("slider").value = step;
  byId("skip").setAttribute("aria-disabled", step === stepper.last);
  if (step !== previousStep) showAddress(step);
}

/**
 * Draws the board, the sentence, the counters and the marked line.
 * @param {Snapshot} snapshot
 * @param {?number[]} hopFrom The cell to animate the frog from, if any.
 */
function showSnapshot(snapshot, hopFrom) {
  showPond(snapshot, hopFrom);
  showSentence(snapshot);
  showCount("tried", snapshot.tried);
  showCount("taken-back", snapshot.takenBack);
  showCount("depth", Math.max(0, cellsTo(snapshot.call).length - 1));
  highlightCodeLine(snapshot.line);
}

/** Shows how the whole search ends, for printing. The present step and the address stay. */
function showOnPaper() {
  isOnPaper = true;
  stepper.pause();
  const verdict = snapshots.findLast(({ inLink }) => inLink.beyond === 0);
  showSnapshot(verdict, null);
  drawTreeForPaper(snapshots[0].node, stepper.last, maxDepth);
}

/** Shows the present step again after printing. */
function showOnScreen() {
  isOnPaper = false;
  show(stepper.at, stepper.at);
}

/**
 * @param {TreeNode} node
 * @returns {number[][]} The cells visited, ending with this node's. Empty before a start.
 */
function cellsTo(node) {
  return pathTo(node)
    .map(({ cell }) => cell)
    .filter((cell) => cell !== null);
}

/**
 * Draws the board, and scrolls it to the frog.
 * @param {Snapshot} snapshot
 * @param {?number[]} hopFrom The cell to animate the frog from, if any.
 */
function showPond({ node, stones, isSolved }, hopFrom) {
  const route = cellsTo(node);
  const frog = route.at(-1);
  sinkOnly(route.slice(0, -1));
  byId("trail").setAttribute("points", route.map(centre).join(" "));
  markFaults(stones);
  if (isSolved) {
    byId("signs").append(byId("numbered-route").content.querySelector(".route").cloneNode(true));
  }
  drawFrog(frog, node.facing, hopFrom);
  if (frog) reveal(elementAt(frog), byId("frame"), SCROLL_MARGIN_PX);
}

/** Draws the tree at the present step, unless it is being printed. */
function showTree() {
  if (isOnPaper) return;
  drawTree(pathTo(snapshots[stepper.at].call), stepper.at, maxDepth, isUnfolded);
}

/**
 * Says what has just happened. Screen readers are not told while the steps are playing.
 * @param {Snapshot} snapshot
 */
function showSentence({ kind, call }) {
  const way = call.facing ? say(call.facing).toLowerCase() : null;
  const values = { ...place(call.cell ?? [0, 0]), way };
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
  const { inLink } = snapshots[step];
  const then = inLink.beyond > 0 ? `&then=${inLink.beyond}` : "";
  const address = `${dataset.address}&step=${inLink.step}${then}`;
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
addEventListener("resize", showTree);
addEventListener("beforeprint", showOnPaper);
addEventListener("afterprint", showOnScreen);
printMedia.addEventListener("change", () => (printMedia.matches ? showOnPaper() : showOnScreen()));
listenToSwitch(
  stepper,
  () => snapshots[stepper.at].inLink,
  () => {
    takeUpSearch();
    showAddress(stepper.at);
  },
);

takeUpSearch();
