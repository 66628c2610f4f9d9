"""Which stones a route can start on."""

from ..puzzle import Cell, Puzzle
from ..result import Starts
from ..search import Searcher, Work, within_budget

# Budgets in the units of `search.work`, for each stone of the puzzle.
FREE_START_WORK_PER_STONE = 4000  # for showing that no start at all has a route
FIRST_ROUND_WORK_PER_STONE = 400  # for deciding one start
BUDGET_GROWTH = 4  # from one round to the next


class StartFinder:
    """Tries every stone as the start, with the puzzle's facing."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.has_route: dict[Cell, bool] = {}  # for the starts decided so far

    @property
    def starts(self) -> Starts:
        """The starts found so far. They can be read whenever the time is up."""
        stones = tuple(stone for stone in self.puzzle.stones if self.has_route.get(stone))
        return Starts(stones, complete=len(self.has_route) == len(self.puzzle.stones))

    def search(self) -> Work[None]:
        """Try every start, in rounds with a growing budget so that no hard one blocks the rest."""
        stones = self.puzzle.stones
        is_unsolvable = yield from self._rule_out_every_start()
        if is_unsolvable:
            self.has_route = dict.fromkeys(stones, False)

        budget = FIRST_ROUND_WORK_PER_STONE * len(stones)
        while len(self.has_route) < len(stones):
            for stone in stones:
                if stone not in self.has_route:
                    yield from self._try_start(stone, budget)
            budget *= BUDGET_GROWTH

    def _rule_out_every_start(self) -> Work[bool]:
        """Return True if one short search with a free start proves that there is no route."""
        searcher = Searcher(Puzzle(self.puzzle.rows, None, self.puzzle.facing))
        budget = FREE_START_WORK_PER_STONE * len(self.puzzle.stones)
        yield from within_budget(budget, searcher.find())
        return searcher.complete and not searcher.routes

    def _try_start(self, stone: Cell, budget: int) -> Work[None]:
        """Record whether a route starts on the stone, if `budget` is enough to tell."""
        searcher = Searcher(Puzzle(self.puzzle.rows, stone, self.puzzle.facing))
        yield len(self.puzzle.stones)  # the work of setting it up
        is_decided = yield from within_budget(budget, searcher.find())
        if is_decided:
            self.has_route[stone] = bool(searcher.routes)
