"""Writes links to our own pages, and reads the puzzle in one."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from flask import request, url_for

from ..solver import Puzzle, PuzzleError
from ..solver.formats import read_query, write_query
from .current import settings


def link(board: Puzzle | Mapping[str, str], endpoint: str = "editor.show", **more: object) -> str:
    """Return the path and query of a page for `board`, which is a puzzle or a query's fields.

    `more` adds fields or replaces them. A value of None removes its field.
    """
    if isinstance(board, Puzzle):
        board = write_query(board.rows, board.start, board.facing)
    fields = {**board, **more}
    query = {name: value for name, value in fields.items() if value is not None}
    return f"{url_for(endpoint)}?{urlencode(query, safe='/')}"


def puzzle_in_link() -> Puzzle:
    """Return the puzzle in this request's query.

    Raises PuzzleError if it is bad or has no stones. Left uncaught, that becomes an error page.
    """
    puzzle = read_query(request.args)
    if not puzzle.stones:
        raise PuzzleError("no_stones")
    return puzzle


def shareable(path: str) -> str:
    """Return the whole address of one of our links, as other people would open it."""
    base = urlsplit(settings().public_url or request.host_url)
    return f"{base.scheme}://{base.netloc}{path}"


def is_local() -> bool:
    """Whether share links point at the computer that opens them."""
    host = urlsplit(shareable("")).hostname or "localhost"
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
