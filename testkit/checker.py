"""Checks `why` by the rules alone. It shares no code with the search."""

from collections.abc import Container
from typing import Any

Cell = tuple[int, int]
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def accepts(result: dict[str, Any]) -> bool:
    """Whether every way to play ends in the result's route, or in a reason that holds."""
    stones = {(r, c) for r, row in enumerate(result["rows"]) for c, m in enumerate(row) if m == "#"}
    unmet = {tuple(map(tuple, line["route"])): line for line in result["why"]}

    def ends_well(route: tuple[Cell, ...], step: Cell | None) -> bool:
        frog, left = route[-1], stones - set(route)
        if not left:
            return list(route) == list(map(tuple, result["route"] or ()))
        onward = jumps(frog, step, left)
        if line := unmet.pop(route, None):
            marked = set(map(tuple, line["stones"]))
            return {
                "cannot_move": not onward,
                "cut_off": left >= marked > set() and not in_line_with(marked, {frog, *left}),
                "dead_ends": left >= marked and dead_ends(marked, {frog, *left}) > 1,
            }[line["code"]]
        return bool(onward) and all(ends_well((*route, to), way) for way, to in onward.items())

    starts = [tuple(result["start"])] if result["start"] else stones
    return all(ends_well((start,), STEPS.get(result["facing"])) for start in starts) and not unmet


def jumps(frog: Cell, facing: Cell | None, left: Container[Cell]) -> dict[Cell, Cell]:
    found = {}
    for down, right in STEPS.values():
        ahead = ((frog[0] + down * n, frog[1] + right * n) for n in range(1, 64))
        if (-down, -right) != facing and (met := next((c for c in ahead if c in left), None)):
            found[down, right] = met
    return found


def in_line_with(group: set[Cell], stones: set[Cell]) -> set[Cell]:
    return {one for one in stones - group if any(one[0] == r or one[1] == c for r, c in group)}


def dead_ends(marked: set[Cell], stones: set[Cell]) -> int:
    """How many places that cannot be left the marked stones make up; 0 if any is not in one."""
    # A stone with all its company on one side: the frog lands on it facing away from them.
    lone = {one for one in marked if len(jumps(one, None, stones)) == 1}
    count, rest = len(lone), marked - lone
    while rest:  # a cluster with one door, which sinks behind the frog
        cluster = {rest.pop()}
        while more := in_line_with(cluster, rest):
            cluster, rest = cluster | more, rest - more
        if len(in_line_with(cluster, stones)) != 1:
            return 0
        count += 1
    return count
