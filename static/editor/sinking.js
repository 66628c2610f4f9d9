// Sinks and raises stones. Thousands at once would block the page, so the rest follow in the next frames.

const AT_ONCE = 200;
const waiting = new Map(); // whether each stone is to be sunk
let nextFrame = null;

export function setSunk(stones, isSunk) {
  for (const stone of stones) waiting.set(stone, isSunk);
  if (nextFrame === null) settle();
}

function settle() {
  for (const [stone, isSunk] of [...waiting].slice(0, AT_ONCE)) {
    stone.classList.toggle("sunk", isSunk);
    waiting.delete(stone);
  }
  nextFrame = waiting.size ? requestAnimationFrame(() => setTimeout(settle)) : null;
}
