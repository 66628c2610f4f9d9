"""A few stones to add or remove that leave a board with exactly one route.

A beam search: change one cell at a time, and go on from the boards with the fewest routes. When
that has an answer, a wider beam looks for one with fewer changes.
"""

from math import ceil
from typing import NamedTuple, TypeVar

from ..analysis.diagnosis import find_reason
from ..analysis.fixes import SCORING_WORK, SETUP_WORK, looks, single_changes
from ..puzzle import Puzzle
from ..result import Fix, Unique
from ..search.bounded import bounded_search
from ..search.searcher import SMALL_BOARD_STONES, Searcher
from ..search.work import Work, within_budget

T = TypeVar("T", int, float)

BEAMS = 2, 8, 32  # each is tried if the last found nothing; the second also if it can do better
MOST_CHANGES = 10
MOST_COUNTED = 100  # routes
GLANCE = 30_000  # jumps
PATIENCE = 100_000  # work, for counting one board that is too much for a glance


class Draft(NamedTuple):
    """Only the changes are kept, since a large board has thousands of drafts."""

    changes: tuple[Fix, ...] = ()
    looks: float = 0  # how well they keep the shape

    def of(self, puzzle: Puzzle) -> Puzzle:
        for change in self.changes:
            puzzle = change.apply(puzzle)
        return puzzle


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
        del searcher  # with its table of positions
        for width in BEAMS:
            if not self.best or (width == BEAMS[1] and len(self.best.changes) > 2):
                yield from self._beam(width)

    def _beam(self, width: int) -> Work[None]:
        beam, seen = [Draft()], {frozenset[object]()}
        for _ in range(len(self.best.changes) - 1 if self.best else MOST_CHANGES):
            counted: list[tuple[float, Draft]] = []
            stuck: list[tuple[int, Draft]] = []
            for draft in (yield from self._next_drafts(beam, seen)):
                puzzle = draft.of(self.puzzle)
                yield SETUP_WORK * len(puzzle.stones)
                to_beat = counted[-1][0] if len(counted) == width else MOST_COUNTED
                routes = yield from _count(puzzle, min(ceil(to_beat), MOST_COUNTED))
                if routes == 1:
                    self.best = Unique(puzzle.rows, draft.changes)
                    return
                if routes:
                    counted = _least([*counted, (routes, draft)], width)
                elif routes == 0 and not counted:
                    stuck = _least([*stuck, (len(find_reason(puzzle).stones), draft)], width)
            # Where no change gives a route, go on from those that leave the fewest stones at fault.
            beam = [draft for _, draft in counted or stuck]

    def _next_drafts(self, beam: list[Draft], seen: set[frozenset[object]]) -> Work[list[Draft]]:
        """Every board that is one more change away, the best looking first."""
        drafts = []
        for draft in beam:
            puzzle = draft.of(self.puzzle)
            stones, changed = set(puzzle.stones), frozenset(fix.value for fix in draft.changes)
            for fix in single_changes(puzzle):
                if fix.kind in ("add", "remove") and changed ^ {fix.value} not in seen:
                    seen.add(changed ^ {fix.value})
                    drafts.append(Draft((*draft.changes, fix), draft.looks + looks(fix, stones)))
                    yield SCORING_WORK
        return sorted(drafts, key=lambda draft: -draft.looks)


def _least(scored: list[tuple[T, Draft]], width: int) -> list[tuple[T, Draft]]:
    return sorted(scored, key=lambda one: one[0])[:width]


def _count(puzzle: Puzzle, limit: int) -> Work[float | None]:
    """The number of routes, or None if that takes too long to tell.

    Past the limit it is a little more than the limit: the less, the harder they were to find.
    """
    if not puzzle.stones:
        return None
    if len(puzzle.stones) <= SMALL_BOARD_STONES:
        seen = bounded_search(puzzle.stones, puzzle.start, puzzle.facing, limit, GLANCE)
        yield seen.jumps
        if seen.complete:
            return len(seen.routes)
        return limit + 1 / seen.jumps if len(seen.routes) > 1 else None
    searcher = Searcher(puzzle)
    finished = yield from within_budget(PATIENCE, searcher.count(limit))
    return min(searcher.found, limit) if finished else None
