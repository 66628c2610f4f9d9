"""Which stones a route can start on."""

from ..puzzle import Cell, Puzzle
from ..result import Starts
from ..search.searcher import Searcher
from ..search.work import Work, within_budget

FIRST_PATIENCE = 400  # work per stone


class StartFinder:
    """Tries every stone as the start, with the puzzle's facing."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.verdicts: dict[Cell, bool] = {}

    @property
    def starts(self) -> Starts:
        stones = tuple(stone for stone in self.puzzle.stones if self.verdicts.get(stone))
        return Starts(stones, complete=len(self.verdicts) == len(self.puzzle.stones))

    def search(self) -> Work[None]:
        """In rounds of growing patience, so that one hard start does not hold up the rest."""
        stones, patience = self.puzzle.stones, FIRST_PATIENCE * len(self.puzzle.stones)
        anywhere = Searcher(Puzzle(self.puzzle.rows, None, self.puzzle.facing))
        yield from within_budget(10 * patience, anywhere.find())
        if anywhere.complete:
            self.verdicts = dict.fromkeys(stones, False)
        del anywhere  # with its table of positions
        while undecided := [stone for stone in stones if stone not in self.verdicts]:
            for stone in undecided:
                searcher = Searcher(Puzzle(self.puzzle.rows, stone, self.puzzle.facing))
                yield len(stones)
                if (yield from within_budget(patience, searcher.find())):
                    self.verdicts[stone] = bool(searcher.routes)
            patience *= 4
