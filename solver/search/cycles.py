"""Knots: stones that each have to come before the next, in a circle."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..puzzle import Cell, Route

# For every stone but the first: the source of the jump to it, then the stones passed over.
Needs = dict[Cell, list[Cell]]


def triangles(lines: Iterable[list[Cell]], most: int) -> list[tuple[Cell, ...]] | None:
    """Threes of stones such that, if none is a knot, there is no knot. None if they are too many.

    Take away the stone with the fewest neighbours, and make those neighbours of each other. A knot
    through that stone then has a short cut, so one of its triangles or a shorter circle is a knot.
    """
    near: dict[Cell, set[Cell]] = {}
    for line in lines:
        for stone in line:
            near.setdefault(stone, set()).update(set(line) - {stone})
    found: list[tuple[Cell, ...]] = []
    while near and len(found) <= most:
        others = near.pop(stone := min(near, key=lambda one: len(near[one])))
        for other in others:
            near[other] = (near[other] | others) - {other, stone}
        found += [(stone, *pair) for pair in combinations(others, 2)]
    return found if len(found) <= most else None


def follow(needs: Needs) -> list[Route]:
    """The stones in jumping order: the chain from the first stone, then each ring."""
    after = {needed[0]: stone for stone, needed in needs.items()}
    chains, seen = [], set()
    for stone in sorted(after, key=needs.__contains__):
        chain = []
        while stone not in seen:
            seen.add(stone)
            chain.append(stone)
            stone = after.get(stone, stone)
        if chain:
            chains.append(tuple(chain))
    return chains


def find_knots(needs: Needs) -> Iterator[frozenset[Cell]]:
    """Short knots, since they rule out the most. There are none only if the jumps are a route."""
    chains = follow(needs)
    yield from map(frozenset, chains[1:])
    place = {stone: i for i, stone in enumerate(stone for chain in chains for stone in chain)}
    known = set()
    for stone, (_, *passed) in needs.items():
        if any(place[other] > place[stone] for other in passed):
            knot = _shortest_circle(needs, stone)
            if knot and knot not in known:
                known.add(knot)
                yield knot


def _shortest_circle(needs: Needs, goal: Cell) -> frozenset[Cell] | None:
    needed_by: dict[Cell, Cell] = {}
    queue = [goal]
    for stone in queue:
        for needed in needs.get(stone, ()):
            if needed not in needed_by:
                needed_by[needed] = stone
                queue.append(needed)
        if goal in needed_by:
            circle = [needed_by[goal]]
            while circle[-1] != goal:
                circle.append(needed_by[circle[-1]])
            return frozenset(circle)
    return None
