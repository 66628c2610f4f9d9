"""Solves Kaeru Jump and Hiroimono.

    board    the stones: rows of `#` for a stone and `.` for water
    cell     (row, column), counted from 0
    puzzle   a board, a start and a facing; either may be None, for any
    jump     to the nearest stone ahead or to one side; the stone left behind sinks
    route    the stones in the order visited, the start first

>>> solve(read_puzzle("##.\\n^##")).moves
'URDR'

The names in `__all__` are the public API. The modules behind them may change.
"""

import sys
from importlib import import_module

if __name__ == "solver":
    # A checkout has two names for this package. Make `solver` and its modules aliases of
    # `kaeru.solver`, so that there is one Puzzle class whichever name a program uses.
    import_module("kaeru.solver")
    for _name, _module in list(sys.modules.items()):
        if _name.split(".")[:2] == ["kaeru", "solver"]:
            sys.modules[_name.removeprefix("kaeru.")] = _module

from .analysis import difficulty
from .errors import IllegalRouteError, PuzzleError
from .formats import read_puzzle, read_puzzles, read_with_notes, write_puzzle
from .generate import generate_game, generate_puzzles
from .puzzle import Direction, Puzzle
from .reading import Note, Reading
from .result import Fix, Grade, Line, Reason, Result, Solutions, Starts, Status, Unique
from .rules import check_route
from .solving import solve
from .step import Step

__all__ = [
    "Direction",
    "Fix",
    "Grade",
    "IllegalRouteError",
    "Line",
    "Note",
    "Puzzle",
    "PuzzleError",
    "Reading",
    "Reason",
    "Result",
    "Solutions",
    "Starts",
    "Status",
    "Step",
    "Unique",
    "check_route",
    "difficulty",
    "generate_game",
    "generate_puzzles",
    "read_puzzle",
    "read_puzzles",
    "read_with_notes",
    "solve",
    "write_puzzle",
]
