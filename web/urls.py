"""Addresses of our own pages."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from flask import request, url_for

from ..solver import Puzzle
from ..solver.formats import write_query
from .current import settings


def link(board: Puzzle | Mapping[str, str], endpoint: str = "editor.show", **more: object) -> str:
    if isinstance(board, Puzzle):
        board = write_query(board.rows, board.start, board.facing)
    query = {name: value for name, value in {**board, **more}.items() if value is not None}
    return f"{url_for(endpoint)}?{urlencode(query, safe='/')}"


def shareable(path: str) -> str:
    """The whole address of one of our links, as other people would open it."""
    base = urlsplit(settings().public_url or request.host_url)
    return f"{base.scheme}://{base.netloc}{path}"


def is_local() -> bool:
    """Whether share links point at the computer that opens them."""
    host = urlsplit(shareable("")).hostname or "localhost"
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
