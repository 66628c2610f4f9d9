"""The search behind the solver page: `find_answer` calls the solver, and returns an `Answer`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...solver import Direction, Line, Puzzle, PuzzleError, Result, Status
from ...solver.analysis import OutOfTimeError
from ...solver.generate import Proposal, propose
from ...solver.options import MAX_COUNT, Options
from ...solver.puzzle import Cell, Route
from ...solver.rules import directions
from ...solver.search import Clock
from ...solver.solving import max_listed_routes, solve_interactively
from .hints import GivenHints, give_hints
from .question import Question


@dataclass(frozen=True)
class Answer:
    """The solver's result for a question, and the parts of it that the page shows."""

    question: Question
    result: Result
    time_limit: float  # the seconds that the search was allowed
    shown: Route = ()  # a whole route, the part hinted at, or the closest one
    route_number: int = 1  # of the route shown
    hints: GivenHints | None = None  # if they were asked for, and there is a route
    proposal: Proposal | None = None  # if "Make it unique" found one
    proposal_ran_out: bool = False  # whether time ran out before it found one

    @property
    def is_solution(self) -> bool:
        """Whether a whole route was asked for and found."""
        return bool(self.result.route and self.question.solve and not self.hints)

    @property
    def is_proposal(self) -> bool:
        """Whether it answers "Make it unique"."""
        return self.question.wants_proposal

    @property
    def shift(self) -> tuple[int, int]:
        """The rows that a proposal adds above the drawn board, and the columns on its left."""
        if not self.proposal:
            return 0, 0
        row, col = self.result.puzzle.stones[0]
        new_row, new_col = self.proposal.before.stones[0]
        return new_row - row, new_col - col

    @property
    def jumps(self) -> list[tuple[Direction, Cell]]:
        """The direction and the landing stone of each jump shown."""
        return list(zip(directions(self.shown), self.shown[1:], strict=True))

    @property
    def which_route(self) -> dict[str, str]:
        """The fields of a link that pick the route shown. The first route needs none."""
        asked = self.question
        picked = Question(route=self.route_number, from_row=asked.from_row, from_col=asked.from_col)
        return picked.query

    @property
    def may_have_next_route(self) -> bool:
        """False if the route shown is known to be the last, or is the last that can be listed."""
        solutions = self.result.solutions
        if solutions and solutions.complete and solutions.found == self.route_number:
            return False
        return self.route_number < max_listed_routes(self.result.puzzle)

    @property
    def count_ran_out(self) -> bool:
        """Whether a count was asked for, and stopped before it was finished."""
        solutions = self.result.solutions
        return bool(self.question.count and solutions and not solutions.complete)

    @property
    def line(self) -> Line | None:
        """The losing line that the link picks from the proof that there is no route."""
        if self.result.route:
            return None
        lines = self.result.why or ()
        number = self.question.why
        return lines[number - 1] if 1 <= number <= len(lines) else None

    @property
    def signs(self) -> dict[str, Sequence[Cell]]:
        """The cells to mark on the board, by the kinds of `drawing.SIGNS`."""
        starts = self.result.starts
        reason = self.line or self.result.reason
        proposal = self.proposal
        if proposal and not proposal.has_grown:  # a larger board has a picture of its own
            return {"left-over": proposal.removed, "to-add": proposal.added, "fork": proposal.forks}
        return {
            "left-over": self._unvisited_stones(),
            "at-fault": reason.stones if reason else (),
            "possible-start": starts.stones if starts else (),
        }

    def _unvisited_stones(self) -> list[Cell]:
        """Return the stones that the closest route misses, unless a losing line is drawn."""
        if not self.result.closest or self.line:
            return []
        visited = set(self.result.closest)
        return [stone for stone in self.result.puzzle.stones if stone not in visited]


@dataclass(frozen=True)
class Limits:
    """The seconds for a whole answer, and for each of its fixes and its hints."""

    total_seconds: float
    explain_seconds: float


def find_answer(
    puzzle: Puzzle,
    question: Question,
    limits: Limits,
    *,
    classic_order: bool,
    cancelled: Callable[[], bool] | None,
) -> Answer:
    """Call the solver, and pick the route, or the part of one, to show. This runs in a worker."""
    if question.wants_hints and len(puzzle.stones) == 1:  # there is no jump to hint at
        question = Question(solve=1)
    time_limit, explain_seconds = limits.total_seconds, limits.explain_seconds
    if question.wants_proposal:
        return _find_proposal(puzzle, question, time_limit, cancelled)
    start = _start_asked_about(puzzle, question)
    if not start:
        question = replace(question, from_row=0, from_col=0)
    searched = Puzzle(puzzle.rows, start or puzzle.start, puzzle.facing)
    options = _solver_options(question, time_limit, classic_order)
    result = solve_interactively(
        searched, options, extras_seconds=explain_seconds, cancelled=cancelled
    )
    if start and result.reason:  # "No solution" may be untrue of the puzzle itself
        rest = replace(limits, total_seconds=max(time_limit - result.seconds, explain_seconds))
        starts = Question(starts=1)
        return find_answer(puzzle, starts, rest, classic_order=classic_order, cancelled=cancelled)

    if not (result.route and result.routes):
        shows_losing_line = 1 <= question.why <= len(result.why or ())
        if shows_losing_line or not result.closest:
            return Answer(question, result, time_limit)
        return Answer(question, result, time_limit, result.closest)

    route_number = min(question.route, len(result.routes))
    route = result.routes[route_number - 1]
    if not question.wants_hints:
        return Answer(question, result, time_limit, route, route_number)

    seconds_left = time_limit - result.seconds
    clock = Clock(min(seconds_left, explain_seconds), cancelled)
    hints = give_hints(puzzle, route, question, clock)
    return Answer(question, result, time_limit, hints.jumps, route_number, hints)


def _start_asked_about(puzzle: Puzzle, question: Question) -> Cell | None:
    """Return the stone that the question wants a route from, or None if it cannot apply."""
    if not question.wants_route or question.first_stone not in puzzle.stones:
        return None
    if question.wants_hints and puzzle.start:  # hints reason from the puzzle's own start
        return None
    return question.first_stone


def _find_proposal(
    puzzle: Puzzle, question: Question, time_limit: float, cancelled: Callable[[], bool] | None
) -> Answer:
    """Answer "Make it unique". The drawn puzzle gets no verdict. With no stones it is refused."""
    if not puzzle.stones:
        raise PuzzleError("no_stones")
    clock = Clock(time_limit, cancelled)
    proposal = None
    ran_out = False
    try:
        proposal = propose(puzzle, question.unique, clock)
    except OutOfTimeError:
        ran_out = True
    result = Result(puzzle=puzzle, status=Status.UNKNOWN, seconds=clock.elapsed)
    return Answer(question, result, time_limit, proposal=proposal, proposal_ran_out=ran_out)


def _solver_options(question: Question, time_limit: float, classic_order: bool) -> Options:
    """Translate a link's question into the solver's options."""
    if question.wants_route:
        return Options(
            time_limit=time_limit,
            order="classic" if classic_order else None,
            routes=question.route,
            count=MAX_COUNT if question.count and not question.wants_hints else None,
            explain=True,
            why=True,
        )
    return Options(time_limit=time_limit, starts=True)
