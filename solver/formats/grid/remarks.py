"""Judges the lines that are not rows. A remark is left out; a mistyped row is an error."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...errors import PuzzleError
from .labels import tokens_in
from .layouts import CHARACTERS, Layout
from .lines import RULE, TextLine, cell_error, marks_in, usual_width
from .rows import is_set_apart, lines_up_with, marks_every_cell
from .symbols import FROGS, SYMBOLS, WATERS

QUOTE_OR_BRACKET = re.compile(r'[\[\]"]')
FROG_LETTERS = set("furdlv")
MIN_WORD_LETTERS = 3  # anything shorter may be a slip of the finger


class RowStyle(NamedTuple):
    """What the rows of a board have in common."""

    width: int
    own_cells: set[str]  # those that suggest a row. Frog letters and 0 are too common in prose
    is_ragged: bool  # water has no mark, so rows may have been trimmed
    may_have_frog: bool  # none has been seen yet


def find_remarks(layout: Layout, rows: list[TextLine]) -> list[TextLine]:
    """Return the lines above and below the rows.

    Raise PuzzleError for a line between two rows, or one next to them that may be meant as a row.
    """
    taken = {row.position for row in rows}
    first, last = min(taken), max(taken)
    others = [line for line in layout.lines if line.marks and line.position not in taken]
    above = [line for line in others if line.position < first]
    below = [line for line in others if line.position > last]
    between = others[len(above) : len(others) - len(below)]
    for line in [*above[-1:], *between, *below[:1]]:
        if line.is_all_symbols:
            if _could_be_a_row(line, rows):
                raise PuzzleError("row_or_rule", line=line.number)
        elif _is_mistyped_row(line, rows, layout):
            raise mistyped_row_error(line, rows, layout.separator)
        if line in between:
            raise PuzzleError("broken_board", line=line.number)
    return above + below


def mistyped_row_error(line: TextLine, rows: list[TextLine], separator: str) -> PuzzleError:
    """Return the error for a line's first cell that is no symbol. Mere spacing is not counted.

    >>> mistyped_row_error(lines_of("  . # ?")[0], [], CHARACTERS).values
    {'line': 1, 'column': 7, 'value': '?', 'cell': 3}
    """
    if separator == CHARACTERS and marks_every_cell([*rows, line], separator):
        line = line.without_empty_cells()
    stray = next(mark for mark in line.marks if mark not in SYMBOLS)
    return cell_error(line, line.cells.index(stray))


def _could_be_a_row(title: TextLine, rows: list[TextLine]) -> bool:
    r"""Tell whether a title lines up with the rows, and is a rule or shares a mark with them.

    >>> fox, *rows = lines_of("Fox\nxxx\nx.x")
    >>> _could_be_a_row(fox, rows)
    True
    """
    is_spaced_alike = RULE.fullmatch(title.text) and " " not in rows[0].text.strip()
    shares_a_mark = marks_in(rows).intersection(title.marks)
    return bool(is_spaced_alike or shares_a_mark) and lines_up_with(title, rows)


def _is_mistyped_row(line: TextLine, rows: list[TextLine], layout: Layout) -> bool:
    """Tell whether a line with a cell that is no symbol was meant as a row."""
    if layout.stated_size:
        height, width = layout.stated_size
        return len(rows) < height and len(line.marks) == width

    is_word = line.text.isascii() and line.text.isalpha()
    style = _style_of(rows)
    if is_word:
        style = style._replace(may_have_frog=False)  # its u, r, d or l is only a letter
    if QUOTE_OR_BRACKET.search(line.text):
        loose_cells = _split_loosely(line.text, style)
        return _resembles_a_row(line.cells, style) or _resembles_a_row(
            loose_cells, style, may_be_longer=True
        )

    shares_a_character = any(set(line.text) & set(row.text) for row in rows)
    if is_set_apart(line, rows) or (is_word and not shares_a_character):
        return False
    if layout.separator != CHARACTERS:
        return _resembles_a_row(line.cells, style)
    return _resembles_a_row(
        line.cells if style.is_ragged else line.marks, style, may_be_longer=True
    )


def _style_of(rows: list[TextLine]) -> RowStyle:
    marks = marks_in(rows)
    own_cells = (marks - FROG_LETTERS) | (WATERS - {"0"}) | {"", "^", "<", ">"}
    if "1" in marks:
        own_cells.add("0")
    return RowStyle(
        width=usual_width(len(row.cells) for row in rows),
        own_cells=own_cells,
        is_ragged=marks.isdisjoint(WATERS),
        may_have_frog=marks.isdisjoint(FROGS),
    )


def _split_loosely(text: str, style: RowStyle) -> list[str]:
    """Split a line in which a stray quote or bracket may have run cells together.

    >>> _split_loosely('xx"x,ab', _style_of(lines_of("x.x")))
    ['x', 'x', 'x', 'ab']
    """
    cells: list[str] = []
    for token in tokens_in(text):
        cells += list(token) if style.own_cells.issuperset(token) else [token]
    return cells


def _resembles_a_row(cells: Sequence[str], style: RowStyle, may_be_longer: bool = False) -> bool:
    """Tell whether cells are a row but for one of them, or else mostly a row.

    A ragged row may be shorter than the others. It `may_be_longer` if nothing pads it.

    >>> style = _style_of(lines_of(".##"))
    >>> _resembles_a_row(">#?", style), _resembles_a_row("no.", style)
    (True, False)
    """
    could_be_trimmed = style.is_ragged and (may_be_longer or len(cells) < style.width)
    fits = len(cells) == style.width or could_be_trimmed
    strange = [cell for cell in cells if cell not in style.own_cells]
    has_frog = style.may_have_frog and not FROGS.keys().isdisjoint(strange)
    most_strange = 2 if has_frog else 1
    if fits and len(strange) <= most_strange:
        return not _is_caption(cells, strange)
    return _is_mostly_a_row(cells, strange, style)


def _is_caption(cells: Sequence[str], strange: list[str]) -> bool:
    """Tell whether a line with one `strange` cell is a caption after all.

    It is if that cell is a word with little beside it, or stands alone in the first column.

    >>> _is_caption(["level", "1"], ["level"]), _is_caption(["a", "", ""], ["a"])
    (True, True)
    >>> _is_caption(["frog", "x", ""], ["frog"]), _is_caption(["", "s", ""], ["s"])
    (False, False)
    """
    has_word = any(len(cell) >= MIN_WORD_LETTERS for cell in strange)
    has_own_mark = any(cell and cell not in strange for cell in cells)
    if has_own_mark:
        return has_word and len(cells) <= 2
    return has_word or any(cells[:1])


def _is_mostly_a_row(cells: Sequence[str], strange: list[str], style: RowStyle) -> bool:
    """Tell whether a line has nearly a row's worth of marks, which open it or are most of it.

    >>> _is_mostly_a_row(".##<-here", list("here"), _style_of(lines_of("#.#")))
    True
    """
    own_marks = [cell for cell in cells if cell and cell in style.own_cells]
    if len(own_marks) < max(2, style.width - 1):
        return False
    opening = set(cells[: style.width]) - {""}
    opens_as_a_row = len(opening) > 1 and opening <= style.own_cells
    return opens_as_a_row or len(own_marks) > 2 * len(strange)
