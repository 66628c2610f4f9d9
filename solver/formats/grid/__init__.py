"""Text grids, as people type them and as programs and spreadsheets save them.

Reading has five stages, each in a module of its own:

    wrapping   takes off quotes, brackets, table bars and markup
    cells      splits each line into cells
    labels     takes off the size, and the numbers of rows and columns
    layout     tells the rows from the lines around them
    rows       lines up the cells
"""

from itertools import pairwise

from ...errors import PuzzleError
from ...puzzle import STONE, WATER, Direction, Puzzle, check_size
from ..patterns import pattern
from ..reading import Note, Reading, left_out
from .cells import Line
from .labels import unlabel
from .layout import find_rows
from .rows import Row, line_up
from .symbols import FROGS, STONES
from .wrapping import unwrap

FROG_MARKS = {None: "F"} | dict(zip(Direction, "^>v<", strict=True))
PAIR = pattern(
    r"[(\[{] *+\d++ *+[,; ] *+\d++ *+[)\]}]|^ *+\d++ *+(?:[,;\t] *+)?(?<!\d)\d++[ ,;]*+$",
    takes="(0, 2)",
    leaves="[0, 1, 1]",
)
NOT_A_CELL = pattern(r"[2-9(]", takes="0 2", leaves="[0, 1]")
MARKS = pattern(r"[#.01]{2}|[.#ox] [.#ox]|\d\D++\d\D++\d", takes=".#.", leaves="stones = [, ]")


def write_grid(puzzle: Puzzle) -> str:
    """A facing is kept only with a start."""
    rows = [list(row) for row in puzzle.rows]
    if puzzle.start:
        rows[puzzle.start[0]][puzzle.start[1]] = FROG_MARKS[puzzle.facing]
    return "".join("".join(row) + "\n" for row in rows)


def read_grid(text: str) -> Reading:
    if lists_coordinates(text):
        raise PuzzleError("coordinates")
    lines, comments = unwrap(text)
    lines, size = unlabel(lines)
    lines, remarks = find_rows(lines)
    puzzle = _puzzle_of(rows := line_up(lines))
    if size and size != (puzzle.height, puzzle.width):
        raise PuzzleError(
            "size_mismatch", height=size[0], width=size[1], rows=puzzle.height, cols=puzzle.width
        )
    notes = left_out((line.number, line.text) for line in remarks + comments)
    if gap := _lone_gap(lines):
        notes += (Note("one_board", {"line": gap}),)
    return Reading(puzzle, notes + (Note("empty_edge"),) * _has_an_empty_edge(rows))


def _lone_gap(lines: list[Line]) -> int | None:
    """An empty line with several rows either side, which may have been meant to part two boards."""
    numbers = [line.number for line in lines]
    gaps = [above + 1 for above, below in pairwise(numbers) if below > above + 1]
    inner = [gap for gap in gaps if len(numbers) > 3 and numbers[1] < gap < numbers[-2]]
    plain = len(gaps) < len(lines) - 1 and not any(line.margin for line in lines)
    return inner[0] if inner and plain else None


def _has_an_empty_edge(rows: list[Row]) -> bool:
    """Spreadsheets add empty cells of their own, which cannot be told from water."""
    last_column = (row.cells[-1] for row in rows if row.cells)
    edges = rows[0].cells, rows[-1].cells, last_column
    return bool(rows[0].line.delimiter) and not all(any(c.text for c in edge) for edge in edges)


def lists_coordinates(text: str) -> bool:
    """Whether it is pairs of numbers, not all of which could be rows, and little else."""
    pairs = PAIR.findall(text)
    if not any(NOT_A_CELL.search(pair) for pair in pairs[1:]):  # the first may be a size
        return False
    rest = [line for line in PAIR.sub("", text).split("\n") if line.strip(" ,;[](){}")]
    return len(rest) <= len(pairs) / 2 and not any(MARKS.search(line) for line in rest)


def _puzzle_of(rows: list[Row]) -> Puzzle:
    width = max(len(row.cells) for row in rows)
    check_size(len(rows), width)
    board, frogs = [], []
    for r, (line, cells) in enumerate(rows):
        marks = "".join(STONE if cell.symbol in STONES else WATER for cell in cells)
        board.append(marks.ljust(width, WATER))
        frogs += [((r, c), line, cell) for c, cell in enumerate(cells) if cell.symbol in FROGS]
    if not frogs:
        return Puzzle(board)
    (start, line, frog), *others = frogs
    for _, other_line, other in others:
        raise PuzzleError(
            "two_frogs",
            line=line.number,
            column=frog.column,
            line2=other_line.number,
            column2=other.column,
        )
    return Puzzle(board, start, FROGS[frog.symbol])
