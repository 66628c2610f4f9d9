"""Finds the rows of the board among the lines of one layout."""

import re
from itertools import pairwise

from .layouts import CHARACTERS, DELIMITERS, SPACES, Layout
from .lines import RULE, TextLine, marks_in, usual_width
from .symbols import STONES, WATERS

SOLID_SHAPE = re.compile(r"\s*#(#*|( #)*)")  # marks that touch, or are all one space apart


def find_rows(layout: Layout) -> list[TextLine]:
    r"""Return the lines whose cells are all symbols, less titles. A wrong layout has no rows.

    >>> [row.text for row in find_rows(Layout(lines_of("Fox\n.##\n>#.\nBye"), "", None, []))]
    ['.##', '>#.']
    """
    separator = layout.separator
    rows = _strip_titles([line for line in layout.lines if line.is_all_symbols])
    if separator in DELIMITERS and not _use_delimiter(rows, separator):
        return []
    filled = [row for row in rows if row.marks]
    if marks_every_cell(filled, separator):
        return [row.without_empty_cells() for row in filled] if separator == CHARACTERS else filled
    if separator == SPACES:
        return []  # spaces are water here, so they cannot also separate cells
    if separator == CHARACTERS:
        # A line of spaces is a row of water if it is wrapped, or as long as every other row.
        lengths = {len(row.text) for row in filled}
        return [row for row in rows if row.marks or row.offset or lengths == {len(row.text)}]
    return [row for row in rows if row.cells or row.offset]  # spaces alone make a blank line


def _use_delimiter(rows: list[TextLine], delimiter: str) -> bool:
    r"""Tell whether some row has the delimiter, and every quoted row does.

    >>> _use_delimiter(lines_of("x,x\nx"), ","), _use_delimiter(lines_of("##\n.#"), ",")
    (True, False)
    """
    without = [row for row in rows if delimiter not in row.text]
    return len(without) < len(rows) and not any(row.is_quoted for row in without)


def marks_every_cell(rows: list[TextLine], separator: str) -> bool:
    r"""Tell whether every cell has a mark. If so, blanks are only spacing; if not, they are water.

    >>> marks_every_cell(lines_of(". #\n# #"), CHARACTERS)
    True
    >>> marks_every_cell(lines_of("  #\n# #"), CHARACTERS)
    False
    """
    marks = marks_in(rows)
    if marks & WATERS:
        return True
    if separator in DELIMITERS:
        return False
    has_words = any(len(mark) > 1 for mark in marks)  # such as "true"
    return has_words or _is_solid_block(rows, separator)


def _is_solid_block(rows: list[TextLine], separator: str) -> bool:
    r"""Tell whether unquoted rows are all alike and evenly spaced: a board with no water.

    >>> _is_solid_block(lines_of("# # #\n> # #"), CHARACTERS)
    True
    """
    mark = r"\S" if separator == CHARACTERS else r"\S+"
    shapes = [re.sub(mark, "#", row.text.rstrip()) for row in rows if row.marks]
    if len(shapes) < 2 or rows[0].is_quoted:
        return False
    return len(set(shapes)) == 1 and bool(SOLID_SHAPE.fullmatch(shapes[0]))


def _strip_titles(lines: list[TextLine]) -> list[TextLine]:
    """Remove the titles and rules from the bottom, and then from the top."""
    filled = [line for line in lines if line.marks]
    titles = []
    while len(filled) > 1 and _is_title(filled[-1], filled[:-1]):
        titles.append(filled.pop())
    while len(filled) > 1 and _is_title(filled[0], filled[1:]):
        titles.append(filled.pop(0))
    return [line for line in lines if line not in titles]


def _is_title(line: TextLine, rows: list[TextLine]) -> bool:
    r"""Tell whether a first or last line of symbols is a title, a rule or an ellipsis.

    >>> fox, *rows = lines_of("Fox\n###\n#.#")
    >>> _is_title(fox, rows)
    True
    >>> *rows, dots = lines_of("##\n#.\n\n...")
    >>> _is_title(dots, rows)
    True
    """
    board_marks = marks_in(row for row in rows if not RULE.fullmatch(row.text))
    if not board_marks:
        return False
    is_rule = bool(RULE.fullmatch(line.text))
    has_rival = _has_rival_mark(line, board_marks)
    if lines_up_with(line, rows):
        is_capitalised = line.text.istitle() and len(line.text) > 1
        return has_rival and (is_rule or is_capitalised)
    is_ellipsis = WATERS.issuperset(line.marks) and is_set_apart(line, rows)
    return has_rival or is_ellipsis or (is_rule and board_marks.isdisjoint(line.marks))


def _has_rival_mark(line: TextLine, board_marks: set[str]) -> bool:
    """Tell whether a line has a second ASCII mark for stone or for water.

    >>> _has_rival_mark(lines_of("#1")[0], {"#", "."})
    True
    """
    new_marks = {mark for mark in line.marks if mark.isascii()} - board_marks
    return any((new_marks & kind) and (board_marks & kind) for kind in (STONES, WATERS))


def lines_up_with(line: TextLine, rows: list[TextLine]) -> bool:
    r"""Tell whether a line is next to the rows, and has a mark for each of their columns.

    >>> rule, *rows = lines_of("---\n###\n#.#")
    >>> lines_up_with(rule, rows)
    True
    """
    widths = [len(row.marks if WATERS.intersection(row.cells) else row.cells) for row in rows]
    return len(line.marks) == usual_width(widths) and not is_set_apart(line, rows)


def is_set_apart(line: TextLine, rows: list[TextLine]) -> bool:
    r"""Tell whether a line is unwrapped beside wrapped rows, or further off than they are apart.

    A blank line sets nothing apart, except a rule, where it could be a row of water.

    >>> title, *rows = lines_of("#1\n\n.#\n##")
    >>> is_set_apart(title, rows)
    True
    """
    if all(row.offset for row in rows):
        return not line.offset
    if len(rows) < 2:
        return False
    spacing = max(lower.number - upper.number for upper, lower in pairwise(rows))
    distance = min(abs(line.number - row.number) for row in rows)
    if distance <= spacing:
        return False
    return bool(RULE.fullmatch(line.text) or (marks_in(rows) & WATERS))
