"""The lesson's code as text, read from the very modules that run."""

import re
from inspect import getsource
from types import ModuleType

from ..puzzle import Puzzle
from . import ahead, faults, moves, plain
from .tracing import opening

SPARE_CALLS = 1000  # Python's usual limit on nested calls; the search adds one for each stone


def listing(*, look_ahead: bool) -> str:
    """Return the one function that backtracks."""
    return getsource(ahead.solve if look_ahead else plain.solve)


def helpers(*, look_ahead: bool) -> str:
    """Return all that the listing uses."""
    modules = [moves, faults] if look_ahead else [moves]
    return "\n\n".join(_without_imports(module) for module in modules)


def program(puzzle: Puzzle, *, look_ahead: bool) -> str:
    """Return a whole program, which prints the route of this puzzle, or None."""
    route, stones, facing = opening(puzzle)
    return f"""import sys

{helpers(look_ahead=look_ahead)}

{listing(look_ahead=look_ahead)}

route = {route}
stones = set({sorted(stones)})
sys.setrecursionlimit({SPARE_CALLS} + len(stones))  # one call for each stone
print(route if solve(route, stones, "{facing}") else None)
"""


def _without_imports(module: ModuleType) -> str:
    """Return a module's source, less its imports from this package."""
    return re.sub(r"^from \..*\n+", "", getsource(module), flags=re.MULTILINE)
