"""What comes of links that join every stone in one chain. It takes no search."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ..marks import Marks, joined, marks_of_jumps, passed_over
from ..puzzle import Cell, Puzzle, Route, heading

Fault = Literal["too_soon", "backwards", "start_inside"]


@dataclass(frozen=True)
class Blocked:
    """The frog can run the chain from neither end."""

    fault: Fault
    stones: Route  # those that it would jump too soon, or turn back on, or the start


def run_links(puzzle: Puzzle, jumps: Route, marks: Marks) -> Route | Blocked | None:
    """Return the route that the links spell out, or why the frog cannot run them.

    The links may stand alone, or join up with the jumps made. Returns None unless they make one
    chain of all the stones.
    """
    with_jumps = joined(marks, marks_of_jumps(jumps))
    chain = _whole_chain(puzzle, marks) or _whole_chain(puzzle, with_jumps)
    if not chain:
        return None
    routes = [route for route in (chain, chain[::-1]) if puzzle.start in (None, route[0])]
    if puzzle.start and not routes:
        return Blocked("start_inside", (puzzle.start,))
    if jumps and routes[-1][0] == jumps[0]:
        routes.reverse()  # so that the player's own start is tried first

    failures = []
    for route in routes:
        failure = _first_failure(puzzle, route)
        if not failure:
            return route
        failures.append(failure)
    return _clearest(failures)


def _clearest(failures: list[Blocked]) -> Blocked:
    """Return the stones that are jumped too soon from either end, or else the first failure."""
    too_soon: set[Cell] = set()
    for failure in failures:
        if failure.fault == "too_soon":
            too_soon.update(failure.stones)
    return Blocked("too_soon", tuple(sorted(too_soon))) if too_soon else failures[0]


def _whole_chain(puzzle: Puzzle, marks: Marks) -> Route:
    """Return all the stones in the order of the links, or () unless those are just one chain."""
    links = [mark.stones for mark in marks if mark.kind == "link"]
    if not links or len(links) != len(puzzle.stones) - 1:
        return ()
    linked: dict[Cell, set[Cell]] = defaultdict(set)
    for one, other in links:
        linked[one].add(other)
        linked[other].add(one)

    tips = [stone for stone in puzzle.stones if len(linked[stone]) == 1]
    if not tips:
        return ()
    chain = [tips[0]]
    while len(linked[chain[-1]]) == 1:  # until the other tip, or a stone where links branch
        [following] = linked[chain[-1]]
        linked[following].remove(chain[-1])  # so that the walk does not turn back
        chain.append(following)
    return tuple(chain) if len(chain) == len(puzzle.stones) else ()


def _first_failure(puzzle: Puzzle, route: Route) -> Blocked | None:
    """Return the fault of the first jump along `route` that breaks a rule, if any does."""
    standing = set(route)
    facing = puzzle.facing
    for frog, target in pairwise(route):
        standing.remove(frog)
        way = heading(frog, target)
        if way.opposite == facing:
            return Blocked("backwards", (frog,))
        passed = passed_over(tuple(sorted((frog, target))), standing)
        if passed:
            return Blocked("too_soon", tuple(passed))
        facing = way
    return None
