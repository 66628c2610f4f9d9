"""Pencil marks: what a hint or a player has noted on a board. They travel and are stored as text.

    link 1,2 1,5     these two stones follow each other, in either order
    cross 1,2 1,5    they do not
    side 1,2 up      this stone has a link on that side
    end 1,2          it is first or last
    start 1,2        it is first

In the text, rows and columns count from 1.
"""

import re
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, cast

from .errors import PuzzleError
from .puzzle import Cell, Direction, Puzzle, Route, heading

MAX_MARKS = 1000  # more than the hints make on any board

Kind = Literal["link", "cross", "side", "end", "start"]

CELL_TEXT = re.compile(r"([0-9]{1,4}),([0-9]{1,4})")
MARK_TEXT = re.compile(
    r"(link|cross) CELL CELL|side CELL (up|right|down|left)|(end|start) CELL".replace(
        "CELL", CELL_TEXT.pattern
    )
)


class Mark(NamedTuple):
    """One mark. The two stones of a link or a cross are in reading order: see `on_pair`."""

    kind: Kind
    stones: tuple[Cell, ...]
    side: Direction | None = None

    @classmethod
    def on_pair(cls, kind: Kind, pair: Iterable[Cell]) -> "Mark":
        """Return a link or a cross, the same whichever of its stones is given first."""
        return cls(kind, tuple(sorted(pair)))

    def __str__(self) -> str:
        words = [self.kind, *(f"{row + 1},{col + 1}" for row, col in self.stones)]
        return " ".join([*words, self.side] if self.side else words)


Marks = tuple[Mark, ...]  # in the order in which they were made


def joined(*groups: Iterable[Mark]) -> Marks:
    """Return the marks of all the groups in order, with none twice."""
    return tuple(dict.fromkeys(mark for group in groups for mark in group))


def marks_of_jumps(route: Route) -> Marks:
    """Return the marks that say that a route begins so."""
    start = [Mark("start", route[:1])] if route else []
    return (*start, *(Mark.on_pair("link", pair) for pair in pairwise(route)))


def passed_over(pair: tuple[Cell, ...], stones: Collection[Cell]) -> list[Cell]:
    """Return the stones between the two of a link or a cross, which are in reading order."""
    (top, left), (bottom, right) = pair
    cells = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    return [cell for cell in cells[1:-1] if cell in stones]


def fits(route: Route, marks: Iterable[Mark]) -> bool:
    """Return whether every mark is true of a whole route."""
    true = {*marks_of_jumps(route), Mark("end", route[:1]), Mark("end", route[-1:])}
    for one, other in pairwise(route):
        true.add(Mark("side", (one,), heading(one, other)))
        true.add(Mark("side", (other,), heading(other, one)))

    def holds(mark: Mark) -> bool:
        if mark.kind == "cross":
            return Mark("link", mark.stones) not in true
        return mark in true

    return all(map(holds, marks))


def read_marks(texts: object, puzzle: Puzzle) -> Marks:
    """Return the marks in a list of texts. They need not be right, but must be on the board.

    Raises PuzzleError if they are damaged, too many, or not on stones that share a line.
    """
    if not isinstance(texts, list):
        raise PuzzleError("bad_mark_text", value=texts)
    if len(texts) > MAX_MARKS:
        raise PuzzleError("too_many_marks", limit=MAX_MARKS)
    stones = set(puzzle.stones)
    return joined(_read_mark(text, stones) for text in texts)


def _read_mark(text: object, stones: set[Cell]) -> Mark:
    if not (isinstance(text, str) and MARK_TEXT.fullmatch(text)):
        raise PuzzleError("bad_mark_text", value=text)
    kind, *_, last_word = text.split()
    cells = sorted((int(row) - 1, int(col) - 1) for row, col in CELL_TEXT.findall(text))
    if not stones.issuperset(cells):
        raise PuzzleError("mark_off_stones", value=text)
    if len(cells) == 2:
        (row, col), (other_row, other_col) = cells
        if (row == other_row) == (col == other_col):
            raise PuzzleError("mark_not_in_line", value=text)
    side = Direction(last_word) if kind == "side" else None
    return Mark(cast(Kind, kind), tuple(cells), side)
