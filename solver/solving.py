"""`solve`: runs the searches that a request asks for, against one clock, and checks the answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from .errors import PuzzleError
from .explain import Closest, find_reason
from .fixes import Fixes
from .puzzle import Puzzle
from .result import Result, Solutions, Status
from .rules import check_route
from .search import Searcher
from .starts import StartFinder
from .unique import UniqueFinder
from .work import FOR_EVER, Clock, within

DEFAULT_SECONDS = 5.0
MAX_COUNT = 1_000_000_000
MAX_ROUTES = 10_000
MAX_LISTED_STONES = 200_000  # over all listed routes, which bounds the size of a result
GAME_CELLS = 64
EXPLAINING_WORK = 400_000  # for the closest route; far more on a game's board


def solve(
    puzzle: Puzzle,
    *,
    time_limit: float = DEFAULT_SECONDS,
    order: str | None = None,
    count: int | None = None,
    routes: int | None = None,
    starts: bool = False,
    explain: bool = False,
    unique: bool = False,
    cancelled: Callable[[], bool] | None = None,
) -> Result:
    """Search for a route, for `time_limit` seconds in all.

    order      "classic" for the original page's route; by default, whatever is fastest
    count      count routes, stopping at this many
    routes     list routes, stopping at this many
    starts     also find every stone that can be the start
    explain    with no route, say why, how close the frog gets, and what would fix it
    unique     find a few stones to add or remove that leave exactly one route
    cancelled  asked every few milliseconds; once it says yes, the time is up
    """
    switches = {"starts": starts, "explain": explain, "unique": unique}
    _check_options(time_limit, order, count=count, routes=routes, **switches)
    seconds = min(time_limit, FOR_EVER)
    writing = min(seconds / 10, 0.1) if routes else 0  # a long list takes time to write out
    wanted = Wanted(order == "classic", routes or 0, count or 0, starts, explain, unique)
    return Solving(puzzle, Clock(seconds - writing, cancelled), wanted).run()


@dataclass(frozen=True)
class Wanted:
    """What a request asks for. The first six are as in `solve`, and the page adds the rest."""

    in_classic_order: bool = False
    routes: int = 0
    count: int = 0
    starts: bool = False
    explain: bool = False
    unique: bool = False
    verdict: bool = True  # False for the starts or a unique board alone
    seconds_for_one_more: float = 0  # to see whether there is a route beyond those listed
    seconds_for_fixes: float = FOR_EVER


def _check_options(time_limit: object, order: object, **others: object) -> None:
    if isinstance(time_limit, bool) or not (isinstance(time_limit, int | float) and time_limit > 0):
        raise PuzzleError("bad_time_limit", value=time_limit)
    if order not in (None, "classic"):
        raise PuzzleError("bad_order", value=order)
    for name, limit in ("count", MAX_COUNT), ("routes", MAX_ROUTES):
        value = others[name]
        if value is not None and not (type(value) is int and 1 <= value <= limit):
            raise PuzzleError("bad_amount", name=name, value=value, limit=limit)
    for name in "starts", "explain", "unique":
        if not isinstance(others[name], bool):
            raise PuzzleError("bad_switch", name=name, value=others[name])


def most_listed(puzzle: Puzzle) -> int:
    return min(MAX_ROUTES, MAX_LISTED_STONES // len(puzzle.stones))


class Solving:
    """One request in progress. Each step adds to `result` what it finds in the time left."""

    def __init__(self, puzzle: Puzzle, clock: Clock, wanted: Wanted) -> None:
        if not puzzle.stones:
            raise PuzzleError("no_stones")
        self.puzzle, self.clock, self.wanted = puzzle, clock, wanted
        self.searcher = Searcher(puzzle, in_classic_order=wanted.in_classic_order)
        self.result = Result(puzzle=puzzle, status=Status.UNKNOWN, seconds=0)

    def run(self) -> Result:
        wanted = self.wanted
        if wanted.verdict:
            self.find_route()
        if wanted.routes:
            self.list_routes(wanted.routes)
        if wanted.seconds_for_one_more:
            self.list_routes(wanted.routes + 1, wanted.seconds_for_one_more)
        if wanted.count:
            self.count_routes(max(wanted.count, wanted.routes))  # never fewer than are listed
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

    def list_routes(self, limit: int, seconds: float = FOR_EVER) -> None:
        limit = min(limit, most_listed(self.puzzle))
        if self.result.route:
            self.clock.run(self.searcher.find(limit), seconds)
        self._update(routes=tuple(self.searcher.routes[:limit]), solutions=self._solutions(limit))

    def count_routes(self, limit: int) -> None:
        if self.result.route:
            self.clock.run(self.searcher.count(limit))
        self._update(solutions=self._solutions(limit))

    def explain(self) -> None:
        puzzle, clock = self.puzzle, self.clock
        if self.result.status is Status.SOLVED:
            return
        closest = Closest(puzzle, self.searcher.backtracker.deepest)
        self.searcher.forget()
        longest = closest.improve(at_most=len(puzzle.stones) - 1)
        if self.result.status is Status.UNKNOWN:
            clock.run(longest)
        else:
            reason = find_reason(puzzle)
            patience = EXPLAINING_WORK * (100 if puzzle.height * puzzle.width <= GAME_CELLS else 1)
            clock.run(within(patience, longest), clock.remaining / 2)
            fixes = Fixes(puzzle, set(reason.stones) or set(puzzle.stones) - set(closest.route))
            complete = clock.run(fixes.search(), self.wanted.seconds_for_fixes)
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
