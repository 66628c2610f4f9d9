"""Finds the boards in web addresses within a text. An address is parsed, never fetched."""

import re
from collections.abc import Iterator
from itertools import accumulate
from urllib.parse import unquote

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .codes import SENTENCE_MARKS, parse_query, read_code, read_query
from .pzpr import read_pencilbox, read_pzprv3

MOST_BREAKS = 30  # in one address, which allows for the longest of ours on a narrow screen

ADDRESS = re.compile(r"[^\s<>\"'`()\[\]]+")
WEB_ADDRESS = re.compile(r"(?i)\bhttps?://|\bwww\.")
HOLDS_BOARD = re.compile(
    r"(?i)[?&;](?:board|levels)=|goishi(?:_edit|_play)?/|[?&/]pzprv3[/.]|\.html\?(?:problem|pzpr)="
    r"|\?(?:\w+=\w+&)*+[\w+-]++/(?:[^/]*+/){0,2}\d+/\d"
)
OWN_START = re.compile(r"://|^/?\?board=|^goishi/|^[\w.]++/\w*+\?", re.MULTILINE)
NEXT_PIECE = re.compile(
    r"[ \t]*+\n[ \t>]*+(?P<piece>[\w&=/%?-][\w&=/%?.:;-]*+)(?P<alone>[.,)!]*+[ \t]*+$)?",
    re.MULTILINE,
)


def holds_board(address: str) -> bool:
    return bool(HOLDS_BOARD.search(unquote(address[:900])[:300]))


def find_links(text: str) -> Iterator[tuple[int, int, Puzzle | PuzzleError]]:
    """Where each link to a board begins and ends, and its puzzle or what is wrong with it."""
    position = 0
    while found := ADDRESS.search(text, position):
        position = found.end()
        if not (holds_board(found[0]) or "://" in found[0]):
            continue
        ends, pieces = zip(*_pieces(text, found), strict=True)
        outcome: Puzzle | PuzzleError | None = None
        for end, address in reversed([*zip(ends, accumulate(pieces), strict=True)]):
            if holds_board(address):
                try:
                    outcome, position = _read_address(address), end
                    break
                except PuzzleError as error:
                    if not outcome or error.code == "challenge_link" or end == ends[0]:
                        outcome, position = error, max(end, position)
        if outcome:
            yield found.start(), position, outcome


def _pieces(text: str, first: re.Match[str]) -> Iterator[tuple[int, str]]:
    """An address, and what follows on the next lines if a mail program may have broken it."""
    end, piece = first.end(), first[0]
    yield end, piece
    for _ in range(MOST_BREAKS):
        if not (more := NEXT_PIECE.match(text, end)):
            return
        unfinished = piece.endswith(("=", "?", "&"))
        if OWN_START.search(more["piece"]) and not unfinished:
            return
        # A word or a number that begins a sentence is no part of a link that is whole without it.
        plain = more["alone"] is None and not set(more["piece"]) & set("&=/")
        if plain and piece[-1].isdigit() and more["piece"].isdigit():
            return
        end, piece = more.end("piece"), more["piece"]
        yield end, piece


def _read_address(address: str) -> Puzzle:
    address = unquote(address).partition("#")[0]
    fields = parse_query(address.partition("?")[2] or address)
    if "levels" in fields:
        raise PuzzleError("challenge_link")
    if "board" in fields:
        return read_query(fields)
    *paths, query = address.replace("&amp;", "&").split("?")
    if paths and not HOLDS_BOARD.search(f"{paths[-1][-6:]}?{query}"[:300]):
        query = paths.pop()  # what followed was a question mark, or a tracker
    if kanpen := re.match(r"(problem|pzpr)=/?([^&]*)", query):
        return _read_kanpen(paths[-1] if paths else "", kanpen[1], kanpen[2])
    code = re.sub(r"^(?:\w+=\w+&)*", "", query).partition("&")[0]
    if (start := code.find("pzprv3")) >= 0:  # after any mark for variant rules
        return read_pzprv3(re.sub(r"(?<=//)[.,;:!]+$", "", code[start:]))
    return Puzzle(read_code(code.rstrip(SENTENCE_MARKS)))


def _read_kanpen(path: str, form: str, body: str) -> Puzzle:
    name = path.rpartition("/")[2].removesuffix(".html")
    if name != "goishi":
        raise PuzzleError("other_puzzle", value=name)
    if form == "pzpr":
        return Puzzle(read_code(f"goishi/{body}"))
    file = re.sub(r"(?<=/)[.,;:!]+$", "", body)
    return read_pencilbox(file.replace("_", " ").replace("/", "\n"))
