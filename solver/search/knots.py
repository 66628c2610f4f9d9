"""Finds the knots in a set of jumps: stones that each have to come before the next, in a circle."""

from collections.abc import Iterator

from ..puzzle import Cell, Route

# For every stone but the first: the source of the jump to it, then the stones passed over.
Needs = dict[Cell, list[Cell]]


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
