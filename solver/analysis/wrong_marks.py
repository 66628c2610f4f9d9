"""The first of a player's marks that no route fits, and why."""

from bisect import bisect_left
from dataclasses import dataclass, replace

from ..deduction.plans import plain_deductions
from ..deduction.sketch import Sketch, step_of
from ..marks import Mark, Marks
from ..puzzle import Puzzle, Route, heading
from ..search import Clock, Work
from .fitting import fitting_route
from .refutations import position_after
from .steps import MAX_DEDUCED_STONES
from .trials import Walk, shortest_walk

MAX_WALK_STEPS = 6  # a longer reason is not shown
WALK_SECONDS = 0.5


@dataclass(frozen=True)
class WrongMark:
    """The jumps and the marks before this one fit a route, and with it they fit none."""

    mark: Mark
    walk: Walk  # from supposing the mark to a contradiction; empty unless that is short


def find_wrong_mark(puzzle: Puzzle, jumps: Route, marks: Marks, clock: Clock) -> WrongMark:
    """Return the first wrong mark, given jumps that can win and marks that then fit no route.

    Raises OutOfTimeError.
    """

    def is_wrong_by(index: int) -> bool:
        return fitting_route(puzzle, jumps, marks[: index + 1], clock) is None

    index = bisect_left(range(len(marks)), True, key=is_wrong_by)
    position = position_after(puzzle, jumps)
    walks: list[Walk] = []

    def search() -> Work[None]:
        sketch = Sketch(position, marks_ahead(jumps, marks[:index]))
        supposed = step_of([marks[index]])
        supposed = replace(supposed, stones=marks[index].stones, wording=("suppose_mark",))
        walks.append((yield from shortest_walk(sketch, [supposed], plain_deductions(sketch))))

    if len(position.stones) <= MAX_DEDUCED_STONES and marks_ahead(jumps, (marks[index],)):
        clock.run(search(), WALK_SECONDS)
    is_short = walks and len(walks[0]) <= MAX_WALK_STEPS
    return WrongMark(marks[index], walks[0] if is_short else ())


def marks_ahead(jumps: Route, marks: Marks) -> Marks:
    """Return the marks that are about what is left of the puzzle after these jumps."""
    if len(jumps) < 2:
        return marks
    *sunk, frog = jumps
    behind = {Mark("side", (frog,), heading(frog, sunk[-1])), Mark("end", (frog,))}
    return tuple(
        mark
        for mark in marks
        if mark.kind != "start" and mark not in behind and set(sunk).isdisjoint(mark.stones)
    )
