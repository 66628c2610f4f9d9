"""`solve`: runs the searches that a request asks for, all against one clock."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import tee
from typing import Any

from .analysis import (
    MAX_DEDUCED_STONES,
    MAX_REFUTED_STONES,
    ClosestFinder,
    FixFinder,
    OutOfTimeError,
    StartFinder,
    choices_not_taken,
    complete_route,
    find_reason,
    grade_of,
    next_choices,
    refute,
    work_out,
)
from .errors import PuzzleError
from .formats import Source, read_puzzle
from .generate import UniqueFinder
from .options import DEFAULT_SECONDS, MAX_ROUTES, Options, Order
from .puzzle import Puzzle, Route
from .result import Result, Solutions, Status
from .rules import check_route
from .search import UNLIMITED_SECONDS, Clock, Searcher, within_budget

MAX_LISTED_STONES = 200_000  # over all the listed routes, which bounds the size of a result
NEXT_ROUTE_SECONDS = 0.1  # for `solve_interactively` to look for one more route

# The budget for finding the closest route. On a board of the game's size it is enough to find
# the very longest. On a larger one that is out of reach, so the time goes to the fixes.
GAME_BOARD_CELLS = 64
CLOSEST_WORK_ON_GAME_BOARD = 40_000_000
CLOSEST_WORK_ON_LARGE_BOARD = 400_000

# Time that is held back from the search: a share of the limit, and the most seconds.
LISTING_SHARE, MAX_LISTING_SECONDS = 0.1, 0.1  # to write out a long list of routes
CLOSEST_SHARE, MAX_CLOSEST_SECONDS = 0.05, 0.2  # to improve the closest route after a time-out


def solve(
    puzzle: Puzzle | Source,
    *,
    time_limit: float = DEFAULT_SECONDS,
    order: Order | None = None,
    count: int | None = None,
    routes: int | None = None,
    starts: bool = False,
    explain: bool = False,
    unique: bool = False,
    why: bool = False,
    steps: bool = False,
    cancelled: Callable[[], bool] | None = None,
    grade: bool = False,
) -> Result:
    """Search for a route that visits every stone.

    Args:
        puzzle: A Puzzle, or anything that `read_puzzle` reads: text, bytes or a Path.
        time_limit: Seconds for the whole call.
        order: "classic" tries up, right, down, left, as the original page does.
        count: Count the routes, stopping at this many. Fills `solutions`.
        routes: List the routes, stopping at this many. Fills `routes` and `solutions`.
        starts: Find every stone that can be the start. Fills `starts`.
        explain: With no route, fill `reason`, `closest` and `fixes`.
        unique: Find a few changes that leave exactly one route. Fills `unique`.
        why: Say why each wrong choice loses, and grade the puzzle. Fills `why` and `grade`.
        steps: Work the puzzle out, a deduction at a time. Fills `steps`.
        cancelled: Called every few milliseconds. When it returns true, the time is up.
        grade: Grade the puzzle, without the work of `why`. Fills `grade`.

    Returns:
        A Result whose status is solved, unsolvable (a proof) or unknown (out of time).

    Raises:
        PuzzleError: The puzzle cannot be read or has no stones, or an option is out of range.
    """
    if not isinstance(puzzle, Puzzle):
        puzzle = read_puzzle(puzzle)
    options = Options(
        time_limit=time_limit,
        order=order,
        count=count,
        routes=routes,
        starts=starts,
        explain=explain,
        unique=unique,
        why=why,
        steps=steps,
        grade=grade,
    )
    return _Request(puzzle, options, cancelled).answer()


def solve_interactively(
    puzzle: Puzzle,
    options: Options,
    *,
    extras_seconds: float,
    cancelled: Callable[[], bool] | None = None,
) -> Result:
    """Like `solve`, for a person who is waiting for the verdict.

    The fixes and the refutations each get at most `extras_seconds`. When routes are listed, one
    more is briefly looked for, so that the page can say whether there is a next one. `why`
    is answered only if there is no route.
    """
    request = _Request(
        puzzle, options, cancelled, extras_seconds=extras_seconds, is_interactive=True
    )
    return request.answer()


def max_listed_routes(puzzle: Puzzle) -> int:
    """The most routes of this puzzle that a result will list."""
    return min(MAX_ROUTES, MAX_LISTED_STONES // len(puzzle.stones))


class _Request:
    """One call of `solve` in progress. Each step adds to `result` what it finds in time."""

    def __init__(
        self,
        puzzle: Puzzle,
        options: Options,
        cancelled: Callable[[], bool] | None,
        *,
        extras_seconds: float = UNLIMITED_SECONDS,
        is_interactive: bool = False,
    ) -> None:
        if not puzzle.stones:
            raise PuzzleError("no_stones")
        seconds = min(options.time_limit, UNLIMITED_SECONDS)
        if options.routes:
            seconds -= min(seconds * LISTING_SHARE, MAX_LISTING_SECONDS)
        self.puzzle = puzzle
        self.options = options
        self.extras_seconds = extras_seconds
        self.is_interactive = is_interactive
        self.clock = Clock(seconds, cancelled)
        self.searcher = Searcher(puzzle, in_classic_order=options.order == "classic")
        self.result = Result(puzzle=puzzle, options=options, status=Status.UNKNOWN, seconds=0)

    def answer(self) -> Result:
        """Do the steps that the options ask for, the most important first."""
        options = self.options
        self.find_route()
        if options.routes:
            self.list_routes(options.routes)
            if self.is_interactive:
                self.list_routes(options.routes + 1, NEXT_ROUTE_SECONDS)
        if options.count:
            self.count_routes(max(options.count, options.routes or 0))  # no fewer than are listed
        if (options.why or options.grade) and len(self.puzzle.stones) <= MAX_REFUTED_STONES:
            with suppress(OutOfTimeError):
                self.grade_and_refute()
        if options.steps and self.result.route and len(self.puzzle.stones) <= MAX_DEDUCED_STONES:
            with suppress(OutOfTimeError):
                self._record(steps=work_out(self.puzzle, self.result.route, self.clock))
        if options.unique:
            self.make_unique()
        if options.explain and self.result.status is not Status.SOLVED:
            self.explain()
        if options.starts:
            self.find_starts()
        return self.result

    def find_route(self) -> None:
        seconds = self.clock.remaining
        if self.options.explain:
            seconds -= min(seconds * CLOSEST_SHARE, MAX_CLOSEST_SECONDS)
        self.clock.run(self.searcher.find(), seconds)
        if self.searcher.routes:
            self._record(status=Status.SOLVED, route=self.searcher.routes[0])
        elif self.searcher.complete:
            self._record(status=Status.UNSOLVABLE)
        else:
            self._record(status=Status.UNKNOWN)

    def list_routes(self, limit: int, seconds: float = UNLIMITED_SECONDS) -> None:
        limit = min(limit, max_listed_routes(self.puzzle))
        if self.result.route:
            self.clock.run(self.searcher.find(limit), seconds)
        self._record(routes=tuple(self.searcher.routes[:limit]), solutions=self._solutions(limit))

    def count_routes(self, limit: int) -> None:
        if self.result.route:
            self.clock.run(self.searcher.count(limit))
        self._record(solutions=self._solutions(limit))

    def grade_and_refute(self) -> None:
        """Record `grade`, and `why` if wanted. Raises OutOfTimeError if a choice is undecided."""
        if self.result.status is Status.UNKNOWN:
            return
        clock = self.clock.within(self.extras_seconds)
        if self.result.route:
            # Each choice costs a search, which may raise. `tee` does that once, and only on demand.
            to_grade, to_refute = tee(self._losing_choices(self.result.route, clock))
            self._record(grade=grade_of(self.puzzle, to_grade))
        else:
            to_refute = iter(next_choices(self.puzzle, ()))
        if self.options.why and not (self.is_interactive and self.result.route):
            lines, complete = refute(self.puzzle, to_refute, clock)
            self._record(why=tuple(lines) if complete else None)

    def _losing_choices(self, route: Route, clock: Clock) -> Iterator[Route]:
        """Yield each choice that leaves the route and cannot be finished."""
        is_only_route = self.searcher.complete and self.searcher.found == 1
        for choice in choices_not_taken(self.puzzle, route):
            if is_only_route or not complete_route(self.puzzle, choice, clock):
                yield choice

    def explain(self) -> None:
        """Record the closest route, and for an unsolvable puzzle the reason and the fixes."""
        puzzle, clock = self.puzzle, self.clock
        closest = ClosestFinder(puzzle, self.searcher.backtracker.deepest)
        self.searcher.forget()  # its memory is needed for the next search
        improving = closest.improve(len(puzzle.stones) - 1)  # the best that is not a whole route
        if self.result.status is Status.UNKNOWN:
            clock.run(improving)
        else:
            is_game_board = puzzle.height * puzzle.width <= GAME_BOARD_CELLS
            budget = CLOSEST_WORK_ON_GAME_BOARD if is_game_board else CLOSEST_WORK_ON_LARGE_BOARD
            clock.run(within_budget(budget, improving), clock.remaining / 2)
            self._find_reason_and_fixes(closest.route)
        check_route(puzzle, closest.route, whole=False)
        self._record(closest=closest.route)

    def _find_reason_and_fixes(self, closest: Route) -> None:
        reason = find_reason(self.puzzle)
        left_over = set(self.puzzle.stones) - set(closest)
        finder = FixFinder(self.puzzle, set(reason.stones) or left_over)
        complete = self.clock.run(finder.search(), self.extras_seconds)
        self._record(reason=reason, fixes=finder.ranked, fixes_complete=complete)

    def make_unique(self) -> None:
        self.searcher.forget()
        finder = UniqueFinder(self.puzzle)
        self.clock.run(finder.search())
        self._record(unique=finder.best)

    def find_starts(self) -> None:
        self.searcher.forget()
        finder = StartFinder(self.puzzle)
        self.clock.run(finder.search())
        self._record(starts=finder.starts)

    def _solutions(self, limit: int) -> Solutions:
        found = self.searcher.found
        return Solutions(min(found, limit), complete=self.searcher.complete and found < limit)

    def _record(self, **fields: Any) -> None:
        """Set some fields of the result, and bring its `seconds` up to date."""
        self.result = replace(self.result, seconds=self.clock.elapsed, **fields)
