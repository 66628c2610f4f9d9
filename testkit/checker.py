"""Checks the proof in a result's `why` by the rules alone. It shares no code with the search.

The proof is a list of refutations. Each has a partial route, a code that says why that route
cannot be finished, and the stones at fault.
"""

from collections.abc import Container, Iterable
from typing import Any

from .plain import STEPS, Cell, Step, stones_of

MAX_SIDE = 64  # cells


def accepts(result: dict[str, Any]) -> bool:
    """Whether every way to play ends in the JSON result's route, or in a refutation that holds.

    A proof is also rejected if it refutes a route that play never reaches.
    """
    stones = stones_of(result["rows"])
    solution = _cells(result["route"] or ())
    unused = {_cells(refutation["route"]): refutation for refutation in result["why"]}

    def is_covered(route: tuple[Cell, ...], facing: Step | None) -> bool:
        frog = route[-1]
        remaining = stones - set(route)
        if not remaining:
            return route == solution
        if route in unused:
            refutation = unused.pop(route)
            return _holds(refutation, frog, facing, remaining)
        choices = jumps(frog, facing, remaining)
        if not choices:
            return False
        return all(is_covered((*route, landing), step) for step, landing in choices.items())

    starts = [tuple(result["start"])] if result["start"] else stones
    facing = STEPS.get(result["facing"])
    all_covered = all(is_covered((start,), facing) for start in starts)
    return all_covered and not unused


def jumps(frog: Cell, facing: Step | None, stones: Container[Cell]) -> dict[Step, Cell]:
    """The legal jumps: each direction but backwards that has a stone, with the nearest one."""
    landings = {}
    for down, right in STEPS.values():
        if (-down, -right) == facing:
            continue
        for distance in range(1, MAX_SIDE):
            cell = frog[0] + down * distance, frog[1] + right * distance
            if cell in stones:
                landings[down, right] = cell
                break
    return landings


def _cells(pairs: Iterable[list[int]]) -> tuple[Cell, ...]:
    return tuple((row, col) for row, col in pairs)


def _holds(
    refutation: dict[str, Any], frog: Cell, facing: Step | None, remaining: set[Cell]
) -> bool:
    """Whether a refutation is true of this position. An unknown code raises ValueError."""
    at_fault = set(_cells(refutation["stones"]))
    afloat = {frog, *remaining}
    match refutation["code"]:
        case "cannot_move":
            return not jumps(frog, facing, remaining)
        case "cut_off":
            return bool(at_fault) and at_fault <= remaining and not _in_line_with(at_fault, afloat)
        case "dead_ends":  # a route can finish in one dead end, but not in two
            return at_fault <= remaining and _count_dead_ends(at_fault, afloat) > 1
        case code:
            raise ValueError(f"Unknown kind of refutation: {code}")


def _in_line_with(group: set[Cell], stones: set[Cell]) -> set[Cell]:
    """The stones outside `group` that share a row or a column with one in it."""
    rows = {row for row, _ in group}
    cols = {col for _, col in group}
    return {(row, col) for row, col in stones - group if row in rows or col in cols}


def _count_dead_ends(marked: set[Cell], stones: set[Cell]) -> int:
    """How many dead ends the marked stones form, or 0 if one of them is in none.

    A dead end is a place that the frog can enter but not leave. There are two kinds:
    - A stone with others in only one direction. The frog lands on it facing away from them.
    - A cluster in line with only one other stone, which sinks as the frog enters.
    """
    single_stones = {stone for stone in marked if len(jumps(stone, None, stones)) == 1}
    count = len(single_stones)
    rest = marked - single_stones
    while rest:
        cluster = _cluster_of(min(rest), rest)
        if len(_in_line_with(cluster, stones)) != 1:
            return 0
        rest -= cluster
        count += 1
    return count


def _cluster_of(stone: Cell, stones: set[Cell]) -> set[Cell]:
    """All the stones that a chain of shared rows and columns connects to `stone`."""
    cluster: set[Cell] = set()
    frontier = {stone}
    while frontier:
        cluster |= frontier
        frontier = _in_line_with(cluster, stones)
    return cluster
