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
        self.pond = Pond(puzzle)
        self.ends = ends
        self.first = first
        self.off_the_runs = [0] * len(ends)  # only a detour can take these stones
        for stone in puzzle.stones:
            row, col, _ = self.pond.frog(stone, None)
            if not (_is_on_a_run(ends[row], col) or _is_on_a_run(ends[col], row)):
                self.off_the_runs[row] |= 1 << col
                self.off_the_runs[col] |= 1 << row

    def take(self, random: Random, detour_chance: float) -> Route:
        """Return a legal path from the first stone, which may miss stones. Call it only once.

        The frog takes a detour that leads to a ring or over a stone that is on no run. It takes any
        other detour with probability `detour_chance`.
        """
        pond, ends, facing = self.pond, self.ends, self.pond.puzzle.facing
        down, right = facing.step if facing else (0, 0)
        row, col, _ = pond.frog(self.first, None)
        # Only the first run can have a forced way, since it must not go backwards.
        if (ends[row] >> col) & 1:
            line, place, forced_way = row, col, right
        else:
            line, place, forced_way = col, row, down
        path = [(line, place, forced_way)]
        pond.toggle(path[0])
        rings = _rings(ends, line, place)
        while (ends[line] >> place) & 1:
            ends[line] ^= 1 << place
            goal, detour = _neighbours(ends[line], place)
            if detour is not None:
                would_be_missed = rings[line] | (self.off_the_runs[line] & pond.lines[line])
                is_useful = (_span(place, detour) & would_be_missed) != 0
                is_wanted = is_useful or random.random() < detour_chance
                is_forced = (detour - place) * forced_way > 0
                if is_forced or (is_wanted and not forced_way):
                    goal = detour
            ends[line] ^= 1 << goal
            if goal == detour:
                rings = _rings(ends, goal, line)
            path += self._run(line, place, goal)
            line, place = goal, line  # turn into the crossing line
            forced_way = 0
        return tuple(map(pond.cell, path))

    def _run(self, line: int, place: int, goal: int) -> Iterator[Frog]:
        """Sink each stone up to and including the goal, and yield the frog on each."""
        way = 1 if goal > place else -1
        span = _span(place, goal)
        while self.pond.lines[line] & span:
            stones = self.pond.lines[line] & span
            lowest_bit = stones & -stones
            nearest = lowest_bit.bit_length() - 1 if way > 0 else stones.bit_length() - 1
            frog = line, nearest, way
            self.pond.toggle(frog)
            yield frog


def _rings(ends: Masks, line: int, place: int) -> Masks:
    """The run ends that the path from here does not come to, if it makes no detour."""
    ends = ends.copy()
    while (ends[line] >> place) & 1:
        ends[line] ^= 1 << place
        goal, _ = _neighbours(ends[line], place)
        ends[line] ^= 1 << goal
        line, place = goal, line
    return ends


def _neighbours(ends: int, place: int) -> tuple[int, int | None]:
    """Return the run end paired with `place`, and the nearest on its other side, or None.

    `ends` are the line's other run ends. The pair is on the side that has an odd number of them.
    """
    before = ends & ((1 << place) - 1)
    after = ends ^ before
    lower = before.bit_length() - 1
    higher = (after & -after).bit_length() - 1
    if before.bit_count() % 2:
        return lower, (higher if after else None)
    return higher, (lower if before else None)


def _is_on_a_run(ends: int, place: int) -> bool:
    """Whether the place is a run end, or lies between two that are paired."""
    from_here_on = ends >> place
    return (from_here_on & 1) == 1 or from_here_on.bit_count() % 2 == 1


def _span(place: int, goal: int) -> int:
    """The places from one to the other, both included, as a mask."""
    return (2 << max(place, goal)) - (1 << min(place, goal))
