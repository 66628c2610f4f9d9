"""`solve`: runs the searches that a request asks for, against one clock, and checks the answers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import tee
from typing import Any

from .analysis import refutations as why
from .analysis.diagnosis import ClosestFinder, find_reason
from .analysis.fixes import FixFinder
from .analysis.starts import StartFinder
from .errors import PuzzleError
from .formats import Source, read_puzzle
from .generate.unique import UniqueFinder
from .options import MAX_ROUTES, Options
from .puzzle import Puzzle
from .result import Result, Solutions, Status
from .rules import check_route
from .search.searcher import Searcher
from .search.work import UNLIMITED_SECONDS, Clock, within_budget

MAX_LISTED_STONES = 200_000  # over all listed routes, which bounds the size of a result
GAME_CELLS = 64
EXPLAINING_WORK = 400_000  # for the closest route; far more on a game's board
GLIMPSE_SECONDS = 0.1  # for one more route than was asked for


def solve(
    puzzle: Puzzle | Source,
    *,
    cancelled: Callable[[], bool] | None = None,
    patience: float = UNLIMITED_SECONDS,
    **options: Any,
) -> Result:
    """Search for a route of a puzzle, or of the one in a text or a file.

    options    those of `Options`
    cancelled  asked every few milliseconds; once it says yes, the time is up
    patience   for the page alone, where someone waits: the seconds to spend on fixes, and on why
    """
    puzzle = puzzle if isinstance(puzzle, Puzzle) else read_puzzle(puzzle)
    if not puzzle.stones:
        raise PuzzleError("no_stones")
    seconds = min((wanted := Options(**options)).time_limit, UNLIMITED_SECONDS)
    writing = min(seconds / 10, 0.1) if wanted.routes else 0  # a long list takes time to write out
    return Solving(puzzle, wanted, Clock(seconds - writing, cancelled), patience).run()


def max_listed_routes(puzzle: Puzzle) -> int:
    return min(MAX_ROUTES, MAX_LISTED_STONES // len(puzzle.stones))


class Solving:
    """One request in progress. Each step adds to `result` what it finds in the time left."""

    def __init__(self, puzzle: Puzzle, wanted: Options, clock: Clock, patience: float) -> None:
        self.puzzle, self.wanted, self.clock, self.patience = puzzle, wanted, clock, patience
        self.searcher = Searcher(puzzle, in_classic_order=wanted.order == "classic")
        self.result = Result(puzzle=puzzle, status=Status.UNKNOWN, seconds=0)

    def run(self) -> Result:
        wanted = self.wanted
        self.find_route()
        if wanted.routes:
            self.list_routes(wanted.routes)
        if wanted.routes and self.patience < UNLIMITED_SECONDS:
            self.list_routes(wanted.routes + 1, GLIMPSE_SECONDS)
        if wanted.count:
            self.count_routes(max(wanted.count, wanted.routes or 0))  # never fewer than are listed
        if wanted.why and len(self.puzzle.stones) <= why.MAX_REFUTED_STONES:
            with suppress(why.OutOfTimeError):
                self.say_why(self.clock.within(self.patience))
        if wanted.unique:
            self.make_unique()
        if wanted.explain:
            self.explain()
        if wanted.starts:
            self.find_starts()
        return self.result

    def find_route(self) -> None:
        searcher, remaining = self.searcher, self.clock.remaining
        for_explaining = min(remaining / 20, 0.2) if self.wanted.explain else 0
        self.clock.run(searcher.find(), remaining - for_explaining)
        if searcher.routes:
            self._update(status=Status.SOLVED, route=searcher.routes[0])
        else:
            self._update(status=Status.UNSOLVABLE if searcher.complete else Status.UNKNOWN)

    def list_routes(self, limit: int, seconds: float = UNLIMITED_SECONDS) -> None:
        limit = min(limit, max_listed_routes(self.puzzle))
        if self.result.route:
            self.clock.run(self.searcher.find(limit), seconds)
        self._update(routes=tuple(self.searcher.routes[:limit]), solutions=self._solutions(limit))

    def count_routes(self, limit: int) -> None:
        if self.result.route:
            self.clock.run(self.searcher.count(limit))
        self._update(solutions=self._solutions(limit))

    def say_why(self, clock: Clock) -> None:
        puzzle, route = self.puzzle, self.result.route
        if route:
            is_only = self.searcher.complete and self.searcher.found == 1
            others = why.choices_not_taken(puzzle, route)
            for_grade, wrong = tee(
                c for c in others if is_only or not why.complete_route(puzzle, c, clock)
            )
            self._update(grade=why.grade_of(puzzle, for_grade))
        elif self.result.status is Status.UNSOLVABLE:
            wrong = iter(why.next_choices(puzzle, ()))
        else:
            return
        lines, complete = why.refute(puzzle, wrong, clock)
        self._update(why=tuple(lines) if complete else None)

    def explain(self) -> None:
        puzzle, clock = self.puzzle, self.clock
        if self.result.status is Status.SOLVED:
            return
        closest = ClosestFinder(puzzle, self.searcher.backtracker.deepest)
        self.searcher.forget()
        longest = closest.improve(at_most=len(puzzle.stones) - 1)
        if self.result.status is Status.UNKNOWN:
            clock.run(longest)
        else:
            reason = find_reason(puzzle)
            patience = EXPLAINING_WORK * (100 if puzzle.height * puzzle.width <= GAME_CELLS else 1)
            clock.run(within_budget(patience, longest), clock.remaining / 2)
            fixes = FixFinder(puzzle, set(reason.stones) or set(puzzle.stones) - set(closest.route))
            complete = clock.run(fixes.search(), self.patience)
            self._update(reason=reason, fixes=fixes.ranked, fixes_complete=complete)
        check_route(puzzle, closest.route, whole=False)
        self._update(closest=closest.route)

    def make_unique(self) -> None:
        self.searcher.forget()
        finder = UniqueFinder(self.puzzle)
        self.clock.run(finder.search())
        self._update(unique=finder.best)

    def find_starts(self) -> None:
        self.searcher.forget()
        finder = StartFinder(self.puzzle)
        self.clock.run(finder.search())
        self._update(starts=finder.starts)

    def _solutions(self, limit: int) -> Solutions:
        found = self.searcher.found
        return Solutions(min(found, limit), complete=self.searcher.complete and found < limit)

    def _update(self, **found: Any) -> None:
        self.result = replace(self.result, seconds=self.clock.elapsed, **found)
