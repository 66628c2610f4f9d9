"""Finds the boards in web addresses within a text. An address is parsed, never fetched."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .codes import SENTENCE_MARKS, parse_query, read_code, read_query
from .pzpr import read_pencilbox, read_pzprv3

MAX_LINE_BREAKS = 30  # in one address, which allows for the longest of ours on a narrow screen
OPENING_LENGTH = 300  # characters of an address, which are enough to tell that it holds a board
ESCAPE_LENGTH = len("%2F")

ADDRESS = re.compile(r"[^\s<>\"'`()\[\]]+")  # up to a space, a quote or a bracket
WEB_ADDRESS = re.compile(r"(?i)\bhttps?://|\bwww\.")
HOLDS_BOARD = re.compile(
    r"""
    [?&;] (?: board | levels ) =          # ours: /?board= or /play?levels=
    | goishi (?: _edit | _play )? /       # a board code
    | [?&/] pzprv3 [/.]                   # a whole file: ?pzprv3/goishi/
    | \.html \? (?: problem | pzpr ) =    # Kanpen
    | \? (?: \w+ = \w+ & )*+ [\w+-]++ / (?: [^/]*+ / ){0,2} \d+ / \d  # another puzzle: ?lits/5/5
    """,
    re.IGNORECASE | re.VERBOSE,
)
NEW_ADDRESS = re.compile(
    r"""
    ://
    | ^ /? \?board=
    | ^ goishi/
    | ^ [\w.]++ / \w*+ \?  # puzz.link/p?
    """,
    re.VERBOSE,
)
NEXT_PIECE = re.compile(
    r"""
    [ \t]*+ \n [ \t>]*+                       # a line break, and the > of a quoted mail
    (?P<piece> [\w&=/%?-] [\w&=/%?.:;-]*+ )
    (?P<alone> [.,)!]*+ [ \t]*+ $ )?          # if only punctuation follows on its line
    """,
    re.MULTILINE | re.VERBOSE,
)
QUERY_SYNTAX = re.compile("[&=/]")
AWAITS_MORE = ("=", "?", "&")  # no whole address ends in one of these
KANPEN_QUERY = re.compile(r"(?P<form>problem|pzpr)=/?(?P<body>[^&]*)")
LEADING_FIELDS = re.compile(r"^(?:\w+=\w+&)*")  # type=editor& before a board code
MARKS_AFTER_PZPRV3 = re.compile(r"(?<=//)[.,;:!]+$")  # a single slash is followed by a row
MARKS_AFTER_KANPEN = re.compile(r"(?<=/)[.,;:!]+$")


class Candidate(NamedTuple):
    """An address as far as the end of one of the lines that it may be broken over."""

    address: str
    end: int  # an offset into the text
    may_be_next_line: bool  # whether its last piece could as well be a word or a row


def holds_board(address: str) -> bool:
    """Whether an address is meant to hold a board, be that sound or not."""
    opening = unquote(address[: OPENING_LENGTH * ESCAPE_LENGTH])[:OPENING_LENGTH]
    return bool(HOLDS_BOARD.search(opening))


def find_links(text: str) -> Iterator[tuple[int, int, Puzzle | PuzzleError]]:
    """Yield where each link to a board begins and ends, and its puzzle or what is wrong with it."""
    position = 0
    for found in ADDRESS.finditer(text):
        is_in_last_link = found.start() < position
        if is_in_last_link or not (holds_board(found[0]) or "://" in found[0]):
            continue
        candidates = [one for one in _candidates(text, found) if holds_board(one.address)]
        if candidates:
            position, outcome = _read_longest(candidates, first_line_end=found.end())
            yield found.start(), position, outcome


def _candidates(text: str, first: re.Match[str]) -> Iterator[Candidate]:
    """Yield an address, and then with each further line, if a mail program may have broken it."""
    address, end = first[0], first.end()
    yield Candidate(address, end, may_be_next_line=False)
    for _ in range(MAX_LINE_BREAKS):
        more = NEXT_PIECE.match(text, end)
        if not more:
            return
        piece = more["piece"]
        is_unfinished = address.endswith(AWAITS_MORE)
        if NEW_ADDRESS.search(piece) and not is_unfinished:
            return
        begins_a_sentence = more["alone"] is None
        if begins_a_sentence and piece.isdigit() and address[-1].isdigit():  # col=1, then "2 of 3"
            return
        address += piece
        end = more.end("piece")
        yield Candidate(address, end, not (is_unfinished or QUERY_SYNTAX.search(piece)))


def _read_longest(
    candidates: list[Candidate], first_line_end: int
) -> tuple[int, Puzzle | PuzzleError]:
    """Return the end and the puzzle of the longest sound candidate, or else an error.

    A word or a row on the next line is no part of the link if the puzzle is the same without it.
    """
    errors = []
    for index in reversed(range(len(candidates))):
        outcome = _try_address(candidates[index].address)
        if isinstance(outcome, PuzzleError):
            errors.append(outcome)
            continue
        last = index
        while last > 0 and candidates[last].may_be_next_line:
            if _try_address(candidates[last - 1].address) != outcome:
                break
            last -= 1
        return candidates[last].end, outcome
    if candidates[0].end != first_line_end:
        return candidates[-1].end, errors[0]
    # The first line shows that it is a link, so the error is about that line alone.
    pieces = [candidate for candidate in candidates if not candidate.may_be_next_line]
    return pieces[-1].end, errors[-1]


def _try_address(address: str) -> Puzzle | PuzzleError:
    try:
        return _read_address(address)
    except PuzzleError as error:
        return error


def _read_address(address: str) -> Puzzle:
    """Read one of our links, or one of puzz.link, pzv.jp or Kanpen. Raise PuzzleError if bad."""
    address = unquote(address).partition("#")[0]
    fields = parse_query(address.partition("?")[2] or address)
    if "levels" in fields:
        raise PuzzleError("challenge_link")
    if "board" in fields:
        return read_query(fields)
    *paths, query = address.replace("&amp;", "&").split("?")
    if paths:
        extension = paths[-1][-len(".html") :]
        if not HOLDS_BOARD.search(f"{extension}?{query}"[:OPENING_LENGTH]):
            query = paths.pop()  # what followed was a question mark, or a tracker
    kanpen = KANPEN_QUERY.match(query)
    if kanpen:
        return _read_kanpen(paths[-1] if paths else "", kanpen["form"], kanpen["body"])
    code = LEADING_FIELDS.sub("", query).partition("&")[0]
    if "pzprv3" in code:
        file = code[code.index("pzprv3") :]  # after any mark for variant rules
        return read_pzprv3(MARKS_AFTER_PZPRV3.sub("", file))
    return Puzzle(read_code(code.rstrip(SENTENCE_MARKS)))


def _read_kanpen(path: str, form: str, body: str) -> Puzzle:
    """Read goishi.html?pzpr=CODE, or ?problem=FILE: PencilBox text, with _ and / for spacing."""
    name = path.rpartition("/")[2].removesuffix(".html")
    if name != "goishi":
        raise PuzzleError("other_puzzle", value=name)
    if form == "pzpr":
        return Puzzle(read_code(f"goishi/{body}"))
    file = MARKS_AFTER_KANPEN.sub("", body)
    return read_pencilbox(file.replace("_", " ").replace("/", "\n"))
