"""Follows the lesson's search from outside, through a route that reports its own changes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import NamedTuple, SupportsIndex

from ..puzzle import Cell, Puzzle, heading
from . import ahead, plain
from .faults import Survey, hopeless
from .moves import jumps

# Kinds of event.
ARRIVING = "jump", "start"  # the route grows by a stone
LEAVING = "back", "lift"  # the route loses its last stone
DEAD_ENDS = "stuck", "cut_off", "dead_ends"

_recursion_limit_lock = Lock()


class Event(NamedTuple):
    """One step of a search. Its kind is one of `DEAD_ENDS`, or:

    ready                 nothing has happened yet
    start, lift           with a free start, the frog is put on a stone, or taken off it
    jump, back            a jump is made, or undone
    solved, unsolvable    the search is over
    """

    kind: str
    cell: Cell | None = None  # where the frog lands
    stones: tuple[Cell, ...] = ()  # at fault
    is_foreseen: bool = False  # whether it is a dead end that looking ahead found


def trace(
    puzzle: Puzzle,
    *,
    look_ahead: bool = False,
    is_enough: Callable[[Event], bool] = lambda _: False,
) -> list[Event]:
    """Run the search, and return its events. It stops after one for which `is_enough` is true."""
    route, stones, facing = opening(puzzle)
    traced = _TracedRoute(route, stones, facing, look_ahead, is_enough)
    solve = ahead.solve if look_ahead else plain.solve
    with suppress(_EnoughError), _deeper_recursion(len(stones)):
        traced.report(Event("ready"))
        if solve(traced, stones, facing):
            traced.report(Event("solved"))
        else:
            traced.report_dead_end()
            traced.report(Event("unsolvable"))
    return traced.events


def opening(puzzle: Puzzle) -> tuple[list[Cell], set[Cell], str]:
    """Return the arguments of the first call of `solve`: route, stones and facing."""
    route = [puzzle.start] if puzzle.start else []
    return route, set(puzzle.stones) - set(route), str(puzzle.facing or "any")


class _EnoughError(Exception):
    """Leaves the search from any depth."""


class _TracedRoute(list[Cell]):
    """A route that turns each `append` and `pop` into events. `stones` is the search's own set."""

    def __init__(
        self,
        route: list[Cell],
        stones: set[Cell],
        facing: str,
        look_ahead: bool,
        is_enough: Callable[[Event], bool],
    ) -> None:
        super().__init__(route)
        self.stones = stones
        self.first_facing = facing
        self.look_ahead = look_ahead
        self.is_enough = is_enough
        self.events: list[Event] = []

    def append(self, stone: Cell) -> None:
        self.report(Event("jump" if self else "start", stone))
        super().append(stone)

    def pop(self, index: SupportsIndex = -1) -> Cell:
        self.report_dead_end()
        self.report(Event("back" if len(self) > 1 else "lift"))
        return super().pop(index)

    def report(self, event: Event) -> None:
        """Add an event. Raises _EnoughError if it is the last that is wanted."""
        self.events.append(event)
        if self.is_enough(event):
            raise _EnoughError

    def report_dead_end(self) -> None:
        """Say why the search is giving up on the frog's stone, if it tried no jump from there."""
        if self.events[-1].kind in LEAVING:
            return
        if not self.look_ahead:
            self.report(Event("stuck"))  # the plain search tries every jump that there is
            return
        facing = heading(self[-2], self[-1]) if len(self) > 1 else self.first_facing
        if not jumps(self, self.stones, str(facing)):
            is_foreseen = hopeless(self, self.stones, str(facing))
            self.report(Event("stuck", is_foreseen=is_foreseen))
            return
        survey = Survey(self[-1], self.stones, str(facing))
        cut_off = survey.cut_off()
        if cut_off:
            self.report(Event("cut_off", stones=tuple(sorted(cut_off)), is_foreseen=True))
        else:
            in_dead_ends = set[Cell]().union(*survey.dead_ends)
            self.report(Event("dead_ends", stones=tuple(sorted(in_dead_ends)), is_foreseen=True))


@contextmanager
def _deeper_recursion(calls: int) -> Iterator[None]:
    """Allow this many more nested calls. The limit is the whole process's, so threads take turns.

    Since Python 3.11 a call from Python to Python uses no C stack, so any thread can go this deep.
    """
    with _recursion_limit_lock:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + calls)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
