"""Files of several boards: cuts a text into the parts that hold one each."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from ..errors import PuzzleError
from .addresses import WEB_ADDRESS, find_links
from .data import load_json
from .grid import lists_coordinates
from .grid.labels import SIZE, looks_like_a_row
from .grid.symbols import FROGS, WATERS
from .pzpr import PZPRV3

JSON_LINE = re.compile(r"^[ \t]*+\{.*\}[ \t,]*+$", re.MULTILINE)
END_OF_CONTEST = re.compile(r"^[ \t]*+0 0\s*+\Z", re.MULTILINE)
BINARY_ROW = re.compile(r"^[01 \t]*+$", re.MULTILINE)


class Part(NamedTuple):
    line: int  # that it begins on
    text: str


def marked_parts(text: str) -> list[Part]:
    """The parts, if the format shows where each board begins. Otherwise none."""
    lines = text.split("\n")
    filled = [n for n, line in enumerate(lines) if line.strip()]
    if filled and lines[filled[0]].lstrip().startswith("[") and '"' in text:
        with suppress(PuzzleError):
            items = load_json(text)
            if len(items) > 1 and all(isinstance(item, dict) for item in items):
                return list(_items(text))
    requests = [n for n in filled if JSON_LINE.match(lines[n]) and '":' in lines[n]]
    if len(requests) > max(1, len(filled) / 2):
        return [Part(n + 1, lines[n]) for n in filled]
    if len(files := [n for n in filled if PZPRV3.match(lines[n])]) > 1:
        return _cut(lines, files)
    if len(links := _link_lines(text, lines)) > 1:
        return _cut(lines, [0, *(last + 1 for last in links[:-1])])
    sizes = [n for n, below in pairwise(filled) if _is_contest_size(lines[n], lines[below])]
    if sizes and not BINARY_ROW.match(lines[sizes[-1] + 1]) and END_OF_CONTEST.search(text):
        return _cut(lines[: filled[-1]], sizes)
    return _cut(lines, sizes) if len(sizes) > 1 and not lists_coordinates(text) else []


def separate_grids(text: str, *, expected: bool = False) -> list[Part]:
    """The grids that blank lines or titles plainly set apart, if there are several."""
    lines = text.split("\n")
    is_row = [looks_like_a_row(line.strip("[]{}(), ")) for line in lines]
    blocks = [list(run) for rows, run in groupby(range(len(lines)), is_row.__getitem__) if rows]
    marks = "".join(lines[n] for block in blocks for n in block).lower()
    frogs = sum(mark in FROGS for mark in re.sub("true|false|falso|verdadero", "0", marks))
    # Where water is not marked, a blank line may be a row of it.
    titled = any(lines[block[0] - 1].strip(" \t,;") for block in blocks[1:])
    parted = titled or frogs > 1 or not WATERS.isdisjoint(marks) or "fals" in marks
    whole = frogs == len(blocks) or all(len(block) > 1 for block in blocks)
    if len(blocks) > 1 and (expected or (parted and whole)):
        return _cut(lines, [0, *(block[-1] + 1 for block in blocks[:-1])])
    return []


def _items(text: str) -> Iterator[Part]:
    """The objects in a JSON list."""
    line, end = 1, 0
    while (start := text.find("{", end)) >= 0:
        line += text.count("\n", end, start)
        _, end = json.JSONDecoder().raw_decode(text, start)
        yield Part(line, text[start:end])
        line += text.count("\n", start, end)


def _link_lines(text: str, lines: list[str]) -> list[int]:
    """The last line of each link, and each line that is only some other address."""
    covered: set[int] = set()
    last, line, seen = [], 0, 0
    for start, end, _ in find_links(text):
        first = line + text.count("\n", seen, start)
        line, seen = first + text.count("\n", start, end), end
        covered.update(range(first, line + 1))
        last.append(line)
    others = [n for n, text in enumerate(lines) if n not in covered and WEB_ADDRESS.match(text)]
    return sorted({*last, *others}) if len(last) > 1 else []


def _is_contest_size(line: str, below: str) -> bool:
    return bool(SIZE.fullmatch(line)) and not (BINARY_ROW.match(line) and BINARY_ROW.match(below))


def _cut(lines: list[str], starts: list[int]) -> list[Part]:
    """The first part takes in whatever comes before it."""
    parts = []
    for start, end in pairwise([0, *starts[1:], len(lines)]):
        while start < end - 1 and not lines[start]:
            start += 1
        parts.append(Part(start + 1, "\n".join(lines[start:end])))
    return parts
