"""Finds the boards in web addresses within a text. An address is parsed, never fetched."""

import re
from urllib.parse import parse_qsl, unquote

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .links import read_code, read_query
from .pzpr import read_pencilbox, read_pzprv3

ADDRESS = re.compile(r"[^\s<>\"'`()\[\]]+")
HOLDS_BOARD = re.compile(
    r"[?&;]board=|goishi(?:_edit|_play)?/|[?&]pzprv3[/.]|\.html\?(?:problem|pzpr)="
    r"|\?(?:\w+=\w+&)*+[\w+-]++/(?:[^/]*+/){0,2}\d+/\d",
    re.IGNORECASE,
)


def take_addresses(text: str) -> tuple[set[Puzzle], str]:
    """The puzzles that the text links to, and the text without those links."""
    puzzles = set()

    def take(match: re.Match[str]) -> str:
        address = unquote(match[0]).replace("&amp;", "&")
        if not HOLDS_BOARD.search(address[:300]):
            return match[0]
        puzzles.add(_read_address(address))
        if len(puzzles) > 1:
            raise PuzzleError("two_boards")
        return ""

    return puzzles, ADDRESS.sub(take, text)


def _read_address(address: str) -> Puzzle:
    path, _, query = address.partition("#")[0].rpartition("?")
    if not HOLDS_BOARD.search(f"{path[-6:]}?{query}"[:300]):
        path, _, query = path.rpartition("?")  # that was a question mark, or a tracker
    if re.search(r"(?:^|&)board=", query):
        return read_query(dict(parse_qsl(query.rstrip(".,;:!*_~"))))
    if kanpen := re.match(r"(problem|pzpr)=/?([^&]*)", query):
        name = path.rpartition("/")[2].removesuffix(".html")
        if name != "goishi":
            raise PuzzleError("other_puzzle", value=name)
        if kanpen[1] == "pzpr":
            return Puzzle(read_code(f"goishi/{kanpen[2]}"))
        file = re.sub(r"(?<=/)[.,;:!]+$", "", kanpen[2])
        return read_pencilbox(file.replace("_", " ").replace("/", "\n"))
    code = re.sub(r"^(?:\w+=\w+&)*", "", query).partition("&")[0]
    if code.startswith("pzprv3"):
        return read_pzprv3(re.sub(r"(?<=//)[.,;:!]+$", "", code))
    return Puzzle(read_code(code.rstrip(".,;:!*_~")))
