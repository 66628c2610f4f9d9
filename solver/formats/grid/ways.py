"""Every way that people write the cells of a board: what holds a row, and what parts its cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from .labels import unlabel
from .symbols import SYMBOLS, Line

DELIMITERS = "|", ";", ",", "\t"
SPACES, CHARACTERS = " ", ""  # the two other ways to part cells

# What holds one row: a line's bars, or in a program a list or a string. In `["..#", "#.."]`, a
# string counts because it opens a line, a list or an assignment, or follows one that does.
FRAMED = re.compile(r"\s*+\|(.*)\|\s*+")
LIST = r"[\[{(](?P<row>[^\[\]{}()]*+)[\]})]"
STRING = (
    r"""(?<!\w)(?:(?P<quote>["'`])|[“‘])(?P<row>[^"'`“‘”’\n]{2,}?)(?:\\n)?(?:(?P=quote)|[”’])"""
)
LEAD = re.compile(r"(?:^|[\[{(])[\s,;+]*+.\Z|= *+[\"'`]\Z")
COMMENT = r"(?P<comment>(?<!:)//.*|(?<!\S)# +[\w\[{(\"'].*)"
SYNTAX = re.compile(r"[\s\[\]{}(),;+\\]*+|.*[\[{(=] *+")  # what is left of a program without rows
TABLE_RULE = re.compile(r"(?=.*[|+])(?=.*(?:--|:-|-:))[\s|+:=-]++")
NUMERAL = re.compile(r"^([01])(?:[.,]0*+|(?:[.,]0++)?[eE]\+00)$")  # 1.0, or 1.00E+00
QUOTED = re.compile(r"""^["'“‘`](.*)["'”’`]$""")


class Way(NamedTuple):
    lines: list[Line]
    between: str  # what parts the cells
    size: tuple[int, int] | None  # as the contest format states it
    comments: list[Line]


def ways(text: str) -> Iterator[Way]:
    """The plainest first, since that wins a tie."""
    found = [(_lines(text), list[Line]()), _pieces(text, LIST), _pieces(text, STRING)]
    for lines, comments in found:
        lines, size = unlabel(lines)
        used = [mark for mark in DELIMITERS if any(mark in line.text for line in lines)]
        for between in *used, SPACES, CHARACTERS:
            yield Way([_split(line, between) for line in lines], between, size, comments)


def _lines(text: str) -> list[Line]:
    """Each line, out of its frame. A table's rules go, and so does its header if that is empty."""
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1) if line]
    is_table = sum(bool(FRAMED.fullmatch(line.text)) for line in lines) > 1
    kept: list[Line] = []
    for line in lines:
        if is_table and TABLE_RULE.fullmatch(line.text):
            kept = kept[:-1] if len(kept) == 1 and not kept[0].text.strip("| ") else kept
        elif framed := FRAMED.fullmatch(line.text):
            kept.append(Line(line.number, framed[1], framed.start(1), True))
        else:
            kept.append(line)
    return kept


def _pieces(text: str, piece: str) -> tuple[list[Line], list[Line]]:
    """A program's rows and whatever else is no mere syntax, and apart from them its comments."""
    lines, comments, end, number = list[Line](), list[Line](), 0, 1
    for found in re.finditer(f"{piece}|{COMMENT}", text):
        start = found.start()
        head = text.rfind("\n", 0, start) + 1
        if found["comment"] or LEAD.search(text[max(end, head, start - 99) : start + 1]):
            lines += _prose(text[end:start], number)
            number += text.count("\n", end, start)
            if found["comment"]:
                comments.append(Line(number, found[0]))
            else:
                row = found["row"].replace("\n", " ")
                lines.append(Line(number, row, found.start("row") - head, piece == STRING))
            end, number = found.end(), number + found[0].count("\n")
    return (lines + _prose(text[end:], number), comments) if lines else ([], [])


def _prose(text: str, first: int) -> list[Line]:
    lines = enumerate(text.split("\n"), first)
    return [Line(number, line) for number, line in lines if not SYNTAX.fullmatch(line)]


def _split(line: Line, between: str) -> Line:
    if between == SPACES:
        cells = line.text.split()
    elif between and (between in line.text or not SYMBOLS.issuperset(line.text.strip().lower())):
        quote = None if line.text.count('"') % 2 else '"'  # an odd one is a stray
        [cells] = csv.reader([line.text], delimiter=between, skipinitialspace=True, quotechar=quote)
    else:  # whole rows may sit in the first column of a spreadsheet
        text = re.sub(r"(?<=\S)\t", ",", line.text.strip() if between else line.text)
        text = text if line.is_quoted else text.rstrip(",;\t")
        return line._replace(cells=[char.strip() for char in text.lower()])
    bare = (QUOTED.sub(r"\1", cell.strip()).strip().lower() for cell in cells)
    return line._replace(cells=[NUMERAL.sub(r"\1", cell) for cell in bare])
