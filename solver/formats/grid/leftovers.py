"""Checks a reading by what it left out, which must not look like a board."""

import re
from itertools import pairwise

from ...errors import PuzzleError
from ...puzzle import Puzzle
from .labels import looks_like_a_row, tokens_in
from .lines import RULE, TextLine
from .symbols import STONES, SYMBOLS

PLACE_OR_TIME = re.compile(r"\(\s*\d+\s*,\s*\d+\s*\)|\d:\d\d")  # whose ones are no stones


def check_leftovers(left_out: list[TextLine], puzzle: Puzzle) -> None:
    r"""Raise PuzzleError if the lines left out hold a grid, or more stones than the puzzle does.

    A grid is two rows of one length, one under the other.

    >>> check_leftovers(lines_of("2 # . #\n3 . # #"), Puzzle(["####", "####"]))
    Traceback (most recent call last):
    kaeru.solver.errors.PuzzleError: Line 1 looks like part of a board...
    """
    rows = sorted((line for line in left_out if _stones_in(line)), key=lambda line: line.position)
    for upper, lower in pairwise(rows):
        if lower.number == upper.number + 1 and len(_cells_in(upper)) == len(_cells_in(lower)):
            raise PuzzleError("board_left_out", line=upper.number)
    if sum(map(_stones_in, rows)) > len(puzzle.stones):
        raise PuzzleError("board_left_out", line=max(rows, key=_stones_in).number)


def _stones_in(line: TextLine) -> int:
    r"""Count the stones in a line that looks like a row. Prose, rules, places and times have none.

    >>> [_stones_in(line) for line in lines_of("2 x.xx\n### Level 1\n*****\n(1,0)\n11:10")]
    [3, 0, 0, 0, 0]
    """
    cells = _cells_in(line)
    has_word = any(len(cell) > 1 and cell.isalpha() and cell not in SYMBOLS for cell in cells)
    is_remark = has_word or RULE.fullmatch(line.text) or PLACE_OR_TIME.search(line.text)
    if is_remark or not looks_like_a_row(line.text):
        return 0
    return sum(cell in STONES for cell in cells)


def _cells_in(line: TextLine) -> list[str]:
    """Split a line roughly into cells, whatever its layout."""
    cells: list[str] = []
    for token in tokens_in(line.text):
        cells += list(token) if SYMBOLS.issuperset(token) else [token]
    return cells
