"""What "Make it unique" offers on the page: a puzzle with one route, on a board that may be larger.

The board gets a margin of water wherever a stone touches its edge. After the search, each side of
the margin that got no stone is taken off again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from ..analysis import MAX_REFUTED_STONES, choices_not_taken, grade_of
from ..puzzle import MAX_SIDE, Cell, Puzzle, draw_rows
from ..result import Fix, Grade
from ..search import Clock, Searcher
from .unique import UniqueFinder

GRADING_SHARE = 0.05  # of the time, held back from the search


@dataclass(frozen=True)
class Proposal:
    """A puzzle with exactly one route, and how it differs from the one that was drawn."""

    puzzle: Puzzle
    before: Puzzle  # the drawn puzzle, on a board of the new size
    added: tuple[Cell, ...]  # these cells are counted on the new board
    removed: tuple[Cell, ...]
    has_grown: bool
    grade: Grade | None  # None if it is too large to grade, or time ran out

    @property
    def changes(self) -> list[Fix]:
        """The stones to add, and then those to remove."""
        additions = [Fix("add", cell) for cell in self.added]
        return additions + [Fix("remove", cell) for cell in self.removed]


@dataclass(frozen=True)
class Frame:
    """The rows and columns of a new board, as an old board numbers them. They may begin at -1."""

    rows: range
    cols: range

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> "Frame":
        """Return the smallest frame that holds the cells."""
        rows, cols = zip(*cells, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))

    def renumber(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        """Return these cells of the old board as the new one numbers them, in reading order."""
        return tuple((row - self.rows.start, col - self.cols.start) for row, col in sorted(cells))

    def cut(self, puzzle: Puzzle) -> Puzzle:
        """Return the puzzle on the new board, which must hold all its stones."""
        rows = draw_rows(len(self.rows), len(self.cols), self.renumber(puzzle.stones))
        start = self.renumber([puzzle.start])[0] if puzzle.start else None
        return Puzzle(rows, start, puzzle.facing)


def propose(puzzle: Puzzle, number: int, clock: Clock) -> Proposal | None:
    """Return the proposal with this number, from 1, or None if it is not found in time.

    Each number gives a different one. A puzzle that has one route already comes back unchanged.
    """
    with_margin = Frame(
        _with_margin(puzzle.height, {row for row, _ in puzzle.stones}),
        _with_margin(puzzle.width, {col for _, col in puzzle.stones}),
    )
    padded = with_margin.cut(puzzle)
    own_cells = with_margin.renumber(_cells(puzzle))
    finder = UniqueFinder(padded, number, last_resort=_cells(padded).difference(own_cells))
    clock.run(finder.search(), clock.remaining * (1 - GRADING_SHARE))
    if finder.best is None:
        return None

    changed = Puzzle(finder.best.rows, padded.start, padded.facing)
    used = Frame.around([*own_cells, *changed.stones])
    proposed = used.cut(changed)
    return Proposal(
        puzzle=proposed,
        before=used.cut(padded),
        added=used.renumber(set(changed.stones) - set(padded.stones)),
        removed=used.renumber(set(padded.stones) - set(changed.stones)),
        has_grown=(proposed.height, proposed.width) != (puzzle.height, puzzle.width),
        grade=_grade(proposed, clock),
    )


def _cells(puzzle: Puzzle) -> set[Cell]:
    return set(product(range(puzzle.height), range(puzzle.width)))


def _with_margin(count: int, with_stones: set[int]) -> range:
    """Return `count` rows or columns, and one more at each end that has a stone, if it fits."""
    lines = range(count)
    if count - 1 in with_stones and len(lines) < MAX_SIDE:
        lines = range(count + 1)
    if 0 in with_stones and len(lines) < MAX_SIDE:
        lines = range(-1, lines.stop)
    return lines


def _grade(puzzle: Puzzle, clock: Clock) -> Grade | None:
    """Return the grade of a puzzle that has one route, or None if it is too large or too slow."""
    if len(puzzle.stones) > MAX_REFUTED_STONES:
        return None
    searcher = Searcher(puzzle)
    clock.run(searcher.find())
    if not searcher.routes:
        return None
    return grade_of(puzzle, choices_not_taken(puzzle, searcher.routes[0]))
