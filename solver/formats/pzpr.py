"""The files of the pzpr family: pzprv3 and PencilBox text. Both give height, width, then rows."""

import re
from collections.abc import Sequence

from ..errors import IllegalRouteError, PuzzleError
from ..puzzle import STONE, WATER, Cell, Puzzle, check_size, draw_rows, heading
from ..rules import check_route
from .codes import read_number
from .grid.rows import check_even, size_error, stray_error
from .grid.symbols import Line

PZPRV3 = re.compile(r"^[ \t]*pzprv3(?:\.\d+)?[ \t]*(?=/|$)", re.MULTILINE)
PENCILBOX = re.compile(r"\s*+(?:[1-9]\d*+[ \t]*\n\s*+){2}[1.](?:[ \t]+[1.])*+[ \t]*(?:\n|$)")


def write_pzprv3(puzzle: Puzzle) -> str:
    """The start is kept, as stone number 1. The format has no place for the facing."""
    cells = [["0" if mark == STONE else "." for mark in row] for row in puzzle.rows]
    if puzzle.start:
        cells[puzzle.start[0]][puzzle.start[1]] = "1"
    rows = "".join(" ".join(row) + " \n" for row in cells)
    return f"pzprv3\ngoishi\n{puzzle.height}\n{puzzle.width}\n{rows}"


def read_pzprv3(text: str) -> Puzzle:
    """A file, with line breaks or slashes. Prose may come before it, anything after its rows."""
    headers = list(PZPRV3.finditer(text))
    if len(headers) != 1:
        raise PuzzleError("two_boards" if headers else "no_board")
    start = headers[0].end()
    lines = _numbered(text[start:].replace("/", "\n"), text.count("\n", 0, start) + 1)
    name = lines[0].text if lines else ""
    if name != "goishi":
        raise PuzzleError("other_puzzle", value=name) if name else PuzzleError("no_board")
    rows, numbers, _ = _read_board(lines[1:], r"[0-9]{1,4}")
    return _with_answer(rows, [(number, cell) for cell, number in numbers.items() if number])


def is_pencilbox(text: str) -> bool:
    """Two lone numbers and then a row. A one-column grid of ones begins the same way, but lacks the
    space that PencilBox puts after every cell."""
    words = text.split(maxsplit=6)
    one_cell = words[2:] in (["."], ["1", "1", "0", "0"]) or (words[2:] == ["1"] and "1 " in text)
    return bool(PENCILBOX.match(text)) and (words[:2] != ["1", "1"] or one_cell)


def read_pencilbox(text: str) -> Puzzle:
    rows, stones, rest = _read_board(_numbered(text, 1), "1")
    answer = []
    for number, line, *_ in rest:
        step = re.fullmatch(r"([0-9]{1,4}) +([0-9]{1,2}) +([0-9]{1,2})", line)
        if step and (cell := (int(step[2]), int(step[3]))) in stones:
            answer.append((int(step[1]), cell))
        elif not re.search(r"[^\W\d]{3}", line):
            raise PuzzleError("bad_answer_line", line=number, value=line)
    return _with_answer(rows, answer)


def _numbered(text: str, first: int) -> list[Line]:
    lines = enumerate(map(str.strip, text.split("\n")), first)
    return [Line(number, line, cells=line.split()) for number, line in lines if line]


def _read_board(lines: list[Line], stone: str) -> tuple[Sequence[str], dict[Cell, int], list[Line]]:
    """The rows, the number written on each stone, and the lines that follow."""
    header = [line.text for line in lines[:2]]
    if len(header) < 2 or not all(map(str.isdecimal, header)):
        raise PuzzleError("bad_header", value=" ".join(header))
    height, width = map(read_number, header)
    check_size(height, width)
    body, rest, stones = lines[2 : 2 + height], lines[2 + height :], {}
    check_even(body, width)
    for row, line in enumerate(body):
        for col, cell in enumerate(line.cells):
            if re.fullmatch(stone, cell):
                stones[row, col] = int(cell)
            elif cell != WATER:
                raise stray_error(line, col)
    surplus = bool(rest and re.fullmatch(r"[\d ]*\.[\d .]*|[0 ]+", rest[0].text))
    if len(body) < height or surplus:
        raise size_error((height, width), len(body) + surplus, width)
    return draw_rows(height, width, stones), stones, rest


def _with_answer(rows: Sequence[str], answer: list[tuple[int, Cell]]) -> Puzzle:
    """Stone 1 is the start, and the way to stone 2 is the facing."""
    route = []
    for expected, (number, cell) in enumerate(sorted(answer), 1):
        if number != expected:
            raise PuzzleError("bad_answer", number=min(number, expected))
        route.append(cell)
    if not route:
        return Puzzle(rows)
    puzzle = Puzzle(rows, route[0], heading(*route[:2]) if len(route) > 1 else None)
    try:
        check_route(puzzle, route, whole=False)
    except IllegalRouteError as error:
        raise PuzzleError("bad_answer", number=int(str(error.values["number"])) + 1) from None
    return puzzle
