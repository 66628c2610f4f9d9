"""Picks the hints that a link asks for. Nothing in them gives away the rest of the route."""

from dataclasses import dataclass
from itertools import islice

from ...solver import Puzzle, Step
from ...solver.analysis import Hint, hints_for
from ...solver.puzzle import Route
from ...solver.search import Clock
from .question import Question


@dataclass(frozen=True)
class GivenHints:
    """Some jumps given outright, and then some deductions. Each of either counts as a hint."""

    outright_jumps: int
    deductions: tuple[Hint, ...]
    route: Route  # as far as the frog has got; empty while a free start is unknown
    next_jump_at: int | None  # how many deductions make it jump again; None at the route's end

    @property
    def count(self) -> int:
        return self.outright_jumps + len(self.deductions)

    @property
    def steps(self) -> list[Step]:
        return [hint.step for hint in self.deductions]


def give_hints(puzzle: Puzzle, route: Route, question: Question, clock: Clock) -> GivenHints:
    """Return the hints towards `route` that the question asks for, or all if there are fewer."""
    total_jumps = len(route) - 1
    outright_jumps = min(question.hint, total_jumps)
    if outright_jumps == total_jumps:
        return GivenHints(outright_jumps, (), route, next_jump_at=None)

    stones_taken = outright_jumps + 1 if outright_jumps else 0
    hints = hints_for(puzzle, route, clock, played=stones_taken)
    deductions = tuple(islice(hints, question.deduce))
    reached = deductions[-1].route if deductions else route[: outright_jumps + 1]

    stones_before_next_jump = max(len(reached), 1)  # finding the start is not a jump
    later = enumerate(hints, len(deductions) + 1)
    jumping = (number for number, hint in later if len(hint.route) > stones_before_next_jump)
    return GivenHints(outright_jumps, deductions, reached, next_jump_at=next(jumping, None))
