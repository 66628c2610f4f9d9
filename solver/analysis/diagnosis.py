"""Why a puzzle has no route, and how close the frog can get."""

from ..puzzle import Puzzle, Route
from ..result import Reason
from ..search.backtrack import JUMP_WORK, Positions, least_connected_first
from ..search.pond import DeadEnd, Frog, Pond
from ..search.work import SLICE_WORK, Work


def find_reason(puzzle: Puzzle) -> Reason:
    """The plainest reason that holds, for a puzzle known to be unsolvable."""
    pond = Pond(puzzle)
    if puzzle.start:
        return visible_reason(pond, pond.starts()[0]) or Reason("exhausted")
    # Look from the busiest line of the largest group, so that the few are blamed.
    lines = [line for line, stones in enumerate(pond.lines) if stones]
    root = max(lines, key=lambda n: (pond.count(pond.survey(n)[0]), pond.lines[n].bit_count()))
    return _fault(pond, *pond.survey(root), allowed=2) or Reason("exhausted")  # a start uses one up


def visible_reason(pond: Pond, frog: Frog) -> Reason | None:
    """What shows at a glance that an unfinished position is lost, if anything does."""
    if not pond.jumps(frog):
        return Reason("cannot_move", (pond.cell(frog),))
    return _fault(pond, *pond.survey(*frog[:2]), allowed=1)


def _fault(pond: Pond, linked: int, dead_ends: list[DeadEnd], allowed: int) -> Reason | None:
    """What a survey shows to be wrong, if a route may have this many dead ends."""
    if cut_off := pond.stones_in(~linked):
        return Reason("cut_off", tuple(cut_off))
    if len(dead_ends) > allowed:
        stones = sorted(stone for end in dead_ends for stone in pond.stones_in(end))
        return Reason("dead_ends", tuple(stones))
    return None


class ClosestFinder:
    """The longest legal route found so far, which `improve` makes the longest there is."""

    def __init__(self, puzzle: Puzzle, best: list[Frog]) -> None:
        self.pond = Pond(puzzle)
        self.best = best or self.pond.starts()[:1]

    @property
    def route(self) -> Route:
        return tuple(map(self.pond.cell, self.best))

    def improve(self, at_most: int) -> Work[None]:
        """Branch and bound, until a route has `at_most` stones or none can beat the best."""
        pond, order, visited = self.pond, least_connected_first(), Positions(self.pond)
        path: list[Frog] = []
        frames = [(iter(order(pond, pond.starts())), 0, at_most)]
        work = 0
        while frames and len(self.best) < at_most:
            if work >= SLICE_WORK:
                yield work
                work = 0
            jumps, here, bound = frames[-1]
            frog = next(jumps, None)
            if frog is None or bound <= len(self.best):
                frames.pop()
                if path:
                    pond.toggle(path.pop())
                continue
            key = visited.key(here, frog)
            if key in visited:
                continue
            visited.store(key, 1)
            work += 2 * JUMP_WORK + len(pond.lines)
            bound = min(bound, len(path) + self._within_reach(frog))
            path.append(frog)
            if len(path) > len(self.best):
                self.best = path.copy()
            pond.toggle(frog)
            frames.append((iter(order(pond, pond.jumps(frog))), key, bound))

    def _within_reach(self, frog: Frog) -> int:
        """No route from here has more stones: those linked, less all dead ends but the largest."""
        linked, dead_ends = self.pond.survey(frog[0], frog[1])
        return self.pond.count(linked) - sum(sorted(map(self.pond.count, dead_ends))[:-1])
