"""One route for a drawn shape, with its outline left whole.

The *outline* is the stones that have water, or the edge of the board, on one of their four sides.
The others are *inner* stones, and a *hole* is an inner stone that has been taken out.

First every way to place the frog is tried. If none is enough, a random walk makes a hole while the
board has several routes, and fills one while it has none. That keeps it near the boards that have
just one. The seed is fixed and the limits count work, so a puzzle always gets the same answer.
"""

from itertools import product
from random import Random
from typing import NamedTuple

from ..analysis.fixes import SETUP_WORK_PER_STONE
from ..puzzle import Cell, Direction, Puzzle, draw_rows, neighbours
from ..search import Searcher, Work, within_budget

SEED = 0
SEVERAL = 2  # routes are counted no further
WALKS = 200
STEPS_PER_INNER_STONE = 2  # in one walk

# In the units of `search.work`.
COUNTING_WORK = 20_000  # for the routes of one board
PLACING_WORK = 500_000  # for all the ways to place the frog
WALKING_WORK = 1_000_000  # for all the walks


class Setting(NamedTuple):
    """A place for the frog, and the holes to make."""

    start: Cell
    facing: Direction
    holes: frozenset[Cell] = frozenset()


class OutlineFinder:
    """Searches for a puzzle with the same outline, a start, a facing and one route.

    A start or a facing that was given stays. `best` is None until the search has ended, and
    afterwards if it found nothing.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.stones = set(puzzle.stones)
        self.inner = {stone for stone in self.stones if self.stones.issuperset(neighbours(stone))}
        starts = [puzzle.start] if puzzle.start else puzzle.stones
        facings = [puzzle.facing] if puzzle.facing else list(Direction)
        self.placings = [Setting(start, facing) for start, facing in product(starts, facings)]
        self.random = Random(SEED)
        self.counts: dict[Setting, int | None] = {}
        self.found: Setting | None = None  # has one route, but perhaps more holes than it needs
        self.best: Puzzle | None = None

    def search(self) -> Work[None]:
        """Place the frog, and make holes only if that is not enough."""
        yield from within_budget(PLACING_WORK, self._place_frog())
        if self.found is None:
            yield from within_budget(WALKING_WORK, self._make_holes())
        if self.found is not None:
            setting = yield from self._fill_needless_holes(self.found)
            self.best = self._apply(setting)

    def _apply(self, setting: Setting) -> Puzzle:
        """Return the drawn puzzle with the frog placed and the holes made."""
        rows = draw_rows(self.puzzle.height, self.puzzle.width, self.stones - setting.holes)
        return Puzzle(rows, setting.start, setting.facing)

    def _place_frog(self) -> Work[None]:
        """Look for a setting that has no holes."""
        for setting in self.placings:
            routes = yield from self._count_routes(setting)
            if routes == 1:
                self.found = setting
                return

    def _make_holes(self) -> Work[None]:
        """Look for a setting by walks, each of which begins with the frog somewhere at random."""
        for _ in range(WALKS):
            self.found = yield from self._walk(self.random.choice(self.placings))
            if self.found:
                return

    def _fill_needless_holes(self, setting: Setting) -> Work[Setting]:
        """Return the setting with holes filled, one at a time, for as long as one route is left."""
        for hole in sorted(setting.holes):
            filled = setting._replace(holes=setting.holes - {hole})
            routes = yield from self._count_routes(filled)
            if routes == 1:
                return (yield from self._fill_needless_holes(filled))
        return setting

    def _walk(self, setting: Setting) -> Work[Setting | None]:
        """Make and fill holes at random. Return the first setting with one route, or None."""
        removable = self.inner - {setting.start}
        routes = yield from self._count_routes(setting)
        for _ in range(STEPS_PER_INNER_STONE * len(removable)):
            if routes == 1:
                break
            wanted = setting.holes if routes == 0 else removable - setting.holes
            cell = self.random.choice(sorted(wanted or removable))
            setting = setting._replace(holes=setting.holes ^ {cell})
            routes = yield from self._count_routes(setting)
        return setting if routes == 1 else None

    def _count_routes(self, setting: Setting) -> Work[int | None]:
        """Return 0, 1 or SEVERAL, or None if that is too slow to tell."""
        yield SETUP_WORK_PER_STONE * len(self.stones)
        if setting not in self.counts:
            searcher = Searcher(self._apply(setting))
            yield from within_budget(COUNTING_WORK, searcher.find(SEVERAL))
            is_decided = searcher.complete or searcher.found == SEVERAL
            self.counts[setting] = searcher.found if is_decided else None
        return self.counts[setting]
