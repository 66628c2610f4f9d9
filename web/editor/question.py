"""What a link asks the solver about its puzzle, such as `solve=1&route=2`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields

from ...solver.options import MAX_ROUTES
from ...solver.puzzle import Cell

HINT, JUMP = "h", "j"  # a press of Hint, and one of Show jump
MAX_PRESSES = 500  # from the first of Hint on


@dataclass(frozen=True)
class Question:
    """Each field is in the link's query. 0 means not asked."""

    solve: int = 0  # show a whole route
    hint: int = 0  # show only this many jumps
    deduce: int = 0  # show this many hints, which go on from those jumps
    then: str = ""  # the presses after those, a letter each
    route: int = 1  # which route, from 1
    from_row: int = 0  # only routes that start on this row
    from_col: int = 0  # and this column, each from 1
    count: int = 0  # count the routes too
    starts: int = 0  # mark the possible starts
    unique: int = 0  # which proposal of changes that leave one route, from 1
    why: int = 0  # which losing line to draw, from 1

    @classmethod
    def from_link(cls, query: Mapping[str, str]) -> "Question | None":
        """Return the link's question, or None if it needs no search. Bad numbers are ignored."""
        numbers = {}
        for field in fields(cls):
            with suppress(ValueError):
                number = int(query.get(field.name, ""))
                if number > 0:
                    numbers[field.name] = min(number, MAX_ROUTES)
        numbers.pop("then", None)
        then = query.get("then", "")[:MAX_PRESSES]
        is_presses = re.fullmatch(f"[{HINT}{JUMP}]+", then)
        question = cls(**numbers, then=then if is_presses else "")
        if question.wants_route or question.starts or question.unique:
            return question
        return None

    @property
    def wants_route(self) -> bool:
        """Whether it asks for a route, whole or in part."""
        return self.solve > 0 or self.wants_hints

    @property
    def wants_hints(self) -> bool:
        """Whether it asks for only a part of a route."""
        return self.hint > 0 or bool(self.presses)

    @property
    def first_stone(self) -> Cell | None:
        """The cell that the route must start on, if it names one."""
        if self.from_row and self.from_col:
            return self.from_row - 1, self.from_col - 1
        return None

    @property
    def presses(self) -> str:
        """The presses that follow the jumps of `hint`."""
        return (HINT * self.deduce + self.then)[:MAX_PRESSES]

    def after_press(self, press: str) -> "Question":
        """Return the question for one HINT or JUMP more, on the same route."""
        return self._with_presses(JUMP * self.hint + self.presses + press)

    def before_last_press(self) -> "Question":
        """Return the question for one press less, but never for none."""
        presses = JUMP * self.hint + self.presses
        return self._with_presses(presses[:-1] or presses)

    def _with_presses(self, presses: str) -> "Question":
        after_jumps = presses.lstrip(JUMP)
        then = after_jumps.lstrip(HINT)
        jumps = len(presses) - len(after_jumps)
        return Question(
            hint=jumps,
            deduce=len(after_jumps) - len(then),
            then=then,
            route=self.route,
            from_row=self.from_row,
            from_col=self.from_col,
        )

    @property
    def wants_proposal(self) -> bool:
        """Whether it asks for "Make it unique". Asking for a route overrides that."""
        return self.unique > 0 and not self.wants_route

    @property
    def query(self) -> dict[str, str]:
        """The fields that a link needs to ask this. Defaults are left out."""
        defaults = asdict(Question())
        values = asdict(self)
        return {name: str(value) for name, value in values.items() if value != defaults[name]}
