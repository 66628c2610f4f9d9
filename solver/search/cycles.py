"""Cycles: stones that must each be visited before the next, and the last before the first.

A set of jumps with one into and one out of each stone is a route exactly when it has no cycle.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..puzzle import Cell, Route

# For every stone but the first, those that must be visited before it: the source of the jump to
# it, then the stones that the jump passes over.
Needs = dict[Cell, list[Cell]]


def triangulate(lines: Iterable[list[Cell]], max_triangles: int) -> list[tuple[Cell, ...]] | None:
    """Return triples of stones such that, if none is a cycle, there is no cycle. None if too many.

    This is minimum-degree vertex elimination, where stones in a line are neighbours. Take away the
    stone with the fewest neighbours, and make those neighbours of each other. A cycle through that
    stone then has a short cut, so either one of its triangles is a cycle or there is a shorter one.
    """
    neighbours: dict[Cell, set[Cell]] = {}
    for line in lines:
        for stone in line:
            neighbours.setdefault(stone, set()).update(set(line) - {stone})
    triangles: list[tuple[Cell, ...]] = []
    while neighbours and len(triangles) <= max_triangles:
        stone = min(neighbours, key=lambda one: len(neighbours[one]))
        others = neighbours.pop(stone)
        for other in others:
            neighbours[other] = (neighbours[other] | others) - {other, stone}
        triangles += [(stone, *pair) for pair in combinations(others, 2)]
    return triangles if len(triangles) <= max_triangles else None


def chains_of(needs: Needs) -> list[Route]:
    """Return the stones in jumping order: the chain from the first stone, then each ring."""
    successor = {needed[0]: stone for stone, needed in needs.items()}
    first_stone = [stone for stone in successor if stone not in needs]
    chains = []
    seen = set()
    for start in [*first_stone, *successor]:
        chain = []
        stone = start
        while stone not in seen:
            seen.add(stone)
            chain.append(stone)
            stone = successor.get(stone, stone)
        if chain:
            chains.append(tuple(chain))
    return chains


def find_cycles(needs: Needs) -> Iterator[frozenset[Cell]]:
    """Yield short cycles, since they rule out the most. Yield none only if the jumps are a route.

    The rings come first, then a shortest cycle for each jump over a stone that is visited later.
    """
    chains = chains_of(needs)
    yield from map(frozenset, chains[1:])
    in_order = [stone for chain in chains for stone in chain]
    place = {stone: index for index, stone in enumerate(in_order)}
    yielded = set()
    for stone, (_, *passed) in needs.items():
        if any(place[other] > place[stone] for other in passed):
            cycle = _shortest_cycle(needs, stone)
            if cycle and cycle not in yielded:
                yielded.add(cycle)
                yield cycle


def _shortest_cycle(needs: Needs, goal: Cell) -> frozenset[Cell] | None:
    """Return a shortest cycle through the goal, by breadth-first search, or None."""
    needed_by: dict[Cell, Cell] = {}
    queue = [goal]
    for stone in queue:
        for needed in needs.get(stone, ()):
            if needed not in needed_by:
                needed_by[needed] = stone
                queue.append(needed)
        if goal in needed_by:
            cycle = [needed_by[goal]]
            while cycle[-1] != goal:
                cycle.append(needed_by[cycle[-1]])
            return frozenset(cycle)
    return None
