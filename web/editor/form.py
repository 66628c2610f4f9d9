"""The solver page's form, filled from a post or a link: kept as typed, and checked by field.

Rows and columns count from 1 in fields and messages, and from 0 in a `Cell`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import isfinite

from werkzeug.datastructures import MultiDict

from ...solver import Direction, Puzzle, PuzzleError
from ...solver.formats import (
    read_code,
    read_facing_field,
    read_number,
    read_start_field,
    write_query,
)
from ...solver.puzzle import MAX_SIDE, Cell, draw_rows
from ..messages import FormError

DEFAULT_SIDE = 8  # cells
LINK_FIELDS = ("row", "col", "dir", "order", "time")
POST_FIELDS = ("rows", "cols", "text", *LINK_FIELDS)
SIZE_FIELDS = ("rows", "cols")  # in the order of a cell's coordinates


@dataclass
class PuzzleForm:
    """What the user entered. Bad input never raises: it goes in `errors`, and stays in `typed`."""

    typed: dict[str, str] = field(default_factory=dict)  # by field name
    errors: dict[str, PuzzleError] = field(default_factory=dict)  # by field name
    height: int = DEFAULT_SIDE
    width: int = DEFAULT_SIDE
    stones: set[Cell] = field(default_factory=set)  # the ticked cells
    start: Cell | None = None
    facing: Direction | None = None
    time_limit: float | None = None  # seconds

    @classmethod
    def from_link(cls, query: MultiDict[str, str]) -> "PuzzleForm":
        """Fill the form from a link's query. A link with no board gives an empty one."""
        form = cls()
        if "board" in query:
            with form.catch_error("board"):
                form.set_puzzle(Puzzle(read_code(query["board"])))
        form.typed |= {name: query.get(name, "") for name in LINK_FIELDS}
        form.typed |= {"rows": str(form.height), "cols": str(form.width)}
        if not form.errors:
            form._read_frog_and_time_limit()
        return form

    @classmethod
    def from_post(cls, posted: MultiDict[str, str]) -> "PuzzleForm":
        """Fill the form from posted fields.

        Three hidden fields say what the page showed before the user changed it:

        drawn  the size of the board
        lent   a cell that was ticked only because the frog sat on it
        faced  the direction of the frog, if it was on the board
        """
        form = cls(typed={name: posted.get(name, "") for name in POST_FIELDS})
        for text in set(posted.getlist("stone")):
            with form.catch_error("board"):
                form.stones.add(_read_stone(text))

        previous_corner = _read_cell(posted.get("drawn", ""))
        resizing = posted.get("action") == "resize"
        form.height = form._read_side("rows", previous_corner, resizing=resizing)
        form.width = form._read_side("cols", previous_corner, resizing=resizing)
        form._read_frog_and_time_limit()

        temporary_stone = _read_cell(posted.get("lent", ""))
        if temporary_stone:
            form.stones.discard(temporary_stone)

        # Taking the frog off frees its direction too, unless the user has just chosen another.
        has_start = form.typed["row"].strip() or form.typed["col"].strip()
        if not has_start and form.typed["dir"] == posted.get("faced"):
            form.facing = None
        return form

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle to solve. It has a stone under the frog, ticked or not."""
        return Puzzle(draw_rows(self.height, self.width, self.stones), self.start, self.facing)

    @property
    def start_is_unticked(self) -> bool:
        return self.start is not None and self.start not in self.stones

    @property
    def classic_order(self) -> bool:
        return self.typed["order"] == "classic"

    @property
    def query(self) -> dict[str, str]:
        """The fields of a link to this form. An unticked start stays unticked."""
        rows = draw_rows(self.height, self.width, self.stones)
        return write_query(rows, self.start, self.facing) | self.options

    @property
    def query_as_typed(self) -> dict[str, str]:
        """Like `query`, but a number that could not be read is kept as it was typed."""
        typed = {name: self.typed[name].strip() for name in ("row", "col", "time")}
        filled = {name: text for name, text in typed.items() if text}
        return filled | self.query

    @property
    def options(self) -> dict[str, str]:
        """The fields of a link that hold the order and the time limit, if the user set them."""
        options = {}
        if self.classic_order:
            options["order"] = "classic"
        if self.time_limit:
            options["time"] = f"{self.time_limit:g}"
        return options

    @contextmanager
    def catch_error(self, name: str) -> Iterator[None]:
        """Catch a PuzzleError in the block, and keep it if it is the first for field `name`."""
        try:
            yield
        except PuzzleError as error:
            self.errors.setdefault(name, error)

    def set_puzzle(self, puzzle: Puzzle) -> None:
        """Replace the board and the frog, and clear all errors."""
        self.height = puzzle.height
        self.width = puzzle.width
        self.stones = set(puzzle.stones)
        self.start = puzzle.start
        self.facing = puzzle.facing
        self.errors = {}
        self.typed |= {"rows": str(self.height), "cols": str(self.width), "row": "", "col": ""}
        if puzzle.start:
            row, col = puzzle.start
            self.typed |= {"row": str(row + 1), "col": str(col + 1)}

    def require_stones(self) -> None:
        """Record an error if the board is empty and nothing else is wrong."""
        if not self.errors and not self.puzzle.stones:
            self.errors["board"] = PuzzleError("no_stones")

    def _read_side(self, name: str, previous_corner: Cell | None, *, resizing: bool) -> int:
        """Return the number of "rows" or "cols" to draw, which always holds every ticked cell.

        `previous_corner` is the bottom right cell of the board that the page showed. If the typed
        size is refused, that board's size stays, and it is an error only when `resizing`.
        """
        axis = SIZE_FIELDS.index(name)
        outermost = max(self.stones, key=lambda stone: (stone[axis], stone), default=(0, 0))
        needed_side = outermost[axis] + 1
        try:
            side = read_number(self.typed[name])
            if not 1 <= side <= MAX_SIDE:
                raise FormError("bad_side", value=side, limit=MAX_SIDE)
            if side < needed_side:
                raise FormError("cuts_stones", row=outermost[0] + 1, col=outermost[1] + 1)
        except PuzzleError as error:
            side = previous_corner[axis] + 1 if previous_corner else DEFAULT_SIDE
            if previous_corner and not resizing:
                self.typed[name] = str(side)
            else:
                self.errors[name] = error
        return max(side, needed_side)

    def _read_frog_and_time_limit(self) -> None:
        """Set `start`, `facing` and `time_limit` from what was typed. The size must be known."""
        row = self._read_start_coordinate("row", self.height)
        col = self._read_start_coordinate("col", self.width)
        self.start = None if row is None or col is None else (row, col)
        with self.catch_error("dir"):
            self.facing = read_facing_field(self.typed)
        if self.typed["time"].strip():
            with self.catch_error("time"):
                self.time_limit = _read_seconds(self.typed["time"])

    def _read_start_coordinate(self, name: str, side: int) -> int | None:
        """Return the start's "row" or "col", from 0. Return None if it is blank or in error."""
        with self.catch_error(name):
            number = read_start_field(self.typed, name)
            if number is None:
                return None
            if not 1 <= number <= side:
                raise FormError(f"{name}_off_board", value=number, limit=side)
            return number - 1
        return None


def _read_cell(text: str) -> Cell | None:
    """Return the cell that a text like "3,4" names, or None if no board has such a cell."""
    try:
        row, col = map(read_number, text.split(",", 1))
    except ValueError:
        return None
    if 1 <= row <= MAX_SIDE and 1 <= col <= MAX_SIDE:
        return row - 1, col - 1
    return None


def _read_stone(text: str) -> Cell:
    """Return the cell that a checkbox's value names, or raise PuzzleError."""
    cell = _read_cell(text)
    if cell is None:
        raise FormError("bad_stone", value=text, limit=MAX_SIDE)
    return cell


def _read_seconds(text: str) -> float:
    """Return a positive number, written with a decimal point or comma, or raise PuzzleError."""
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        raise PuzzleError("bad_time_limit", value=text) from None
    if not isfinite(seconds) or seconds <= 0:
        raise PuzzleError("bad_time_limit", value=text)
    return seconds
