"""The files of the pzpr family: pzprv3 and PencilBox text. Both give height, width, then rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import IllegalRouteError, PuzzleError
from ..puzzle import STONE, WATER, Cell, Puzzle, check_size, draw_rows, heading
from ..rules import check_route
from .codes import read_number
from .grid.lines import TextLine, cell_error, check_widths, size_error

PZPRV3 = re.compile(r"^[ \t]*pzprv3(?:\.\d+)?[ \t]*(?=/|$)", re.MULTILINE)  # the first line
PZPRV3_STONE = re.compile(r"[0-9]{1,4}")  # its place in the answer, or 0 for none
PENCILBOX = re.compile(
    r"""
    \s*+ (?: [1-9]\d*+ [ \t]*\n \s*+ ){2}       # the height and the width, a line each
    [1.] (?:[ \t]+[1.])*+ [ \t]* (?:\n|$)       # the first row
    """,
    re.VERBOSE,
)
PENCILBOX_STONE = re.compile("1")
PENCILBOX_STEP = re.compile(r"(?P<number>[0-9]{1,4}) +(?P<row>[0-9]{1,2}) +(?P<col>[0-9]{1,2})")
ROW = re.compile(r"[\d ]*\.[\d .]*|[0 ]+")  # with water or only zeros, so no step of an answer
WORD = re.compile(r"[^\W\d]{3}")

Step = tuple[int, Cell]  # of a saved answer: its number, from 1, and the stone


class Board(NamedTuple):
    """The part that both formats share."""

    rows: Sequence[str]
    stones: dict[Cell, int]  # the number written on each
    lines_after: list[TextLine]


def write_pzprv3(puzzle: Puzzle) -> str:
    """Write a pzprv3 file. The start is stone number 1; the format has no place for the facing."""
    cells = [["0" if mark == STONE else "." for mark in row] for row in puzzle.rows]
    if puzzle.start:
        start_row, start_col = puzzle.start
        cells[start_row][start_col] = "1"
    rows = "".join(" ".join(row) + " \n" for row in cells)
    return f"pzprv3\ngoishi\n{puzzle.height}\n{puzzle.width}\n{rows}"


def read_pzprv3(text: str) -> Puzzle:
    """Read a pzprv3 file whose lines end in line breaks or slashes. Raise PuzzleError if damaged.

    Prose may come before it, and anything after its rows.

    >>> read_pzprv3("pzprv3/goishi/1/3/1 . 0 /").rows
    ('#.#',)
    """
    headers = list(PZPRV3.finditer(text))
    if len(headers) > 1:
        raise PuzzleError("two_boards")
    if not headers:
        raise PuzzleError("no_board")
    header_end = headers[0].end()
    header_line = text.count("\n", 0, header_end) + 1
    lines = _split_lines(text[header_end:].replace("/", "\n"), header_line)
    if not lines:
        raise PuzzleError("no_board")
    if lines[0].text != "goishi":
        raise PuzzleError("other_puzzle", value=lines[0].text)
    board = _read_board(lines[1:], PZPRV3_STONE)
    answer = [(number, cell) for cell, number in board.stones.items() if number > 0]
    return _with_answer(board.rows, answer)


def is_pencilbox(text: str) -> bool:
    r"""Tell whether a text opens as PencilBox's does: two lone numbers, and then a row.

    A one-column grid of ones opens so too, but lacks the space that PencilBox puts after a cell.

    >>> is_pencilbox("1\n1\n1 \n"), is_pencilbox("1\n1\n1\n")
    (True, False)
    """
    if not PENCILBOX.match(text):
        return False
    words = text.split(maxsplit=6)
    size, rest = words[:2], words[2:]
    if size != ["1", "1"]:
        return True
    if rest == ["1"]:
        return "1 " in text
    return rest in (["."], ["1", "1", "0", "0"])  # water, or a stone and its one-step answer


def read_pencilbox(text: str) -> Puzzle:
    r"""Read a board, and any answer below it. Raise PuzzleError if either is damaged.

    Each step of an answer is a line with its number, row and column. Prose is skipped.

    >>> read_pencilbox("1\n2\n1 1 \n1 0 1\n").start
    (0, 1)
    """
    board = _read_board(_split_lines(text, 1), PENCILBOX_STONE)
    answer = []
    for line in board.lines_after:
        if WORD.search(line.text):
            continue
        step = PENCILBOX_STEP.fullmatch(line.text)
        cell = (int(step["row"]), int(step["col"])) if step else None
        if not step or cell not in board.stones:
            raise PuzzleError("bad_answer_line", line=line.number, value=line.text)
        answer.append((int(step["number"]), cell))
    return _with_answer(board.rows, answer)


def _split_lines(text: str, first_number: int) -> list[TextLine]:
    """Return the lines that are not blank, split at spaces."""
    lines = enumerate(map(str.strip, text.split("\n")), first_number)
    return [TextLine(number, line, cells=line.split()) for number, line in lines if line]


def _read_board(lines: list[TextLine], stone: re.Pattern[str]) -> Board:
    """Read the height, the width and the rows. Each cell must be water or match `stone`."""
    height, width = _read_size(lines[:2])
    rows, lines_after = lines[2 : 2 + height], lines[2 + height :]
    check_widths(rows, width)
    stones = {}
    for row, line in enumerate(rows):
        for col, cell in enumerate(line.cells):
            if stone.fullmatch(cell):
                stones[row, col] = int(cell)
            elif cell != WATER:
                raise cell_error(line, col)
    if len(rows) < height:
        raise size_error((height, width), len(rows), width)
    if lines_after and ROW.fullmatch(lines_after[0].text):
        raise size_error((height, width), height + 1, width)
    return Board(draw_rows(height, width, stones), stones, lines_after)


def _read_size(lines: list[TextLine]) -> tuple[int, int]:
    """Read the height and the width. Raise PuzzleError if one is missing or out of range."""
    numbers = [line.text for line in lines]
    if len(numbers) < 2 or not all(map(str.isdecimal, numbers)):
        raise PuzzleError("bad_header", value=" ".join(numbers))
    height, width = map(read_number, numbers)
    check_size(height, width)
    return height, width


def _with_answer(rows: Sequence[str], answer: list[Step]) -> Puzzle:
    """Return the puzzle that starts on stone 1 and faces stone 2, as far as those are given.

    Raise PuzzleError if the steps skip or repeat a number, or break the rules.
    """
    route = []
    for expected, (number, cell) in enumerate(sorted(answer), 1):
        if number != expected:
            raise PuzzleError("bad_answer", number=min(number, expected))
        route.append(cell)
    if not route:
        return Puzzle(rows)
    facing = heading(route[0], route[1]) if len(route) > 1 else None
    puzzle = Puzzle(rows, route[0], facing)
    try:
        check_route(puzzle, route, whole=False)
    except IllegalRouteError as error:
        jump_number = int(str(error.values["number"]))
        raise PuzzleError("bad_answer", number=jump_number + 1) from None  # jump 1 lands on stone 2
    return puzzle
