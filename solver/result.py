"""What a search has to say, as codes and values."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from .messages import describe_fix
from .puzzle import Cell, Direction, Puzzle, Route, draw_rows
from .render.drawing import picture
from .rules import letters


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"  # proved
    UNKNOWN = "unknown"  # out of time


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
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
    """A legal beginning that cannot be finished, with the reason that is plain at its end."""

    route: Route
    code: str
    stones: tuple[Cell, ...]


@dataclass(frozen=True)
class Fix:
    """A single change to a puzzle: a direction for `facing`, a cell for the other kinds."""

    kind: Literal["add", "remove", "start", "facing"]
    value: Cell | Direction

    def apply(self, puzzle: Puzzle) -> Puzzle:
        if isinstance(self.value, Direction):
            return Puzzle(puzzle.rows, puzzle.start, self.value)
        if self.kind == "start":
            return Puzzle(puzzle.rows, self.value, puzzle.facing)
        rows = draw_rows(
            puzzle.height, puzzle.width, {self.value}.symmetric_difference(puzzle.stones)
        )
        return Puzzle(rows, puzzle.start, puzzle.facing)

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        return describe_fix(self.kind, self.value, translate)


@dataclass(frozen=True)
class Unique:
    """A board with exactly one route, and the stones to add or remove to get it."""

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

    @property
    def moves(self) -> str | None:
        """The route's jumps in the letters URDL."""
        return None if self.route is None else letters(self.route)

    def _repr_svg_(self) -> str:
        """What a notebook shows: the board, with the route if there is one."""
        return picture(self.puzzle, self.route or ())
