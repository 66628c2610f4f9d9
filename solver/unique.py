"""A few stones to add or remove that leave a board with exactly one route.

A beam search: change one cell at a time, and go on from the boards with the fewest routes. When
that has an answer, a wider beam looks for one with fewer changes.
"""

from typing import NamedTuple

from .explain import find_reason
from .fixes import SETUP_WORK, looks, single_changes
from .puzzle import Puzzle
from .result import Fix, Unique
from .search import SMALL, Searcher
from .search.small import glance
from .work import Work, within

BEAMS = 2, 8, 32  # each is tried if the last found nothing; the second also if it can do better
MOST_CHANGES = 8
MOST_COUNTED = 400  # routes
GLANCE = 20_000  # jumps
PATIENCE = 100_000  # work, for counting one board that is too much for a glance


class Draft(NamedTuple):
    puzzle: Puzzle
    changes: tuple[Fix, ...] = ()
    looks: float = 0  # how well the changes keep the shape


class UniqueFinder:
    """`best` is the best answer so far, for whenever the time is up."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.best: Unique | None = None

    def search(self) -> Work[None]:
        searcher = Searcher(self.puzzle)
        yield from searcher.count(2)
        if searcher.found == 1:
            self.best = Unique(self.puzzle.rows, ())
        for width in BEAMS:
            if not self.best or (width == BEAMS[1] and len(self.best.changes) > 2):
                yield from self._beam(width)

    def _beam(self, width: int) -> Work[None]:
        beam, seen = [Draft(self.puzzle)], {self.puzzle}
        for _ in range(len(self.best.changes) - 1 if self.best else MOST_CHANGES):
            drafts = yield from _next_drafts(beam, seen)
            counted: list[tuple[int, Draft]] = []
            stuck = []
            for draft in drafts:
                to_beat = counted[-1][0] if len(counted) == width else MOST_COUNTED
                routes = yield from _count(draft.puzzle, to_beat)
                if routes == 1:
                    self.best = Unique(draft.puzzle.rows, draft.changes)
                    return
                if routes == 0:
                    stuck.append(draft)
                elif routes:
                    counted = sorted([*counted, (routes, draft)], key=lambda one: one[0])[:width]
            beam = [draft for _, draft in counted] or (yield from _least_stuck(stuck, width))


def _next_drafts(beam: list[Draft], seen: set[Puzzle]) -> Work[list[Draft]]:
    """Every board that is one more change away, the best looking first."""
    drafts = []
    for puzzle, changes, score in beam:
        stones = set(puzzle.stones)
        for fix in single_changes(puzzle):
            if fix.kind in ("add", "remove") and (changed := fix.apply(puzzle)) not in seen:
                seen.add(changed)
                drafts.append(Draft(changed, (*changes, fix), score + looks(fix, stones)))
                yield SETUP_WORK * len(stones)
    return sorted(drafts, key=lambda draft: -draft.looks)


def _count(puzzle: Puzzle, limit: int) -> Work[int | None]:
    """The number of routes, up to the limit. None if that takes too long to tell."""
    if not puzzle.stones:
        return None
    if len(puzzle.stones) <= SMALL:
        seen = glance(puzzle.stones, puzzle.start, puzzle.facing, limit, GLANCE)
        yield seen.jumps
        if seen.complete or len(seen.routes) == limit:
            return len(seen.routes)
    searcher = Searcher(puzzle)
    finished = yield from within(PATIENCE, searcher.count(limit))
    return min(searcher.found, limit) if finished else None


def _least_stuck(drafts: list[Draft], width: int) -> Work[list[Draft]]:
    """Where no change gives a route, go on from those that leave the fewest stones at fault."""
    faults = {}
    for draft in drafts:
        faults[draft] = len(find_reason(draft.puzzle).stones)
        yield SETUP_WORK * len(draft.puzzle.stones)
    return sorted(drafts, key=faults.__getitem__)[:width]
