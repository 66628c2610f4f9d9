"""The answer to `solve`, and its parts. They hold codes and values, not sentences."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from enum import StrEnum
from typing import Any, Literal

from .messages import describe_fix
from .options import Options
from .puzzle import Cell, Direction, Puzzle, Route, draw_rows
from .render.drawing import picture
from .rules import letters
from .step import Step


class Status(StrEnum):
    """The verdict on a puzzle."""

    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"  # proved
    UNKNOWN = "unknown"  # out of time


class Grade(StrEnum):
    """How far a player must look ahead to avoid the wrong choices."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """0 for easy, up to 3 for expert."""
        return list(Grade).index(self)


@dataclass(frozen=True)
class Solutions:
    """How many routes were found, and whether that is all of them."""

    found: int
    complete: bool


@dataclass(frozen=True)
class Starts:
    """Stones that a route can start on, and whether every stone was decided."""

    stones: tuple[Cell, ...]
    complete: bool


@dataclass(frozen=True)
class Reason:
    """Why there is no route, and the stones at fault."""

    code: Literal["cannot_move", "cut_off", "dead_ends", "exhausted"]
    stones: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Line:
    """A losing line: the start of a route, up to where a Reason shows that it cannot finish."""

    route: Route
    code: str
    stones: tuple[Cell, ...]


@dataclass(frozen=True)
class Fix:
    """A single change to a puzzle: a direction for `facing`, a cell for the other kinds."""

    kind: Literal["add", "remove", "start", "facing"]
    value: Cell | Direction

    def apply(self, puzzle: Puzzle) -> Puzzle:
        """A new puzzle with this change made."""
        if isinstance(self.value, Direction):
            return Puzzle(puzzle.rows, puzzle.start, self.value)
        if self.kind == "start":
            return Puzzle(puzzle.rows, self.value, puzzle.facing)
        stones = set(puzzle.stones) ^ {self.value}
        rows = draw_rows(puzzle.height, puzzle.width, stones)
        return Puzzle(rows, puzzle.start, puzzle.facing)

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The change in words, such as "Add a stone at row 2, column 3"."""
        return describe_fix(self.kind, self.value, translate)


@dataclass(frozen=True)
class Unique:
    """A board with exactly one route, and the stones to add or remove to get it.

    It has the size of the puzzle's board, and at least three quarters of its stones.
    """

    rows: tuple[str, ...]
    changes: tuple[Fix, ...]


@dataclass(frozen=True, kw_only=True)
class Result:
    """The answer to `solve`. Whatever was not asked for, or does not apply, is None."""

    puzzle: Puzzle
    status: Status
    seconds: float
    route: Route | None = None
    routes: tuple[Route, ...] | None = None
    solutions: Solutions | None = None
    starts: Starts | None = None
    reason: Reason | None = None
    closest: Route | None = None
    fixes: tuple[Fix, ...] | None = None
    fixes_complete: bool | None = None  # False if time ran out before every change was tried
    unique: Unique | None = None
    why: tuple[Line, ...] | None = None
    grade: Grade | None = None
    steps: tuple[Step, ...] | None = None
    options: Options = field(default_factory=Options, repr=False, compare=False)  # what was asked

    @property
    def moves(self) -> str | None:
        """The route's jumps in the letters URDL."""
        return None if self.route is None else letters(self.route)

    def to_dict(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        """The result as the JSON API gives it, in plain dicts, lists, strings and numbers.

        A field that was not asked for is left out. `unique`, `why`, `grade` and `steps` are None
        when they were asked for and not found. `translate` is for the steps' messages.
        """
        data: dict[str, object] = {
            "status": self.status,
            "rows": self.puzzle.rows,
            "start": self.puzzle.start,
            "facing": self.puzzle.facing,
            "route": self.route,
            "moves": self.moves,
        }
        for name in _KEYS_LEFT_OUT_IF_NONE:
            if getattr(self, name) is not None:
                data[name] = getattr(self, name)
        if self.options.unique:
            data["unique"] = self.unique
        if self.options.why:
            data["why"] = self.why
        if self.options.why or self.options.grade:
            data["grade"] = self.grade
        if self.options.steps:
            data["steps"] = self.steps and [step.to_dict(translate) for step in self.steps]
        data["seconds"] = round(self.seconds, 6)
        return {name: _as_json(value) for name, value in data.items()}

    def to_svg(self) -> str:
        """An SVG file of the board, with the route if there is one."""
        return picture(self.puzzle, self.route or ())

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return self.to_svg()


_KEYS_LEFT_OUT_IF_NONE = (
    "routes",
    "solutions",
    "starts",
    "reason",
    "closest",
    "fixes",
    "fixes_complete",
)


def _as_json(value: Any) -> Any:
    """Part of a result, made of JSON's own types alone."""
    if isinstance(value, tuple):
        if value and isinstance(value[0], int):  # a cell; a list of routes has up to 200,000
            return list(value)
        return [_as_json(item) for item in value]
    if isinstance(value, StrEnum):
        return value.value
    if isinstance(value, Fix):
        return {value.kind: _as_json(value.value)}
    if is_dataclass(value):
        return {part.name: _as_json(getattr(value, part.name)) for part in fields(value)}
    return value
