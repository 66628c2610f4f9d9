"""Cuts a text of several boards into parts that hold one each.

The text is cut into segments, each of one form. The forms take their turns, from the one that is
easiest to tell, and each looks only at the text that those before it left:

1. JSON, board files and contest boards, which show where they begin and end (segments.py)
2. links
3. grids, set apart by blank lines or titles

What is still left is prose. It goes with the next board, whose reader quotes it in a note.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .addresses import WEB_ADDRESS, find_links
from .grid import lists_coordinates, read_grid
from .grid.labels import looks_like_a_row
from .grid.symbols import FROGS, STONES, WATERS
from .segments import Form, Segment, headed_segments, line_offsets

TYPED_FORMS = {Form.GRID, Form.CONTEST}  # those that `read_grid` reads
EXPORTED_ROW = re.compile(r"\s*+(?=.*[#^v<F])[#.^>v<F]++\s*+")  # as >#.#, but not ... or >
CLOSING_LINE = re.compile(r"\s*+[,;\]})`\"]\W*+")  # ]; or ``` or a spreadsheet's ,,,
STONE_WORD = re.compile("true|verdadero")
WATER_WORD = re.compile("false|falso")


class Part(NamedTuple):
    line: int  # that it begins on, from 1
    text: str


def find_segments(text: str, *, blank_lines_part: bool = False) -> list[Segment]:
    """Return the segments of a tidied text, in order. The cost is linear in its length.

    With `blank_lines_part`, every blank line between rows parts two grids. Without it, one that
    may lie inside a board does not.
    """
    if lists_coordinates(text):  # its pairs of numbers are no sizes
        return []
    segments = list(headed_segments(text))
    links = [link for gap in _gaps(text, segments) for link in _links(text, gap)]
    segments = _in_order(segments + links)
    if len(links) > 1:
        others = [other for gap in _gaps(text, segments) for other in _other_addresses(text, gap)]
        segments = _in_order(segments + others)
    grids: list[Segment] = []
    for gap in _gaps(text, segments):
        grids += _grids(text, gap, is_mixed=bool(segments), blank_lines_part=blank_lines_part)
    return _join_links_to_their_grids(text, _in_order(segments + grids))


def cut_into_parts(text: str, segments: list[Segment]) -> list[Part]:
    """Return a part for each board, with the prose before it. The last also gets what follows."""
    pieces = []
    position = 0
    prose = ""
    for segment in segments:
        if segment.form is Form.SYNTAX:
            line_ends = "\n" * text.count("\n", segment.start, segment.end)
            prose += text[position : segment.start] + line_ends
        else:
            pieces.append(prose + text[position : segment.end])
            prose = ""
        position = segment.end
    if pieces:
        pieces[-1] += prose + text[position:]

    parts = []
    line = 1
    for piece in pieces:
        body = piece.lstrip("\n")
        blank_lines = len(piece) - len(body)
        parts.append(Part(line + blank_lines, body))
        line += piece.count("\n")
    return parts


def is_same_board(linked: Puzzle, typed: Puzzle) -> bool:
    """Whether a link and a grid show one puzzle. Either may leave out the frog or its facing."""
    starts = {linked.start, typed.start} - {None}
    facings = {linked.facing, typed.facing} - {None}
    return linked.rows == typed.rows and len(starts) <= 1 and len(facings) <= 1


def _in_order(segments: list[Segment]) -> list[Segment]:
    return sorted(segments, key=lambda segment: segment.start)


def _gaps(text: str, segments: list[Segment]) -> list[slice]:
    """The stretches of the text that no segment covers."""
    starts = [0, *(segment.end for segment in segments)]
    ends = [*(segment.start for segment in segments), len(text)]
    return [slice(start, end) for start, end in zip(starts, ends, strict=True) if end - start > 1]


def _links(text: str, gap: slice) -> Iterator[Segment]:
    """Each link takes the rest of its line, up to any next link to another board."""
    stretch = text[gap]
    links: list[Segment] = []
    for start, end, outcome in find_links(stretch):
        puzzle = outcome if isinstance(outcome, Puzzle) else None
        previous_end = links[-1].end if links else 0
        line_break = stretch.rfind("\n", previous_end, start)
        if links and line_break < 0 and links[-1].linked == puzzle:  # as Markdown's [link](link)
            links[-1] = links[-1]._replace(end=end)
        else:
            links.append(Segment(Form.LINK, max(line_break + 1, previous_end), end, puzzle))
    for number, link in enumerate(links, 1):
        limit = links[number].start if number < len(links) else len(stretch)
        rest_of_line = stretch[link.end : limit].partition("\n")[0]
        end = link.end + len(rest_of_line)
        yield link._replace(start=gap.start + link.start, end=gap.start + end)


def _other_addresses(text: str, gap: slice) -> Iterator[Segment]:
    """In a list of links, an address with no board was meant as one, and gets its own error."""
    lines = text[gap].split("\n")
    for line, start in zip(lines, line_offsets(lines, gap.start), strict=False):
        if WEB_ADDRESS.match(line):
            yield Segment(Form.LINK, start, start + len(line))


def _grids(text: str, gap: slice, *, is_mixed: bool, blank_lines_part: bool) -> Iterator[Segment]:
    """The grids in a gap, each with the lines above it. `is_mixed` if other forms are beside it."""
    lines = text[gap].split("\n")
    offsets = line_offsets(lines, gap.start)
    is_row = [looks_like_a_row(line.strip("[]{}(), ")) for line in lines]
    runs = groupby(range(len(lines)), key=is_row.__getitem__)
    blocks = [list(indexes) for are_rows, indexes in runs if are_rows]
    if is_mixed:
        blocks = [block for block in blocks if _is_plainly_a_grid([lines[n] for n in block])]
    if not (blank_lines_part or _are_separate_grids(lines, blocks, is_mixed)):
        blocks = blocks[-1:]  # one grid, which takes in all that is above its last block
    start = gap.start
    for block in blocks:
        after = block[-1] + 1
        while after < len(lines) and not is_row[after] and CLOSING_LINE.fullmatch(lines[after]):
            after += 1
        end = offsets[after] - 1
        yield Segment(Form.GRID, start, end)
        start = end


def _marks(rows: list[str]) -> str:
    """The characters of these rows in lower case, with TRUE as 1 and FALSE as 0."""
    marks = "".join(rows).lower()
    return WATER_WORD.sub("0", STONE_WORD.sub("1", marks))


def _is_plainly_a_grid(rows: list[str]) -> bool:
    """Tell a grid from what may stand between links or files, such as `1.`, `Fox` or `---`."""
    if len(rows) == 1:
        return bool(EXPORTED_ROW.fullmatch(rows[0]))
    marks = set(_marks(rows))
    has_frog_in_water = bool(marks & FROGS.keys() and marks & WATERS)  # > alone quotes a mail
    return has_frog_in_water or bool(marks & STONES)


def _are_separate_grids(lines: list[str], blocks: list[list[int]], is_mixed: bool) -> bool:
    """Whether blocks of rows are a board each, and not one board with blank lines in it."""
    marks = _marks([lines[index] for block in blocks for index in block])
    frog_count = sum(1 for mark in marks if mark in FROGS)
    is_titled = any(lines[block[0] - 1].strip(" \t,;") for block in blocks[1:])
    marks_water = not WATERS.isdisjoint(marks)
    if not (is_titled or marks_water or frog_count > 1):
        return False  # a blank line may be a row of water
    if frog_count == len(blocks):
        return True
    # Blocks of one row may be a board typed with double spacing.
    has_several_rows = [len(block) > 1 for block in blocks]
    return (is_titled or any(has_several_rows)) if is_mixed else all(has_several_rows)


def _join_links_to_their_grids(text: str, segments: list[Segment]) -> list[Segment]:
    """Make one segment of a link and a grid of the same board, above or below it."""
    joined: list[Segment] = []
    for segment in segments:
        if joined and _is_link_and_its_grid(text, joined[-1], segment):
            joined[-1] = Segment(Form.LINK, joined[-1].start, segment.end)
        else:
            joined.append(segment)
    return joined


def _is_link_and_its_grid(text: str, first: Segment, second: Segment) -> bool:
    link, grid = (first, second) if first.linked else (second, first)
    if not link.linked or grid.form not in TYPED_FORMS:
        return False
    try:
        typed = read_grid(text[grid.start : grid.end])
    except PuzzleError:
        return False
    return is_same_board(link.linked, typed.puzzle)
