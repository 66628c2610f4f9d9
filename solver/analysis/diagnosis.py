"""Why a puzzle has no route, and how close the frog can get.

`Pond.survey` explains the two faults that show without a search: stones that are cut off, and
dead ends.
"""

from collections.abc import Iterator

from ..puzzle import Puzzle, Route
from ..result import Reason
from ..search import (
    JUMP_WORK,
    SLICE_WORK,
    DeadEnd,
    Frog,
    Pond,
    Positions,
    Work,
    least_connected_first,
)

# One depth of the search for the closest route: the jumps not yet tried from a position, the key
# of that position, and an upper bound on the stones of any route through it.
Frame = tuple[Iterator[Frog], int, int]


def find_reason(puzzle: Puzzle) -> Reason:
    """Return the simplest reason why the puzzle, which must be unsolvable, has no route.

    The reason is "exhausted" if nothing short of a search shows it.
    """
    pond = Pond(puzzle)
    if puzzle.start:
        reason = visible_reason(pond, pond.starts()[0])
    else:
        linked, dead_ends = pond.survey(_main_line(pond))
        # With a free start, a route can begin in one dead end and stop in another.
        reason = _survey_reason(pond, linked, dead_ends, max_dead_ends=2)
    return reason or Reason("exhausted")


def visible_reason(pond: Pond, frog: Frog) -> Reason | None:
    """Return why an unfinished position is lost, or None if that does not show without a search."""
    if not pond.jumps(frog):
        return Reason("cannot_move", (pond.cell(frog),))
    along, across, _ = frog
    linked, dead_ends = pond.survey(along, across)
    return _survey_reason(pond, linked, dead_ends, max_dead_ends=1)


def _main_line(pond: Pond) -> int:
    """Return the fullest row or column of the largest group of linked stones.

    A survey from there reports the smaller groups as cut off, and not the other way round.
    """

    def group_and_line_size(line: int) -> tuple[int, int]:
        linked, _ = pond.survey(line)
        return pond.count(linked), pond.lines[line].bit_count()

    occupied = [line for line, stones in enumerate(pond.lines) if stones]
    return max(occupied, key=group_and_line_size)


def _survey_reason(
    pond: Pond, linked: int, dead_ends: list[DeadEnd], max_dead_ends: int
) -> Reason | None:
    """Return the fault that a result of `Pond.survey` shows, or None if it shows none."""
    cut_off = pond.stones_in(~linked)
    if cut_off:
        return Reason("cut_off", tuple(cut_off))
    if len(dead_ends) > max_dead_ends:
        stones = sorted(stone for dead_end in dead_ends for stone in pond.stones_in(dead_end))
        return Reason("dead_ends", tuple(stones))
    return None


class ClosestFinder:
    """Searches for the longest legal route of a puzzle that has no complete one.

    `best` is the longest route known beforehand, and may be empty.
    """

    def __init__(self, puzzle: Puzzle, best: list[Frog]) -> None:
        self.pond = Pond(puzzle)
        self.best = best or self.pond.starts()[:1]

    @property
    def route(self) -> Route:
        """The longest route found so far. It can be read whenever the time is up."""
        return tuple(map(self.pond.cell, self.best))

    def improve(self, at_most: int) -> Work[None]:
        """Branch and bound, until a route has `at_most` stones or none can beat the best."""
        pond = self.pond
        order = least_connected_first()
        visited = Positions(pond)
        path: list[Frog] = []
        stack: list[Frame] = [(iter(order(pond, pond.starts())), 0, at_most)]
        work = 0
        while stack and len(self.best) < at_most:
            if work >= SLICE_WORK:
                yield work
                work = 0

            untried, parent_key, bound = stack[-1]
            frog = next(untried, None)
            if frog is None or bound <= len(self.best):  # nothing better from here: backtrack
                stack.pop()
                if path:
                    pond.toggle(path.pop())
                continue

            key = visited.key(parent_key, frog)
            if key in visited:
                continue
            visited.store(key, 1)

            work += 2 * JUMP_WORK + len(pond.lines)
            bound = min(bound, len(path) + self._max_stones_from(frog))
            path.append(frog)
            if len(path) > len(self.best):
                self.best = path.copy()
            pond.toggle(frog)
            jumps = order(pond, pond.jumps(frog))
            stack.append((iter(jumps), key, bound))

    def _max_stones_from(self, frog: Frog) -> int:
        """Return an upper bound on the stones that the frog can visit, its own included.

        It reaches only linked stones, and enters only one dead end: at best the largest.
        """
        along, across, _ = frog
        linked, dead_ends = self.pond.survey(along, across)
        dead_end_sizes = sorted(map(self.pond.count, dead_ends))
        return self.pond.count(linked) - sum(dead_end_sizes[:-1])
