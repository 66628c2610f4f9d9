"""Text grids, as people type them and as programs and spreadsheets save them.

Split the text in every way that people write cells, and take off labels that count. A row is a line
whose cells are all symbols, and the way that gives the most marks in rows wins. Any other line is
left out with a note, unless it is a spoilt row: as wide as the board, and mostly the board's own
marks. That is an error, and so is a line that lies between two rows.
"""

import re
from contextlib import suppress

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE, STONE, WATER, Direction, Puzzle, check_size
from ...reading import Note, Reading, left_out
from .rows import gaps_in, line_up, remarks_in, rows_in, size_error, stray_error
from .symbols import CROSSINGS, FROGS, STONES, SYMBOLS, WATERS, Line
from .ways import SPACES, Way, ways

MAX_LINES = 1000  # that are not empty
FROG_MARKS = {None: "F"} | dict(zip(Direction, "^>v<", strict=True))
FENCE = re.compile(r"(?m)^[ \t]*+```\w*+[ \t]*+$")
# Tags, and the quotes of a string of many lines. <xx> is a row.
MARKUP = re.compile(
    r"</\w++>|<(?![oxfuvrdl]++>)[a-z]{2,}+(?: \w++=[^<>\n]*+)?/?>|<!\[CDATA\[|\]\]>|<!--"
    r"""|(?m:^[\w .:=]*+(?:\"{3}|'{3}|(?<== )`)\\?(?![",;])|(?:(?<![,;"])\"{3}|'{3}|^`);?$)"""
)
COMMENTED_OUT = re.compile(r"(?m)^[ \t]*+(?://|#)")
MARKS = re.compile(r"[#.01]{2}|[.#ox] [.#ox]|\d\D++\d\D++\d")  # as only a row has
MARK = re.compile(r"[^\s,;|\"']")
PAIR = re.compile(
    r"(?m)[(\[{] *+\d++ *+[,; ] *+\d++ *+[)\]}]|^ *+\d++ *+(?:[,;\t] *+)?(?<!\d)\d++[ ,;]*+$"
)


def write_grid(puzzle: Puzzle) -> str:
    """A facing is kept only with a start."""
    rows = [list(row) for row in puzzle.rows]
    if puzzle.start:
        rows[puzzle.start[0]][puzzle.start[1]] = FROG_MARKS[puzzle.facing]
    return "".join("".join(row) + "\n" for row in rows)


def read_grid(text: str) -> Reading:
    if lists_coordinates(text):
        raise PuzzleError("coordinates")
    if len(re.findall("[^\n]++", text)) > MAX_LINES:
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    way, rows = _best_way(MARKUP.sub("", FENCE.sub("", text)))
    remarks = remarks_in(way, rows) + way.comments
    notes = left_out((line.number, line.text) for line in remarks)
    if len(gaps := gaps_in(rows)) == 1 and rows[1].number < gaps[0] < rows[-2].number:
        notes += (Note("one_board", {"line": gaps[0]}),)
    rows = line_up(rows, way.between)
    last_column = [cell for row in rows for cell in row.cells[-1:]]
    if way.between and not (rows[0].marks and rows[-1].marks and any(last_column)):
        notes += (Note("empty_edge"),)  # spreadsheets add empty cells of their own
    puzzle = _puzzle_of(rows)
    if way.size and way.size != (puzzle.height, puzzle.width):
        raise size_error(way.size, puzzle.height, puzzle.width)
    return Reading(puzzle, notes)


def lists_coordinates(text: str) -> bool:
    """Whether it is pairs of numbers, not all of which could be rows, and little else."""
    pairs = PAIR.findall(text)
    if not any(re.search(r"[2-9(]", pair) for pair in pairs[1:]):  # the first may be a size
        return False
    rest = [line for line in PAIR.sub("", text).split("\n") if line.strip(" ,;[](){}")]
    return len(rest) <= len(pairs) / 2 and not any(map(MARKS.search, rest))


def _best_way(text: str) -> tuple[Way, list[Line]]:
    found = [(way, rows_in(way)) for way in ways(text)]
    way, rows = max(found, key=lambda one: _worth(one[1]))
    if (best := _worth(rows))[0]:
        for (
            other,
            its_rows,
        ) in found:  # a row that is spoilt, if each character is a cell, is an error
            if way.between == SPACES and not other.between and _worth(its_rows) == best:
                remarks_in(other, its_rows)
        return way, rows
    if (uncommented := COMMENTED_OUT.sub(lambda mark: " " * len(mark[0]), text)) != text:
        with suppress(PuzzleError):
            return _best_way(uncommented)
    # With no stone to go by, a line that is half stones and water is taken to be a spoilt row.
    for line in (line for way, _ in found for line in way.lines):
        is_half = len(line.marks) <= 2 * sum(m in STONES | WATERS for m in line.marks)
        if is_half and not SYMBOLS.issuperset(line.marks):
            raise stray_error(line)
    if len(rows) < 2 and not any(row.marks for row in rows):
        raise PuzzleError("no_board")
    return way, rows


def _worth(rows: list[Line]) -> tuple[bool, int, bool]:
    """Whether they hold a stone, how much of the text they take up, and whether spaces count."""
    has_stone = any({*row.marks} - WATERS for row in rows)
    has_spaces = any(r.is_quoted and "" in r.cells and len(r.cells) == len(r.text) for r in rows)
    return has_stone, sum(len(MARK.findall(row.text)) for row in rows), has_spaces


def _puzzle_of(rows: list[Line]) -> Puzzle:
    width = max(len(row.cells) for row in rows)
    check_size(len(rows), width)
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row.cells)}
    marks = [mark for mark in dict.fromkeys(cells.values()) if mark and mark not in FROGS]
    if len(marks) > 1 and (STONES.issuperset(marks) or (WATERS - CROSSINGS).issuperset(marks)):
        raise PuzzleError("two_marks", a=marks[0], b=marks[1])
    if "+" in marks and {*cells.values()} & (WATERS - CROSSINGS | {""}):
        row, col = next(place for place, cell in cells.items() if cell == "+")
        raise stray_error(rows[row], col)
    board = ["".join(STONE if cell in STONES else WATER for cell in row.cells) for row in rows]
    frogs = [place for place, cell in cells.items() if cell in FROGS]
    if len(frogs) > 1:
        (line, at), (line2, at2) = ((rows[r].number, rows[r].place(c)[0]) for r, c in frogs[:2])
        raise PuzzleError("two_frogs", line=line, column=at, line2=line2, column2=at2)
    start = frogs[0] if frogs else None
    return Puzzle([row.ljust(width, WATER) for row in board], start, start and FROGS[cells[start]])
