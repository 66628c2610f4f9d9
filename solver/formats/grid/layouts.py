"""Splits a text into cells in every layout that people write."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from .labels import strip_labels
from .lines import TextLine
from .symbols import SYMBOLS
from .wrapping import LIST_OR_COMMENT, STRING_OR_COMMENT, plain_lines, program_lines

# The separators of cells.
DELIMITERS = "|", ";", ",", "\t"
SPACES = " "
CHARACTERS = ""  # none: each character is a cell

NUMERAL = re.compile(r"^([01])(?:[.,]0*+|(?:[.,]0++)?[eE]\+00)$")  # 1.0, or 1.00E+00
QUOTED = re.compile(r"""^["'“‘`](.*)["'”’`]$""")
TAB_AFTER_TEXT = re.compile(r"(?<=\S)\t")


class Layout(NamedTuple):
    """One way to split the text into lines and cells."""

    lines: list[TextLine]
    separator: str
    stated_size: tuple[int, int] | None  # height and width, as in the contest format
    asides: list[TextLine]  # never rows: a program's comments, and the titles above a header


def layouts(text: str) -> Iterator[Layout]:
    """Yield every layout of the text. The plainest comes first, since that wins a tie."""
    sources = [
        (plain_lines(text), list[TextLine]()),
        program_lines(text, LIST_OR_COMMENT),
        program_lines(text, STRING_OR_COMMENT),
    ]
    for labelled_lines, comments in sources:
        lines, size, titles = strip_labels(labelled_lines)
        used = [mark for mark in DELIMITERS if any(mark in line.text for line in lines)]
        for separator in *used, SPACES, CHARACTERS:
            split_lines = [split_cells(line, separator) for line in lines]
            yield Layout(split_lines, separator, size, titles + comments)


def split_cells(line: TextLine, separator: str) -> TextLine:
    """Return the line with its cells.

    >>> split_cells(TextLine(1, 'X,,"1.0"'), ",").cells
    ['x', '', '1']

    Symbols with no delimiter among them are a cell each, so that such a row is never left out.

    >>> split_cells(TextLine(1, "xxx"), ",").cells
    ['x', 'x', 'x']
    """
    if separator == CHARACTERS:
        cells = _characters(line.text, line.is_quoted)
    elif separator == SPACES:
        cells = [_plain_cell(word) for word in line.text.split()]
    elif SYMBOLS.issuperset(line.text.strip().lower()) and separator not in line.text:
        cells = list(line.text.strip().lower())
    else:
        cells = [_plain_cell(field) for field in _csv_fields(line.text, separator)]
    return line._replace(cells=cells)


def _characters(text: str, is_quoted: bool) -> list[str]:
    """Return a cell for each character, less the empty columns that a spreadsheet adds.

    >>> _characters("X x,,", is_quoted=False)
    ['x', '', 'x']
    """
    text = TAB_AFTER_TEXT.sub(",", text)  # such a tab is a delimiter, and must not pass for water
    if not is_quoted:
        text = text.rstrip(",;\t")
    return [character.strip() for character in text.lower()]


def _csv_fields(text: str, delimiter: str) -> list[str]:
    """Split a line of CSV. A quote that is never closed stays in its cell.

    >>> _csv_fields('x,",x', ",")
    ['x', '"', 'x']
    """
    quote = '"' if text.count('"') % 2 == 0 else None
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, quotechar=quote))


def _plain_cell(text: str) -> str:
    """Return a cell in lower case, without its quotes or a number's decimals.

    >>> _plain_cell(" 'X' "), _plain_cell("1.00E+00")
    ('x', '1')
    """
    unquoted = QUOTED.sub(r"\1", text.strip())
    return NUMERAL.sub(r"\1", unquoted.strip().lower())
