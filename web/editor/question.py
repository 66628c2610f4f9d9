"""What a link asks the solver about its puzzle, such as `solve=1&route=2`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields

from ...solver.options import MAX_ROUTES


@dataclass(frozen=True)
class Question:
    """Each field is a number in the link's query. 0 means not asked."""

    solve: int = 0  # show a whole route
    hint: int = 0  # show only this many jumps
    deduce: int = 0  # show this many deductions, which go on from those jumps
    route: int = 1  # which route, from 1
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
        question = cls(**numbers)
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
        return self.hint > 0 or self.deduce > 0

    @property
    def wants_proposal(self) -> bool:
        """Whether it asks for "Make it unique". Asking for a route overrides that."""
        return self.unique > 0 and not self.wants_route

    @property
    def query(self) -> dict[str, str]:
        """The fields that a link needs to ask this. Defaults are left out."""
        defaults = asdict(Question())
        numbers = asdict(self)
        return {name: str(number) for name, number in numbers.items() if number != defaults[name]}
