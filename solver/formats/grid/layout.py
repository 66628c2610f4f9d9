"""Stage 4: tells the rows of the board from the lines around them.

A line that could be a row is a row, or else an error. Any other line is left out, and is reported.
"""

from collections import Counter
from dataclasses import dataclass

from ...errors import PuzzleError
from ..patterns import pattern
from .cells import NUMBER, Line, stray_error
from .symbols import FROGS, STONES, SYMBOLS, WATERS

PUNCTUATION = set("[](){}\"',;:")
UNDERLINE = pattern(r"^\s*+([-_~*=])\1{2,}+\s*+$", takes="-----", leaves="--x--")
HEADING = pattern(r"^(?:#++|--?) [^\W\d]{3}", takes="# Level 1", leaves="# . frog")
PHRASE = pattern(r"\w\w[ :]|\w{2}-\d", takes="Level 3", leaves="frog")


@dataclass(frozen=True)
class Style:
    """How the rows of this board are written."""

    marks: set[str]
    width: int
    delimiter: str

    @classmethod
    def of(cls, rows: list[Line]) -> "Style":
        delimiters = Counter(row.delimiter for row in rows)
        return cls(
            {mark for row in rows for mark in row.marks},
            usual([len(row.tokens if row.delimiter else row.marks) for row in rows]),
            max(delimiters, key=delimiters.__getitem__, default=""),
        )

    @property
    def marks_water(self) -> bool:
        """If it does not, an empty cell or a space is water."""
        return bool(self.marks & WATERS)


def usual(lengths: list[int]) -> int:
    """The commonest length, or the longer of two that are as common."""
    counts = Counter(lengths)
    return max(counts, key=lambda length: (counts[length], length), default=0)


def find_rows(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines from the first row to the last, and the lines that are left out."""
    rows = _without_underlines([line for line in lines if line.is_row])
    style = Style.of(rows)
    if style.marks_water:
        rows = [row for row in rows if row.marks]  # there, ",,," is a blank line
    if not rows or (not style.marks and len(rows) < 2):
        raise _no_rows(lines)
    first, last = (
        next(n for n, line in enumerate(lines) if line is row) for row in (rows[0], rows[-1])
    )
    above, below = (
        [line for line in part if line.marks] for part in (lines[:first], lines[last + 1 :])
    )
    for line in lines[first : last + 1]:
        if line.marks and not line.is_row:
            if could_be_a_row(line, style, against=True):
                raise _spoilt(line, style)
            raise PuzzleError("broken_board", line=line.number)
    for edge, outside in (lines[first], above[::-1]), (lines[last], below):
        for distance, line in enumerate(outside):
            adjoins = abs(line.number - edge.number) <= 1 or _has_only_marks(line, style)
            against = adjoins and not distance
            if could_be_a_row(line, style, against=against):
                raise _spoilt(line, style)
    while above and above[-1].delimiter and style.marks and not lines[first].marks:
        first += 1  # the empty row under a spreadsheet's title is spacing
    if not style.marks_water:
        first, last = _with_rows_of_spaces(lines, first, last)
    return lines[first : last + 1], above + below


def _has_only_marks(line: Line, style: Style) -> bool:
    """Such a line is near the board even across a blank one, which may be a row of water."""
    has_a_stone = not style.marks.isdisjoint(line.text.lower())
    return len(line.text.strip()) == 1 or (has_a_stone and all(len(w) < 3 for w in line.words))


def could_be_a_row(line: Line, style: Style, *, against: bool) -> bool:
    """Whether a line with something strange in it is more like a row than like a remark.

    `against` says that it is the next line to the board.
    """
    if UNDERLINE.match(line.text):
        return False
    if style.delimiter and style.delimiter in line.text:
        return not _is_caption(line, style)
    own = style.marks - FROGS.keys() | {frog for frog in FROGS if not frog.isalpha()}
    characters = [token.symbol for token in line.characters if token.text]
    one_slip = sum(char not in own for char in characters) == 1
    if against and one_slip and (len(characters) == style.width or not style.marks_water):
        return True  # even if the slip makes a word
    if line.words:
        return _has_a_row_beside_its_words(line, style, own, against)
    bare = [char for char in characters if char not in PUNCTUATION]
    if 2 * sum(char in own for char in bare) >= max(len(bare), style.width):
        return True
    if not against or style.delimiter or not bare:
        return False
    return not style.marks_water or style.width in (len(characters), len(line.tokens))


def _is_caption(line: Line, style: Style) -> bool:
    """A title in a spreadsheet has the board's delimiters, but begins in the first column."""
    cells = [cell.strip(" \"'") for cell in line.text.split(style.delimiter)]
    if not (line.words and cells[0]):
        return False
    if any(cell.lower() in SYMBOLS for cell in cells):
        return len(cells) < style.width and bool(PHRASE.search(cells[0]))
    return style.marks_water or any(PHRASE.search(cell) for cell in cells)


def _has_a_row_beside_its_words(line: Line, style: Style, own: set[str], against: bool) -> bool:
    """Like `. # frog .` or `.##. <- here`, and unlike `# Level 3`."""
    rest = NUMBER.sub(" ", line.text)
    for word in set(line.words[:50]):
        rest = rest.replace(word, " ")
    marks = max(sum(char in own for char in rest.lower()), sum(mark in own for mark in line.marks))
    if len(line.words) > 1 or not against:
        return (
            marks >= max(3, style.width - 1) and 3 * marks >= len(line.words) + 2 * style.width - 2
        )
    if HEADING.match(line.text) and len(line.tokens) != style.width:
        return False
    if style.marks_water or style.delimiter:
        return marks >= max(1, style.width - 1)
    beside = "".join(rest.lower().split())
    is_title = beside in (".", "1")
    return {*beside} <= own | {"0", "."} and bool(beside or line.text[0] == " ") and not is_title


def _spoilt(line: Line, style: Style) -> PuzzleError:
    """The error for a line that could be a row, split as the board's rows are."""
    if line.delimiter != style.delimiter:
        line = Line(line.number, line.text, line.margin, delimiter=style.delimiter)
    spaced = style.delimiter or (style.marks_water and len(line.tokens) > 1)
    return stray_error(line, line.tokens if spaced else line.characters)


def _no_rows(lines: list[Line]) -> PuzzleError:
    """With no sound row to go by, a line that is half symbols is taken to be a spoilt one."""
    for line in lines:
        symbols = sum(mark in SYMBOLS for mark in line.marks)
        if symbols and (line.delimiter or (not line.words and 2 * symbols >= len(line.marks))):
            return stray_error(line)
    return PuzzleError("no_board")


def _without_underlines(rows: list[Line]) -> list[Line]:
    """A line like ----- is no row if the board marks its water, or its stones, some other way."""
    style = Style.of([row for row in rows if not UNDERLINE.match(row.text)])

    def is_underline(row: Line) -> bool:
        kind = STONES if STONES.issuperset(row.marks) else WATERS
        if not UNDERLINE.match(row.text) or row.marks[0] in style.marks or not kind & style.marks:
            return False
        if len(row.marks) == style.width:
            raise PuzzleError("row_or_rule", line=row.number)
        return True

    for edge in 0, -1:
        while rows and is_underline(rows[edge]):
            rows.pop(edge)
    return rows


def _with_rows_of_spaces(lines: list[Line], first: int, last: int) -> tuple[int, int]:
    """A line of spaces, as wide as all the rows, is a row of water."""
    lengths = {len(line.text) for line in lines[first : last + 1]}

    def is_water(index: int) -> bool:
        text = lines[index].text if 0 <= index < len(lines) else ""
        return text.isspace() and {len(text)} == lengths

    while is_water(first - 1):
        first -= 1
    while is_water(last + 1):
        last += 1
    return first, last
