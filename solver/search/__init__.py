"""The methods that find routes or prove that there are none, and the portfolio that runs them.

docs/solver.md explains the methods. A good order to read the code in:

    work, portfolio       searches as generators, their budgets, and the round robin
    pond                  the remaining stones as bit masks, and the two pruning rules
    bounded, backtrack    depth-first search: a light one for small boards, and the full one
    sat, parity, axis     the SAT solver, and turn parity as clauses for it
    steering              depth-first search in classic order, pruned by turn parity
    splice, tour          building a route from a model of turn parity
    jumps, cycles         the complete SAT encoding
    searcher              which method runs when
"""

from .backtrack import JUMP_WORK, Backtracker, Positions, classic, least_connected_first
from .bounded import BoundedResult, bounded_search, possible_starts
from .jumps import route_with_marks
from .pond import DeadEnd, Frog, Pond
from .searcher import SMALL_BOARD_STONES, Searcher
from .work import (
    SLICE_WORK,
    UNLIMITED_SECONDS,
    Clock,
    Work,
    counting_processor_time,
    to_the_end,
    within_budget,
)

__all__ = [
    "JUMP_WORK",
    "SLICE_WORK",
    "SMALL_BOARD_STONES",
    "UNLIMITED_SECONDS",
    "Backtracker",
    "BoundedResult",
    "Clock",
    "DeadEnd",
    "Frog",
    "Pond",
    "Positions",
    "Searcher",
    "Work",
    "bounded_search",
    "classic",
    "counting_processor_time",
    "least_connected_first",
    "possible_starts",
    "route_with_marks",
    "to_the_end",
    "within_budget",
]
