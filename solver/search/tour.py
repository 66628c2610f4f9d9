"""Takes the frog from run end to run end, as a model of turn parity has them.

In each line, pair the run ends in order: the first with the second, the third with the fourth. The
runs then join up into one path, from the first stone to the last, and some rings. Where a ring has
a run beside one of the path's, a *detour* splices it in:

    a---b   c---d     The path was to go from b to a. It goes from b to c instead, round the
        |   |   |     ring to d, and from there to a, over c and b, which have sunk by then.
        ^   e---f

Lines are numbered as in `Pond`, and a *place* in a line is the number of the line that crosses it.
"""

from collections.abc import Iterator
from random import Random

from ..puzzle import Cell, Puzzle, Route
from .pond import Frog, Pond

Masks = list[int]  # some of the places in each line, like `Pond.lines`


class Tour:
    """`pond` and `ends` hold the stones and the run ends that the frog has yet to visit."""

    def __init__(self, puzzle: Puzzle, ends: Masks, first: Cell) -> None:
        self.pond, self.ends, self.first = Pond(puzzle), ends, first
        self.off_the_runs = [0] * len(ends)  # only a detour can take these stones
        for stone in puzzle.stones:
            row, col, _ = self.pond.frog(stone, None)
            if not (_is_on_a_run(ends[row], col) or _is_on_a_run(ends[col], row)):
                self.off_the_runs[row] |= 1 << col
                self.off_the_runs[col] |= 1 << row

    def take(self, random: Random, whim: float) -> Route:
        """A legal route, which may be whole. `whim` is the chance of a needless detour."""
        pond, ends, facing = self.pond, self.ends, self.pond.puzzle.facing
        line, place, _ = pond.frog(self.first, None)
        if not ends[line] >> place & 1:
            line, place = place, line
        way = facing.step[line < pond.height] if facing else 0  # that the first run has to go
        path = [(line, place, way)]
        pond.toggle(path[0])
        rings = _rings(ends, line, place)
        while ends[line] >> place & 1:
            ends[line] ^= 1 << place
            goal, detour = _neighbours(ends[line], place)
            if detour is not None:
                wanted = rings[line] | self.off_the_runs[line] & pond.lines[line]
                tempted = _span(place, detour) & wanted or random.random() < whim
                if (detour - place) * way > 0 or (tempted and not way):
                    goal = detour
            ends[line] ^= 1 << goal
            if goal == detour:
                rings = _rings(ends, goal, line)
            path += self._run(line, place, goal)
            line, place, way = goal, line, 0
        return tuple(map(pond.cell, path))

    def _run(self, line: int, place: int, goal: int) -> Iterator[Frog]:
        """Sinks each stone on the way to the goal, and that too."""
        way = 1 if goal > place else -1
        while stones := self.pond.lines[line] & _span(place, goal):
            frog = line, (stones & -stones if way > 0 else stones).bit_length() - 1, way
            self.pond.toggle(frog)
            yield frog


def _rings(ends: Masks, line: int, place: int) -> Masks:
    """The run ends that the path from here does not come to, if it makes no detour."""
    ends = ends.copy()
    while ends[line] >> place & 1:
        ends[line] ^= 1 << place
        goal, _ = _neighbours(ends[line], place)
        ends[line] ^= 1 << goal
        line, place = goal, line
    return ends


def _neighbours(ends: int, place: int) -> tuple[int, int | None]:
    """Of an odd number of run ends: the one paired with `place`, and the nearest the other way."""
    before = ends & (1 << place) - 1
    after = ends ^ before
    lower, higher = before.bit_length() - 1, (after & -after).bit_length() - 1
    if before.bit_count() % 2:
        return lower, higher if after else None
    return higher, lower if before else None


def _is_on_a_run(ends: int, place: int) -> bool:
    return bool((ends >> place).bit_count() % 2 or ends >> place & 1)


def _span(place: int, goal: int) -> int:
    """The places from one to the other, both included, as a mask."""
    return (2 << max(place, goal)) - (1 << min(place, goal))
