"""Text grids, as people type them and as programs and spreadsheets save them.

    text line   a line of the text, or the part of one that a list, string or frame holds
    cell        what a text line is split into; a mark is a cell that is not empty
    symbol      a mark that means stone, water or frog
    layout      one way to split the whole text: at commas, say, or a character to a cell
    row         a text line whose marks are all symbols
    remark      any other text line, such as a title

A text goes through the modules in this order:

    wrapping    takes text lines out of markup, frames and programs
    labels      removes the size, and the numbers of rows and columns
    layouts     splits the lines into cells, once for each layout
    rows        finds each layout's rows; the layout whose rows cover the most text is used
    remarks     leaves out the other lines, or refuses one that may be a mistyped row
    board       lines up the rows and makes the puzzle
    leftovers   checks the result: what was left out must not look like a board

The examples in their docstrings are run by test_grids.py. It gives them `lines_of(text)`, which
makes text lines with a character to a cell, or with the separator that is its second argument.
"""

import re
from typing import NamedTuple

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE, Direction, Puzzle
from ...reading import Note, Reading, left_out
from .board import align_rows, gaps_in, puzzle_of
from .coordinates import lists_coordinates
from .layouts import CHARACTERS, SPACES, Layout, layouts
from .leftovers import check_leftovers
from .lines import TextLine, marks_in, size_error
from .remarks import find_remarks, mistyped_row_error
from .rows import find_rows
from .symbols import STONES, WATERS
from .wrapping import FENCE, strip_markup

__all__ = ["FENCE", "lists_coordinates", "read_grid", "write_grid"]

MAX_LINES = 1000  # that are not empty
FROG_MARKS = {None: "F"} | dict(zip(Direction, "^>v<", strict=True))
CELL_CHARACTER = re.compile(r"[^\s,;|\"']")  # any but a separator or a quote
COMMENTED_OUT_CODE = re.compile(r"""\s*+(?://|#).*[\[{"']""")  # with a list or a string


class Score(NamedTuple):
    """How well a layout's rows explain the text. Scores are compared field by field."""

    has_stone: bool
    characters: int
    has_quoted_spaces: bool  # the space in "x x" is water, not a separator


def write_grid(puzzle: Puzzle) -> str:
    """Write a puzzle with a character to a cell. Its facing is kept only if it has a start."""
    rows = [list(row) for row in puzzle.rows]
    if puzzle.start:
        row, col = puzzle.start
        rows[row][col] = FROG_MARKS[puzzle.facing]
    return "".join("".join(cells) + "\n" for cells in rows)


def read_grid(text: str) -> Reading:
    """Read the one board in a text, with a note for each line left out.

    Raise PuzzleError if there is none, or if it is damaged or ambiguous.
    """
    if lists_coordinates(text):
        raise PuzzleError("coordinates")
    if len(re.findall("[^\n]++", text)) > MAX_LINES:
        raise PuzzleError("text_too_long", limit=MAX_SIDE)

    candidates = [(layout, find_rows(layout)) for layout in layouts(strip_markup(text))]
    layout, rows = max(candidates, key=lambda candidate: _score(candidate[1]))
    if not _score(rows).has_stone:
        _check_is_all_water(rows, [layout for layout, _ in candidates])
    remarks = find_remarks(layout, rows) + layout.asides
    if layout.separator == SPACES:
        _check_as_characters(rows, candidates)

    aligned = align_rows(rows, layout.separator)
    puzzle = puzzle_of(aligned)
    if layout.stated_size and layout.stated_size != (puzzle.height, puzzle.width):
        raise size_error(layout.stated_size, puzzle.height, puzzle.width)
    check_leftovers(remarks, puzzle)

    notes = left_out((line.number, line.text) for line in remarks) + _gap_notes(rows)
    if layout.separator != CHARACTERS and _has_empty_edge(aligned):
        notes += (Note("empty_edge"),)
    return Reading(puzzle, notes)


def _score(rows: list[TextLine]) -> Score:
    quoted_by_character = [row for row in rows if row.is_quoted and len(row.cells) == len(row.text)]
    return Score(
        has_stone=not WATERS.issuperset(marks_in(rows)),
        characters=sum(len(CELL_CHARACTER.findall(row.text)) for row in rows),
        has_quoted_spaces=any("" in row.cells for row in quoted_by_character),
    )


def _check_is_all_water(rows: list[TextLine], all_layouts: list[Layout]) -> None:
    """With no stone in any row, raise PuzzleError unless the text is a board of water.

    The error names the first line that may have been meant as a row, if there is one.
    """
    for layout in all_layouts:
        for line in layout.lines:
            if not line.is_all_symbols and _may_be_meant_as_a_row(line):
                raise mistyped_row_error(line, [], layout.separator)
    if len(rows) < 2 and not marks_in(rows):
        raise PuzzleError("no_board")


def _may_be_meant_as_a_row(line: TextLine) -> bool:
    r"""Tell, with no rows to compare with, if a line is half stones and water, or disabled code.

    >>> [_may_be_meant_as_a_row(line) for line in lines_of("#?\n// m = [[1, 0],\nHello")]
    [True, True, False]
    """
    known = [mark for mark in line.marks if mark in STONES or mark in WATERS]
    return 2 * len(known) >= len(line.marks) or bool(COMMENTED_OUT_CODE.match(line.text))


def _check_as_characters(
    rows: list[TextLine], candidates: list[tuple[Layout, list[TextLine]]]
) -> None:
    r"""Raise PuzzleError for a mistyped row that splitting at spaces took for one word.

    >>> read_grid(". # #\n.#?")
    Traceback (most recent call last):
    kaeru.solver.errors.PuzzleError: Line 2, column 3 has “?”...
    """
    for layout, its_rows in candidates:
        if layout.separator == CHARACTERS and its_rows and _score(its_rows) == _score(rows):
            find_remarks(layout, its_rows)


def _gap_notes(rows: list[TextLine]) -> tuple[Note, ...]:
    r"""Return a note if one gap has two or more rows on each side, which could be two boards.

    >>> _gap_notes(lines_of(">#\n.#\n\n##\n.#"))[0].values
    {'line': 3}
    """
    gaps = gaps_in(rows)
    if len(gaps) == 1 and rows[1].number < gaps[0] < rows[-2].number:
        return (Note("one_board", {"line": gaps[0]}),)
    return ()


def _has_empty_edge(rows: list[TextLine]) -> bool:
    r"""Tell whether the top, bottom or right edge is empty. A spreadsheet may have added it.

    >>> _has_empty_edge(lines_of("x,x,\n,x,", ","))
    True
    """
    last_column = [cell for row in rows for cell in row.cells[-1:]]
    return not (rows[0].marks and rows[-1].marks and any(last_column))
