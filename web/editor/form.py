"""What the user entered, from a form or a link: kept as typed, and checked field by field."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from math import isfinite

from flask import request
from werkzeug.datastructures import MultiDict

from ...solver import Direction, Puzzle, PuzzleError
from ...solver.formats import (
    read_code,
    read_facing_field,
    read_number,
    read_query,
    read_start_field,
    write_query,
)
from ...solver.puzzle import MAX_SIDE, Cell, draw_rows

Values = MultiDict[str, str]
USUAL_SIDE = 8
FIELDS = "row", "col", "dir", "order", "time"  # those that a form and a link have in common


@dataclass
class Entry:
    typed: dict[str, str]  # by field name
    height: int = USUAL_SIDE
    width: int = USUAL_SIDE
    stones: set[Cell] = field(default_factory=set)
    start: Cell | None = None
    facing: Direction | None = None
    seconds: float | None = None
    errors: dict[str, PuzzleError] = field(default_factory=dict)  # by field name

    @classmethod
    def from_link(cls, query: Values) -> "Entry":
        entry = cls({})
        if "board" in query:
            with entry.checking("board"):
                entry.take_board(Puzzle(read_code(query["board"])))
        entry.typed |= {name: query.get(name, "") for name in FIELDS}
        entry.typed |= {"rows": str(entry.height), "cols": str(entry.width)}
        if not entry.errors:
            entry._read_fields()
        return entry

    @classmethod
    def from_form(cls, form: Values) -> "Entry":
        entry = cls({name: form.get(name, "") for name in ("rows", "cols", "text", *FIELDS)})
        for place in set(form.getlist("stone")):
            with entry.checking("board"):
                entry.stones.add(_read_stone(place))
        drawn = _read_place(form.get("drawn", ""))
        entry.height, entry.width = (
            entry._read_side(name, axis, drawn, insist=form.get("action") == "resize")
            for axis, name in enumerate(("rows", "cols"))
        )
        entry._read_fields()
        entry._follow_the_frog(_read_place(form.get("lent", "")), form.get("faced"))
        return entry

    @contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """Files an error under a field, and carries on with the others."""
        try:
            yield
        except PuzzleError as error:
            self.errors.setdefault(name, error)

    def take_board(self, puzzle: Puzzle) -> None:
        """Replaces the board and the frog, and with them whatever was wrong with the old ones."""
        self.height, self.width, self.stones = puzzle.height, puzzle.width, set(puzzle.stones)
        self.start, self.facing, self.errors = puzzle.start, puzzle.facing, {}
        row, col = (str(n + 1) for n in puzzle.start) if puzzle.start else ("", "")
        self.typed |= {"rows": str(self.height), "cols": str(self.width), "row": row, "col": col}

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(draw_rows(self.height, self.width, self.stones), self.start, self.facing)

    @property
    def classic(self) -> bool:
        return self.typed["order"] == "classic"

    @property
    def query(self) -> dict[str, str]:
        """The link to the board as posted, where the frog's cell may be unticked."""
        query = write_query(
            draw_rows(self.height, self.width, self.stones), self.start, self.facing
        )
        return query | self.options

    @property
    def query_as_typed(self) -> dict[str, str]:
        """The same, with whatever could not be read left as it was typed."""
        typed = {name: self.typed[name].strip() for name in ("row", "col", "time")}
        return {name: text for name, text in typed.items() if text} | self.query

    @property
    def options(self) -> dict[str, str]:
        options = {"order": "classic"} if self.classic else {}
        return options | ({"time": f"{self.seconds:g}"} if self.seconds else {})

    def _follow_the_frog(self, lent: Cell | None, faced: str | None) -> None:
        """A stone that came with the frog is only lent. Taking the frog off frees the facing."""
        if lent:
            self.stones.discard(lent)
        if (
            faced
            and faced == self.typed["dir"]
            and not (self.typed["row"] + self.typed["col"]).strip()
        ):
            self.facing = None

    def _read_side(self, name: str, axis: int, drawn: Cell | None, *, insist: bool) -> int:
        """The size to draw, which holds every tick whatever was asked for.

        `drawn` is the last cell of the board as the page had it. That size stands if another is
        refused, and then only Resize `insist`s on an answer.
        """
        outermost = max(self.stones, key=lambda stone: (stone[axis], stone), default=(0, 0))
        side = drawn[axis] + 1 if drawn else USUAL_SIDE
        with self.checking(name):
            asked = read_number(self.typed[name])
            if not 1 <= asked <= MAX_SIDE:
                raise PuzzleError("bad_side", value=asked, limit=MAX_SIDE)
            if asked <= outermost[axis]:
                raise PuzzleError("cuts_stones", row=outermost[0] + 1, col=outermost[1] + 1)
            side = asked
        if drawn and not insist and self.errors.pop(name, None):
            self.typed[name] = str(side)
        return max(side, outermost[axis] + 1)

    def _read_fields(self) -> None:
        typed, start = self.typed, []
        for name, side in ("row", self.height), ("col", self.width):
            with self.checking(name):
                if (number := read_start_field(typed, name)) is not None:
                    if not 1 <= number <= side:
                        raise PuzzleError(f"{name}_off_board", value=number, limit=side)
                    start.append(number - 1)
        self.start = (start[0], start[1]) if len(start) == 2 else None
        with self.checking("dir"):
            self.facing = read_facing_field(typed)
        with self.checking("time"):
            self.seconds = _read_seconds(typed["time"]) if typed["time"].strip() else None


def puzzle_in_link() -> Puzzle:
    """For the views that have no fields to mend a bad link in. guards.py words their errors."""
    if not (puzzle := read_query(request.args)).stones:
        raise PuzzleError("no_stones")
    return puzzle


def _read_place(place: str) -> Cell | None:
    with suppress(ValueError):
        row, col = map(read_number, place.split(",", 1))
        if 1 <= row <= MAX_SIDE and 1 <= col <= MAX_SIDE:
            return row - 1, col - 1
    return None


def _read_stone(place: str) -> Cell:
    if cell := _read_place(place):
        return cell
    raise PuzzleError("bad_stone", value=place, limit=MAX_SIDE)


def _read_seconds(text: str) -> float:
    with suppress(ValueError):
        if isfinite(seconds := float(text.replace(",", "."))) and seconds > 0:
            return seconds
    raise PuzzleError("bad_time_limit", value=text)
