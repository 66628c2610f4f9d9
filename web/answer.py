"""What the solver page has to say about a board, for each thing that a link can ask."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from flask import request

from ..solver import Direction, Result, Status, difficulty, solve
from ..solver.options import MAX_COUNT, MAX_ROUTES
from ..solver.puzzle import Cell, Route
from ..solver.rules import directions
from ..solver.solving import most_listed
from .current import settings
from .entry import Entry, Values
from .gate import admitted

FIXES_SECONDS = 1.0  # unless a time limit is given, since the verdict waits for them


@dataclass(frozen=True)
class Question:
    solve: bool = False
    hint: int = 0  # show only this many jumps
    route: int = 1  # which route, from 1
    count: bool = False
    starts: bool = False
    unique: bool = False

    @classmethod
    def from_link(cls, query: Values) -> "Question | None":
        def number(name: str) -> int:
            return max(0, min(query.get(name, 0, type=int), MAX_ROUTES))

        asked = cls(
            number("solve") > 0,
            number("hint"),
            number("route") or 1,
            number("count") > 0,
            number("starts") > 0,
            number("unique") > 0,
        )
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

    @property
    def jumps(self) -> list[tuple[Direction, Cell]]:
        return list(zip(directions(self.shown), self.shown[1:], strict=True))

    @property
    def is_solution(self) -> bool:
        return (
            self.result.status is Status.SOLVED and self.question.solve and not self.question.hint
        )

    @property
    def may_have_next_route(self) -> bool:
        solutions = self.result.solutions
        last = solutions and solutions.complete and solutions.found == self.number
        return not last and self.number < most_listed(self.result.puzzle)

    @property
    def is_proposal(self) -> bool:
        """Whether it answers "Make it unique"."""
        return self.question.unique and not (self.question.solve or self.question.hint)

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
        closest = set(self.result.closest or self.result.puzzle.stones)
        return [stone for stone in self.result.puzzle.stones if stone not in closest]

    @property
    def signs(self) -> dict[str, Sequence[Cell]]:
        """The cells to mark, by the kinds of `drawing.SIGNS`."""
        reason, starts = self.result.reason, self.result.starts
        return {
            "left-over": self.left_over + self.changed("remove"),
            "to-add": self.changed("add"),
            "at-fault": reason.stones if reason else (),
            "possible-start": starts.stones if starts else (),
        }

    @property
    def bits(self) -> float | None:
        solutions, route = self.result.solutions, self.result.route
        only = route and solutions and solutions.complete and solutions.found == 1
        return difficulty(self.result.puzzle, route) if route and only else None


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
    result = solve(
        entry.puzzle, time_limit=seconds, cancelled=cancelled, **_options(entry, question)
    )
    if not (result.route and result.routes):
        return Answer(question, result, seconds, result.closest or ())
    routes = result.routes[: question.route]
    shown = routes[-1][: question.hint + 1] if question.hint else routes[-1]
    return Answer(question, result, seconds, shown, len(routes))


def _options(entry: Entry, question: Question) -> dict[str, Any]:
    if not (question.solve or question.hint):
        return {"unique" if question.unique else "starts": True}
    return {
        "order": "classic" if entry.classic else None,
        "routes": question.route,
        "count": MAX_COUNT if question.count and not question.hint else None,
        "explain": True,
        "patience": entry.seconds or FIXES_SECONDS,
    }
