"""Writes a puzzle in each of the export formats."""

from collections.abc import Callable
from urllib.parse import urlencode

from ..errors import PuzzleError
from ..puzzle import Puzzle
from ..render.paper import write_svg
from .codes import write_code, write_query
from .grid import write_grid
from .pzpr import write_pzprv3

DEFAULT_BASE = "http://127.0.0.1:8000/"  # where `kaeru` serves, unless it is told otherwise


def _write_link(puzzle: Puzzle, base: str = DEFAULT_BASE) -> str:
    query = write_query(puzzle.rows, puzzle.start, puzzle.facing)
    return f"{base.rstrip('/')}/?{urlencode(query, safe='/')}"


def _write_puzzlink(puzzle: Puzzle) -> str:
    return f"https://puzz.link/p?{write_code(puzzle.rows)}"


WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": write_grid,
    "link": _write_link,
    "puzzlink": _write_puzzlink,
    "pzprv3": write_pzprv3,
    "svg": write_svg,
}


def write_puzzle(puzzle: Puzzle, format: str = "text", *, base: str = DEFAULT_BASE) -> str:
    """The puzzle as text in one of the export formats.

    Args:
        puzzle: The puzzle to write.
        format: "text", "link", "svg", "puzzlink" (which loses the frog) or "pzprv3" (which loses
            its facing). Any other raises PuzzleError.
        base: For "link", the address of the server, such as "https://example.org/kaeru".
    """
    if format not in WRITERS:
        raise PuzzleError("bad_choice", value=format, choices=", ".join(WRITERS))
    if format == "link":
        return _write_link(puzzle, base)
    return WRITERS[format](puzzle)
