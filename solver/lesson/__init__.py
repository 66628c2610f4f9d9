"""The search that people watch. `plain.py` and `ahead.py` are shown as they are, and are what runs.

So they use nothing else of ours: the first, with the function of the second, is a whole program.
"""

from collections.abc import Iterator
from inspect import getsource
from typing import NamedTuple

from ..puzzle import Cell, Puzzle
from . import ahead, plain

DEAD_ENDS = "stuck", "cut_off", "dead_ends"


class Event(NamedTuple):
    """Beside the kinds that `plain.search` yields, `ready` is before anything has happened, and
    with a free start the frog is put on a stone at `start`, and taken off it at `lift`."""

    kind: str
    cell: Cell | None = None  # where the frog lands
    stones: tuple[Cell, ...] = ()  # at fault


def trace(puzzle: Puzzle, *, look_ahead: bool = False) -> Iterator[Event]:
    yield Event("ready")
    look = ahead.look_ahead if look_ahead else None
    for kind, cells in plain.search(list(puzzle.stones), _starts(puzzle), look):
        if kind in DEAD_ENDS:
            yield Event(kind, stones=tuple(cells))
        elif (kind, len(cells)) not in (("jump", 1), ("back", 0)):
            yield Event(kind, cells[-1] if kind == "jump" else None)
        elif not puzzle.start:
            yield Event("start", cells[0]) if cells else Event("lift")


def listing(*, look_ahead: bool) -> str:
    return getsource(plain) + ("\n\n" + getsource(ahead.look_ahead) if look_ahead else "")


def program(puzzle: Puzzle, *, look_ahead: bool) -> str:
    """The listing, and the lines that run it on this puzzle."""
    return f"""{listing(look_ahead=look_ahead)}

stones = {list(puzzle.stones)}
starts = {_starts(puzzle)}
for step, cells in search(stones, starts, {"look_ahead" if look_ahead else None}):
    pass  # print(step, cells) shows every step
print(cells or None)
"""


def _starts(puzzle: Puzzle) -> list[plain.Frog]:
    cells = [puzzle.start] if puzzle.start else puzzle.stones
    return [(cell, str(puzzle.facing or "any")) for cell in cells]
