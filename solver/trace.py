"""Plain backtracking in classic order, told one event at a time, for people to watch."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .explain import simple_reason
from .puzzle import Cell, Puzzle
from .search.pond import Frog, Pond

Kind = Literal[
    "ready",  # nothing has happened yet
    "start",  # with a free start, the frog is put on a stone
    "jump",
    "stuck",  # there is no jump from here
    "cut_off",  # looking ahead shows that there is no route from here: see `Pond.survey`
    "dead_ends",
    "back",  # a jump is taken back
    "lift",  # a start is taken back
    "solved",
    "unsolvable",
]
DEAD_ENDS = "stuck", "cut_off", "dead_ends"


class Event(NamedTuple):
    kind: Kind
    cell: Cell | None  # where the frog is afterwards
    stones: tuple[Cell, ...] = ()  # at fault


def trace(puzzle: Puzzle, *, look_ahead: bool = False) -> Iterator[Event]:
    """The search tries up, right, down and left, and stops at the first route."""
    pond = Pond(puzzle)
    yield Event("ready", puzzle.start)
    path: list[Frog] = []
    untried = [iter(pond.starts())]  # for each position on the path, and one for choosing a start
    while True:
        frog = next(untried[-1], None)
        if frog is None:
            if len(path) <= bool(puzzle.start):
                yield Event("unsolvable", puzzle.start)
                return
            untried.pop()
            pond.toggle(path.pop())
            yield Event("back", pond.cell(path[-1])) if path else Event("lift", None)
            continue

        cell = pond.cell(frog)
        if path or not puzzle.start:
            yield Event("jump" if path else "start", cell)
        path.append(frog)
        if len(path) == len(puzzle.stones):
            yield Event("solved", cell)
            return
        jumps = pond.jumps(frog)
        if not jumps:
            yield Event("stuck", cell)
        elif look_ahead and pond.hopeless(frog):
            reason = simple_reason(pond, *pond.survey(frog[0], frog[1]))
            yield Event("cut_off" if reason.code == "cut_off" else "dead_ends", cell, reason.stones)
            jumps = []
        pond.toggle(frog)
        untried.append(iter(jumps))
