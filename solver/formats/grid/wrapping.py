"""Stage 1: takes off what a program, a table or a chat put around the rows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE
from ..patterns import pattern
from .cells import Line, split_cells

MAX_LINES = 1000  # that are not empty
MAX_ROW = 2000  # characters; 64 of the wordiest cells have half as many
CLOSERS = {"[": "]", "{": "}", "(": ")"}

FENCE = pattern(r"^[ \t]*+```\w*+[ \t]*+$", takes="```text", leaves="`.##`")
LONG_STRING = pattern(
    r"""(?s)^[\w .:=]*+(\"{3}|'{3}|(?<== )`)\\?(.{0,99999}?)\1;?$""",
    takes='board = """\n.#\n"""',
    leaves='"x",""""',
)
TAG = pattern(
    r"</\w++>|<(?![oxfuvrdl]++>)[a-z]{2,}+(?: \w++=[^<>\n]*+)?/?>",
    takes='<stage n="7">',
    leaves="<xx>",
)
XML_BRACKET = pattern(r"<!\[CDATA\[|\]\]>|<!--", takes="]]>", leaves=".#>")
OPENING = pattern(
    r"""[\[{(]\s*+(?:(?P<nested>[\[{(])\s*+[\w"'.]|"[^"\n]{2,}+"|'[^'\n]{2,}+')""",
    takes="pond = [[0, 1],",
    leaves="Level 3 (hard)",
)
COMMENTED_OUT = pattern(r"^[ \t]*+(//|#(?= ?\w++ ?=| *+[\[{(]))", takes="// m = {", leaves="#.#")
BRACKETED_ROW = pattern(
    r"^\s*+[\[{(]++([^\[\]{}()]*+)[\]})]++[\s,;]*+$", takes="[0, 1],", leaves="[0, 1"
)
QUOTED_ROW = pattern(
    r"""^\s*+(?:\w++ *+\+?= *+)?["'“‘`]([^"'“”‘’`]*?)(?:\\n)?["'”’`](?: *+[,;+\\])? *+$""",
    takes='"x x ",',
    leaves='"x","x"',
)
PIPED_ROW = pattern(r"^\s*+\|(.*)\|\s*+$", takes="| x | . |", leaves="| x | .")
TABLE_RULE = pattern(r"^(?=.*(?:--|:-|-:))[\s|+:=-]++$", takes="|---|:-:|", leaves="| - | - |")
PROGRAM_PARTS = re.compile(
    r"""(?P<string>"[^"\n]*+"|'[^'\n]*+')|(?P<comment>(?://|\#(?= *+[\w\[{("']{2})|\# )[^\n]*+)"""
    r"""|(?P<open>[\[{(])|(?P<other>[^\s,;"'\[\]{}()/\#]++|[^\s,;])"""
)


def unwrap(text: str) -> tuple[list[Line], list[Line]]:
    """The lines that are not empty, and apart from them any comments among a program's rows."""
    text = TAG.sub("", XML_BRACKET.sub("", FENCE.sub("", text)))
    text = LONG_STRING.sub(r"\2", text, count=1)
    if len(re.findall("[^\n]++", text)) > MAX_LINES:
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    if opening := OPENING.search(text):
        lines, comments = _program(text, opening)
    else:
        lines, comments = _plain(_uncommented(text), 1), []
    return split_cells([_bounded(line) for line in lines]), comments


def _bounded(line: Line) -> Line:
    """A very long line can only be prose, and its beginning is enough to quote."""
    if len(line.text.rstrip()) <= MAX_ROW:
        return replace(line, text=line.text[:MAX_ROW])
    if not (start := replace(line, text=line.text[:MAX_ROW])).words:
        raise PuzzleError("text_too_long", limit=MAX_SIDE)
    return start


def _uncommented(text: str) -> str:
    if all(line.lstrip().startswith("//") for line in text.split("\n") if line.strip()):
        return re.sub(r"(?m)^[ \t]*+// ?", "", text)
    return text


def _plain(text: str, first: int) -> list[Line]:
    """Each line, out of its own quotes, brackets or bars."""
    lines = [Line(n, line) for n, line in enumerate(text.split("\n"), first) if line]
    opens = len(lines) > 2 and lines[0].text.rstrip().endswith(("[", "{", "("))
    if opens and lines[-1].text.strip(" ,;") in ("]", "}", ")"):  # one long list
        lines = lines[1:-1]
    if sum(bool(PIPED_ROW.match(line.text)) for line in lines) > 1:
        lines = _without_table_rules(lines)
    return [_inside(line) for line in lines]


def _inside(line: Line) -> Line:
    for wrapping in QUOTED_ROW, BRACKETED_ROW, PIPED_ROW:
        if found := wrapping.match(line.text):
            return Line(line.number, found[1], found.start(1), wrapping is not BRACKETED_ROW)
    return line


def _without_table_rules(lines: list[Line]) -> list[Line]:
    """Markdown insists on a header, so one with nothing in it goes with its rule."""
    kept: list[Line] = []
    for line in lines:
        if not TABLE_RULE.match(line.text):
            kept.append(line)
        elif len(kept) == 1 and not kept[0].text.strip("| "):
            kept.clear()
    return kept


def _program(text: str, opening: re.Match[str]) -> tuple[list[Line], list[Line]]:
    """A matrix, or a list of strings: its rows, between the plain lines before and after it."""
    start = opening.start()
    head = text.rfind("\n", 0, start) + 1  # from here to `start` is the likes of `var board =`
    if comment := COMMENTED_OUT.match(text, head):
        marker = re.compile(rf"(?m)^([ \t]*+){re.escape(comment[1])}")
        text = text[:head] + marker.sub(lambda found: " " * len(found[0]), text[head:])
    lines, comments = _plain(text[:head], 1), []
    number, seen, end = 1, 0, len(text)
    for kind, begin, end in _program_parts(text, start, nested=bool(opening["nested"])):
        number, seen = number + text.count("\n", seen, begin), begin
        margin = begin - max(0, text.rfind("\n", max(0, begin - 999), begin) + 1)
        part = Line(number, text[begin:end].replace("\n", " "), margin, kind == "string")
        if kind == "comment":
            comments.append(part)
        elif kind != "end":
            lines.append(replace(part, text=part.text.removesuffix("\\n")))
        if len(lines) > MAX_LINES:
            raise PuzzleError("text_too_long", limit=MAX_SIDE)
    rest = re.sub(r"\A[ \t,;)]*+", "", text[end:].lstrip("]})\"'"))
    return lines + _plain(rest, number), comments


def _program_parts(text: str, start: int, *, nested: bool) -> Iterator[tuple[str, int, int]]:
    """The kind and the span of each row or comment, of anything else between them, and the end."""
    awaited: list[str] = []  # closing brackets
    row = None  # where the present one begins
    for part in PROGRAM_PARTS.finditer(text, start):
        kind = str(part.lastgroup)
        if kind == "open" and not row:
            row = part.end() if nested and awaited else None
            awaited.append(CLOSERS[part[0]])
        elif part[0] == awaited[-1]:
            if row:
                yield "row", row, row + len(text[row : part.start()].rstrip(", \t\n"))
            row = None
            awaited.pop()
            if not awaited:
                yield "end", *part.span()
                return
        elif not row:
            quote = kind == "string"
            yield kind, part.start() + quote, part.end() - quote
    if row:  # the text was cut short
        yield "row", row, len(text.rstrip())
