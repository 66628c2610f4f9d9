"""A line of text with its cells, and the errors that point at one."""

import re
from collections.abc import Iterable, Sequence
from statistics import multimode
from typing import NamedTuple

from ...errors import PuzzleError
from .symbols import SYMBOLS

RULE = re.compile(r"\s*+([-_~*=])\1{2,}+\s*+")  # such as -----


class TextLine(NamedTuple):
    """A line of the text, or the part of one that may be a row, such as a string in a program."""

    number: int  # from 1
    text: str
    offset: int = 0  # the characters before `text`: a bracket, quote, frame or row number
    is_quoted: bool = False  # or framed, so that every space in it counts
    cells: Sequence[str] = ()  # in lower case; an empty cell, or a space, is ""

    @property
    def marks(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def is_all_symbols(self) -> bool:
        return SYMBOLS.issuperset(self.marks)

    @property
    def position(self) -> tuple[int, int]:
        """A key that sorts in reading order."""
        return self.number, self.offset

    def without_empty_cells(self) -> "TextLine":
        return self._replace(cells=self.marks)

    def locate(self, index: int) -> tuple[int, str]:
        """Return the column of a cell in the text, from 1, and what was typed there.

        >>> TextLine(1, "x, Frog", cells=["x", "frog"]).locate(1)
        (4, 'Frog')
        """
        start = end = 0
        for cell in self.cells[: index + 1]:
            start = max(self.text.lower().find(cell.lower(), end), 0)
            end = start + len(cell)
        return self.offset + start + 1, self.text[start:end]


def marks_in(lines: Iterable[TextLine]) -> set[str]:
    return {mark for line in lines for mark in line.marks}


def usual_width(widths: Iterable[int]) -> int:
    """Return the most common width, and the largest if there is a tie."""
    return max(multimode(widths))


def check_widths(rows: Sequence[TextLine], width: int) -> None:
    """Raise PuzzleError for the first row that does not have `width` cells."""
    for row in rows:
        found = len(row.cells)
        if found != width:
            code = "line_short" if found < width else "line_long"
            raise PuzzleError(code, line=row.number, found=found, expected=width)


def cell_error(line: TextLine, index: int) -> PuzzleError:
    """Return the error for a cell that should not be there. `index` counts from 0."""
    column, value = line.locate(index)
    is_several_symbols = len(value) > 1 and SYMBOLS.issuperset(value.lower())
    code = "crowded_cell" if is_several_symbols else "stray_symbol"
    return PuzzleError(code, line=line.number, column=column, value=value, cell=index + 1)


def size_error(stated: tuple[int, int], rows: int, cols: int) -> PuzzleError:
    """Return the error for a board that does not have its stated height and width."""
    height, width = stated
    return PuzzleError("size_mismatch", height=height, width=width, rows=rows, cols=cols)
