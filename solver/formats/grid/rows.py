"""Tells the rows of a board from the lines around them, and lines up their cells."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import multimode

from ...errors import PuzzleError
from .labels import TOKEN
from .symbols import FROGS, STONES, SYMBOLS, WATERS, Line
from .ways import DELIMITERS, SPACES, Way

RULE = re.compile(r"\s*+([-_~*=])\1{2,}+\s*+")
WRAPPING = re.compile(r"""[\[\]"]""")
FULL = re.compile(r"\s*#(#*|( #)*)")  # marks that touch, or are all one space apart


def rows_in(way: Way) -> list[Line]:
    """The lines whose cells are all symbols, less the titles and rules at either end."""
    rows, between = [line for line in way.lines if SYMBOLS.issuperset(line.marks)], way.between
    for edge in -1, 0:
        while len(filled := [row for row in rows if row.marks]) > 1 and _is_title(filled, edge):
            rows.remove(filled[edge])
    unparted = [row for row in rows if between not in row.text]
    if between in DELIMITERS and (unparted == rows or any(row.is_quoted for row in unparted)):
        return []
    if _is_marked(filled, between):
        return filled if between else [row._replace(cells=row.marks) for row in filled]
    even = {len(row.text) for row in filled}  # then a line of as many spaces is a row of water
    rows = [row for row in rows if row.marks or row.margin or between or {len(row.text)} == even]
    return [] if between == SPACES else rows


def _is_marked(rows: list[Line], between: str) -> bool:
    """Whether every cell has a mark. Then what is empty is only spacing, and else it is water."""
    marks = {mark for row in rows for mark in row.marks}
    if marks & WATERS or between in DELIMITERS:
        return bool(marks & WATERS)
    shapes = [re.sub(r"\S+" if between else r"\S", "#", r.text.rstrip()) for r in rows if r.marks]
    is_full = len({*shapes}) == 1 < len(shapes) and FULL.fullmatch(shapes[0])
    return bool(is_full and not rows[0].is_quoted) or any(mark[1:] for mark in marks)


def _is_title(rows: list[Line], edge: int) -> bool:
    """Symbols can spell `Fox`, `#1` or `---`. Those bring a second mark for stone or for water."""
    line, others = rows[edge], rows[:-1] if edge else rows[1:]
    usual = {mark for row in others if not RULE.fullmatch(row.text) for mark in row.marks}
    new = {mark for mark in line.marks if mark.isascii()} - usual
    is_odd = any(new & kind and usual & kind for kind in (STONES, WATERS))
    is_rule = bool(usual and RULE.fullmatch(line.text))
    if _lies_like_a_row(line, others):
        return is_odd and (is_rule or (line.text.istitle() and len(line.text) > 1))
    is_dots = bool(usual) and WATERS.issuperset(line.marks) and _is_apart(line, others)
    return is_odd or is_dots or (is_rule and usual.isdisjoint(line.marks))


def _lies_like_a_row(line: Line, rows: list[Line]) -> bool:
    widths = (len(row.marks if WATERS & {*row.cells} else row.cells) for row in rows)
    return len(line.marks) == max(multimode(widths)) and not _is_apart(line, rows)


def _is_apart(line: Line, rows: list[Line]) -> bool:
    """Whether the rows are wrapped and it is not, or they are close and it is past a blank line."""
    if all(row.margin for row in rows):
        return not line.margin
    gaps = [down.number - up.number for up, down in pairwise(rows)]
    distance = min(abs(line.number - row.number) for row in rows)
    blank_is_no_row = RULE.fullmatch(line.text) or any(WATERS & {*row.cells} for row in rows)
    return bool(gaps and distance > max(gaps) and blank_is_no_row)


def remarks_in(way: Way, rows: list[Line]) -> list[Line]:
    """The lines above and below the rows. A spoilt row, or a line among the rows, is an error."""
    taken = {(row.number, row.margin) for row in rows}
    others = [line for line in way.lines if line.marks and (line.number, line.margin) not in taken]
    above = [line for line in others if (line.number, line.margin) < min(taken)]
    below = [line for line in others if (line.number, line.margin) > max(taken)]
    among = others[len(above) : len(others) - len(below)]
    for line in [*above[-1:], *among, *below[:1]]:
        if SYMBOLS.issuperset(line.marks):  # a title, unless it could as well be a row
            is_rule = RULE.fullmatch(line.text) and " " not in rows[0].text.strip()
            is_alike = is_rule or any({*line.marks} & {*row.marks} for row in rows)
            if is_alike and _lies_like_a_row(line, rows):
                raise PuzzleError("row_or_rule", line=line.number)
        elif _is_spoilt(line, rows, way):
            raise stray_error(line)
        if line in among:
            raise PuzzleError("broken_board", line=line.number)
    return above + below


def _is_spoilt(line: Line, rows: list[Line], way: Way) -> bool:
    """Whether it has the board's own marks, and is a row but for one cell or for what follows."""
    if way.size:
        return way.size[0] > len(rows) and way.size[1] == len(line.marks)
    width, marks = max(multimode(len(r.cells) for r in rows)), {m for r in rows for m in r.marks}
    own = marks - {*"furdlv"} | WATERS - {"0"} | {"", *"^<>"} | ({"0"} if "1" in marks else set())
    is_word, is_ragged = line.text.isascii() and line.text.isalpha(), marks.isdisjoint(WATERS)
    frogs = 0 if is_word or marks & FROGS.keys() else 1  # that this line may hold

    def is_like_a_row(cells: Sequence[str], any_width: bool) -> bool:
        known, strange = [c for c in cells if c and c in own], [c for c in cells if c not in own]
        fits = len(cells) == width or (is_ragged and (any_width or len(cells) < width))
        if fits and len(strange) - min(frogs, len(FROGS.keys() & strange)) < 2:
            is_long = any(cell[2:] for cell in strange)
            return len(cells) > 2 * is_long if known else not (is_long or any(cells[:1]))
        begins_as_row = len({*cells[:width]} - {""}) > 1 and own.issuperset(cells[:width])
        return len(known) >= max(2, width - 1) and (begins_as_row or len(known) > 2 * len(strange))

    if WRAPPING.search(line.text):  # a stray quote or bracket runs cells together
        words = TOKEN.findall(line.text.lower())
        tokens = [cell for word in words for cell in (word if own.issuperset(word) else [word])]
        return is_like_a_row(line.cells, False) or is_like_a_row(tokens, True)
    if _is_apart(line, rows) or (is_word and not any({*line.text} & {*r.text} for r in rows)):
        return False
    return is_like_a_row(line.cells if way.between or is_ragged else line.marks, not way.between)


def stray_error(line: Line, cell: int | None = None) -> PuzzleError:
    """Names a cell of a line: by default, the first that is no symbol."""
    if cell is None:
        cell = next((n for n, mark in enumerate(line.cells) if mark and mark not in SYMBOLS), 0)
    column, value = line.place(cell)
    code = "crowded_cell" if value[1:] and SYMBOLS.issuperset(value.lower()) else "stray_symbol"
    return PuzzleError(code, line=line.number, column=column, value=value, cell=cell + 1)


def size_error(size: tuple[int, int], rows: int, cols: int) -> PuzzleError:
    return PuzzleError("size_mismatch", height=size[0], width=size[1], rows=rows, cols=cols)


def gaps_in(rows: list[Line]) -> list[int]:
    """The blank lines among rows that have nothing round them to show where they are."""
    gaps = [up.number + 1 for up, down in pairwise(rows) if down.number > up.number + 1]
    return [] if all(row.margin for row in rows) else gaps


def line_up(rows: list[Line], between: str) -> list[Line]:
    """Where water is marked, the rows are even. Else they may be ragged, as editors trim them."""
    gaps = gaps_in(rows)
    if _is_marked(rows, between):
        frogs = sum(mark in FROGS for row in rows for mark in row.cells)
        if 0 < len(gaps) < len(rows) - 1 and frogs != 1:
            raise PuzzleError("broken_board", line=gaps[0])
        for edge, rest in (0, slice(1, None)), (-1, slice(-1)):
            while not any(row.cells[edge] for row in rows):
                rows = [row._replace(cells=row.cells[rest]) for row in rows]
        check_even(rows)
    elif between and any(
        row.cells[-1:] == [""] for row in rows
    ):  # so none but the last was trimmed
        check_even(rows[: -1 if len(rows[-1].cells) < len(rows[0].cells) else None])
    elif gaps:  # a blank line is a row of water
        numbered = {row.number: row for row in rows}
        rows = [numbered.get(n, Line(n, "")) for n in range(min(numbered), max(numbered) + 1)]
    if between or rows[0].is_quoted or len({len(row.cells) for row in rows}) == 1:
        return rows
    return [row._replace(cells=row.cells[: len(row.text.rstrip())]) for row in rows]


def check_even(rows: list[Line], width: int = 0) -> None:
    """Each must have so many cells: by default, as many as most have."""
    width = width or max(multimode(len(row.cells) for row in rows))
    for line in rows:
        if (found := len(line.cells)) != width:
            code = "line_short" if found < width else "line_long"
            raise PuzzleError(code, line=line.number, found=found, expected=width)
