"""What the solver page has to say about a board, for each thing that a link can ask."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from flask import request

from ...solver import Direction, Line, Result, Status, solve
from ...solver.analysis import Remark, explain_choice
from ...solver.options import MAX_COUNT, MAX_ROUTES
from ...solver.puzzle import Cell, Route
from ...solver.rules import directions
from ...solver.search import Clock
from ...solver.solving import max_listed_routes
from ..current import settings
from ..serving.gate import admitted
from .form import Entry, Values

PATIENCE = 1.0  # seconds for fixes or reasons, unless a time limit is given: the verdict waits


@dataclass(frozen=True)
class Question:
    """The numbers in a link, where 0 is for not asked."""

    solve: int = 0
    hint: int = 0  # show only this many jumps
    route: int = 1  # which route, from 1
    count: int = 0
    starts: int = 0
    unique: int = 0
    why: int = 0  # which losing line to draw, from 1

    @classmethod
    def from_link(cls, query: Values) -> "Question | None":
        given = {field.name: query.get(field.name, 0, type=int) for field in fields(cls)}
        asked = cls(**{name: min(n, MAX_ROUTES) for name, n in given.items() if n > 0})
        return asked if asked.solve or asked.hint or asked.starts or asked.unique else None

    @property
    def query(self) -> dict[str, str]:
        """What a link adds to ask it."""
        unasked = asdict(Question())
        return {name: f"{n:d}" for name, n in asdict(self).items() if n != unasked[name]}


@dataclass(frozen=True)
class Answer:
    question: Question
    result: Result
    seconds: float  # the time limit that applied
    shown: Route = ()  # a whole route, the part hinted at, or the closest one
    number: int = 1  # of the route shown
    remarks: Sequence[Remark] = ()  # on the latest hint

    @property
    def lines(self) -> list[Line]:
        """Those that lose beside the latest hint, or that prove that there is no route."""
        if self.result.route:
            return [line for remark in self.remarks for line in remark.lines]
        return [*(self.result.why or ())]

    @property
    def line(self) -> Line | None:
        """The one to draw. With a hint there always is one."""
        number = self.question.why or bool(self.remarks)
        return self.lines[number - 1] if 0 < number <= len(self.lines) else None

    @property
    def fork(self) -> int:
        """The number of the stone where the lines leave the route."""
        return max(0, len(self.shown) - 2) if self.remarks else 0

    @property
    def at_fault(self) -> Sequence[Cell]:
        reason = self.line or self.result.reason
        return reason.stones if reason else ()

    @property
    def jumps(self) -> list[tuple[Direction, Cell]]:
        return list(zip(directions(self.shown), self.shown[1:], strict=True))

    @property
    def is_solution(self) -> bool:
        return bool(self.result.route and self.question.solve and not self.question.hint)

    @property
    def may_have_next_route(self) -> bool:
        solutions = self.result.solutions
        last = solutions and solutions.complete and solutions.found == self.number
        return not last and self.number < max_listed_routes(self.result.puzzle)

    @property
    def is_proposal(self) -> bool:
        """Whether it answers "Make it unique"."""
        return self.question.unique > 0 and not (self.question.solve or self.question.hint)

    def changed(self, kind: str) -> list[Cell]:
        """The cells where a proposal would `add` or `remove` a stone."""
        changes = self.result.unique.changes if self.result.unique else ()
        return [fix.value for fix in changes if fix.kind == kind and isinstance(fix.value, tuple)]

    @property
    def count_ran_out(self) -> bool:
        solutions = self.result.solutions
        return bool(self.question.count and solutions and not solutions.complete)

    @property
    def left_over(self) -> list[Cell]:
        closest = set(self.result.closest or ())
        stones = self.result.puzzle.stones if closest and not self.line else ()
        return [stone for stone in stones if stone not in closest]

    @property
    def signs(self) -> dict[str, Sequence[Cell]]:
        """The cells to mark, by the kinds of `drawing.SIGNS`."""
        starts = self.result.starts
        return {
            "left-over": self.left_over + self.changed("remove"),
            "to-add": self.changed("add"),
            "at-fault": self.at_fault,
            "possible-start": starts.stones if starts else (),
        }


def ask(entry: Entry) -> tuple[Answer | None, bool]:
    """The answer that the link asks for, if any, and whether the server was too busy for it."""
    if (question := Question.from_link(request.args)) and not entry.errors:
        with entry.checking("board"), admitted() as ticket:
            answer = _find_answer(entry, question, ticket.cancelled)
            wants_more = question.count or not (question.solve or question.hint)
            undecided = answer.result.status is Status.UNKNOWN or wants_more
            busy = bool(ticket.refused and undecided and not answer.result.unique)
            return None if busy else answer, busy
    return None, False


def _find_answer(entry: Entry, question: Question, cancelled: Callable[[], bool]) -> Answer:
    if question.hint and len(entry.puzzle.stones) == 1:  # there is no jump to hint at
        question = Question(solve=True)
    seconds = min(entry.seconds or settings().time_limit, settings().max_time_limit)
    options = _options(entry, question)
    result = solve(entry.puzzle, time_limit=seconds, cancelled=cancelled, **options)
    if not (result.route and result.routes):
        walking = 0 < question.why <= len(result.why or ())
        return Answer(question, result, seconds, () if walking else result.closest or ())
    routes = result.routes[: question.route]
    shown = routes[-1][: question.hint + 1] if question.hint else routes[-1]
    remarks: list[Remark] = []
    if question.hint:
        clock = Clock(min(seconds - result.seconds, entry.seconds or PATIENCE), cancelled)
        is_first = len(shown) == 2 and not entry.start  # which gives the start too
        for choice in [shown[:1], shown] if is_first else [shown]:
            remarks += explain_choice(entry.puzzle, choice, clock)
    return Answer(question, result, seconds, shown, len(routes), [*dict.fromkeys(remarks)])


def _options(entry: Entry, question: Question) -> dict[str, Any]:
    if not (question.solve or question.hint):
        return {"unique" if question.unique else "starts": True}
    return {
        "order": "classic" if entry.classic else None,
        "routes": question.route,
        "count": MAX_COUNT if question.count and not question.hint else None,
        "explain": True,
        "why": True,
        "patience": min(entry.seconds or PATIENCE, settings().max_time_limit),
    }
