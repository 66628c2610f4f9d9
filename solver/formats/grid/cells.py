"""Stage 2: splits a line into cells."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...errors import PuzzleError
from ..patterns import pattern
from .symbols import STONES, SYMBOLS

DELIMITERS = "|;,\t"  # the first of these that a line has is the one that counts
DECIMAL = pattern(r"^([01])(?:[.,]0*+|(?:[.,]0++)?[eE]\+00)$", takes="1.00E+00", leaves="1.5")
QUOTED_CELL = pattern(r"""^["'“‘`](.*)["'”’`]$""", takes="'x'", leaves="'x")
LETTERS = pattern(r"[^\W\d_]{2,}", takes="No. 3", leaves="x.x")
NUMBER = pattern(
    r"(?<!\d)(?:(?=[\d/.-]{0,9}[2-9])\d{1,4}(?:[-/.]\d{1,4}){2}|\d\d?(?::\d\d){1,2}|20\d\d)(?!\d)"
    r"|https?://\S++",
    takes="2026-01-10",
    leaves="1.0.1",
)


class Token(NamedTuple):
    column: int  # in the line, from 1
    text: str  # empty for an empty cell

    @property
    def symbol(self) -> str:
        return self.text.lower()


@dataclass(frozen=True)
class Line:
    """A line of the text, or a row out of one, less its wrapping."""

    number: int
    text: str
    margin: int = 0  # characters of wrapping that came before it
    quoted: bool = False  # so it is a row even if it is all spaces
    delimiter: str = ""  # between its cells, so that a cell can be empty

    @cached_property
    def tokens(self) -> list[Token]:
        """The cells: between delimiters, else between spaces, else a character each."""
        if self.delimiter:
            tokens, column = [], self.margin + 1
            for part in self.text.split(self.delimiter):
                tokens.append(_token(column + len(part) - len(part.lstrip()), part.strip()))
                column += len(part) + 1
            return tokens
        words = re.finditer(r"\S+", self.text)
        tokens = [_token(self.margin + word.start() + 1, word[0]) for word in words]
        if len(tokens) == 1 and self.text.strip(" \"'").lower() not in SYMBOLS:
            return [token for token in self.characters if token.text]
        return tokens

    @cached_property
    def characters(self) -> list[Token]:
        """Every character as a cell, and a space as an empty one."""
        return [Token(n, char.strip()) for n, char in enumerate(self.text, self.margin + 1)]

    @cached_property
    def marks(self) -> list[str]:
        """The symbols that it is made of, read in whichever way gives nothing else."""
        marks = [token.symbol for token in self.tokens if token.text]
        if self.delimiter or SYMBOLS.issuperset(marks):
            return marks
        apart = [token.symbol for token in self.characters if token.text]
        return apart if SYMBOLS.issuperset(apart) else marks

    @cached_property
    def is_row(self) -> bool:
        return bool(self.tokens or self.quoted) and SYMBOLS.issuperset(self.marks)

    @cached_property
    def words(self) -> list[str]:
        """Words, dates and addresses, as against a run of o and x with a slip in it."""
        runs = LETTERS.findall(NUMBER.sub(" ", self.text))
        words = [run for run in runs if 2 * sum(c in STONES for c in run.lower()) <= len(run)]
        return [word for word in words if word.lower() not in SYMBOLS] + NUMBER.findall(self.text)

    def without(self, length: int) -> "Line":
        """The line less its first characters."""
        return replace(self, text=self.text[length:], margin=self.margin + length)


def find_delimiter(line: Line) -> Line:
    return replace(line, delimiter=next((char for char in DELIMITERS if char in line.text), ""))


def split_cells(lines: list[Line]) -> list[Line]:
    """Sets each line's delimiter, unless whole rows sit in one column of a spreadsheet."""
    lines = [find_delimiter(line) for line in lines]
    filled = [[cell for cell in line.tokens if cell.text] for line in lines if line.delimiter]
    cells = [cells[0] for cells in filled if cells]
    in_one_column = all(len(cells) < 2 for cells in filled) and len({c.column for c in cells}) == 1
    in_one_column &= not any(line.marks and line.is_row for line in lines if not line.delimiter)
    inner = (Line(0, cell.text) for cell in cells)
    if not (in_one_column and any(len(row.marks) > 1 and row.is_row for row in inner)):
        return lines
    return [
        Line(line.number, "".join(cell.text for cell in line.tokens)) if line.delimiter else line
        for line in lines
    ]


def stray_error(line: Line, cells: list[Token] | None = None) -> PuzzleError:
    """Names the first cell of a line that is not a board symbol."""
    cells = cells or line.tokens
    strays = ((n, t) for n, t in enumerate(cells, 1) if t.text and t.symbol not in SYMBOLS)
    cell, (column, text) = next(strays, (1, cells[0]))
    if SYMBOLS.issuperset(text.lower().replace(" ", "")) and len(text) > 1 and not line.words:
        return PuzzleError("crowded_cell", line=line.number, column=column, value=text, cell=cell)
    for word in LETTERS.finditer(line.text):  # read a character at a time, it is still named whole
        into = column - line.margin - 1 - word.start()
        if len(text) == 1 and 0 <= into < len(word[0]) > 2 and word[0] in line.words:
            cell, column, text = cell - into, column - into, word[0]
            break
    return PuzzleError("stray_symbol", line=line.number, column=column, value=text, cell=cell)


def _token(column: int, text: str) -> Token:
    if quoted := QUOTED_CELL.match(text):
        text = quoted[1].strip()
    decimal = DECIMAL.match(text)
    return Token(column, decimal[1] if decimal else text)
