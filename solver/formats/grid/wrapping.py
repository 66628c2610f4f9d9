"""Takes rows out of what holds them: markup, a frame or table, or a program's lists and strings."""

import re

from .lines import TextLine

FENCE = re.compile(r"(?m)^[ \t]*+```\w*+[ \t]*+$")
TAG = re.compile(
    r"""
      </\w++>
    | < (?![oxfuvrdl]++>)                           # <xx> is a row, not a tag
      [a-z]{2,}+ (?:[ ]\w++=[^<>\n]*+)? /?>         # the name and any attributes
    | <!\[CDATA\[ | \]\]> | <!--
    """,
    re.VERBOSE,
)
LONG_STRING_QUOTE = re.compile(
    r"""
      ^[\w .:=]*+ (?: "{3} | '{3} | (?<==[ ])` )    # opening, perhaps after `board = `
      \\? (?![",;])                                 # CSV doubles its quotes: that is no string
    | (?: (?<![,;"])"{3} | '{3} | ^` ) ;?$          # closing
    """,
    re.VERBOSE | re.MULTILINE,
)

FRAMED = re.compile(r"\s*+\|(.*)\|\s*+")
TABLE_RULE = re.compile(
    r"""
    (?=.*[|+])              # has a column's edge
    (?=.*(?:--|:-|-:))      # and a stretch of rule,
    [\s|+:=-]++             # and nothing else
    """,
    re.VERBOSE,
)

COMMENT = r"""
    (?P<comment>
        (?<!:)//.*                      # but not the // of a web address
      | (?<!\S)\#[ ]+[\w\[{("'].*       # a hash, a space, and then a word or code
    )
"""
LIST_OR_COMMENT = re.compile(
    r"""
    [\[{(] (?P<row>[^\[\]{}()]*+) [\]})]    # the innermost brackets
    |"""
    + COMMENT,
    re.VERBOSE,
)
STRING_OR_COMMENT = re.compile(
    r"""
    (?<!\w) (?: (?P<quote>["'`]) | [“‘] )   # an opening quote, not an apostrophe
    (?P<row>[^"'`“‘”’\n]{2,}?)              # one character alone would be a cell
    (?:\\n)?
    (?: (?P=quote) | [”’] )
    |"""
    + COMMENT,
    re.VERBOSE,
)
ROW_OPENING = re.compile(
    r"""
      (?:^|[\[{(]) [\s,;+]*+ .\Z    # first in a line or list, or straight after the last row
    | =[ ]*+["'`]\Z                 # a string that is assigned
    """,
    re.VERBOSE,
)
MAX_OPENING_CHARACTERS = 99  # how far to look back from a row, which keeps long lines quick
ONLY_SYNTAX = re.compile(
    r"""
      [\s\[\]{}(),;+\\]*+     # punctuation
    | .*[\[{(=][ ]*+          # a declaration, such as `var board = [`
    """,
    re.VERBOSE,
)


def strip_markup(text: str) -> str:
    r"""Remove code fences, tags and the quotes of a multi-line string. Every line end stays.

    >>> strip_markup("<pre>.##\n>#.</pre>")
    '.##\n>#.'
    """
    for markup in FENCE, TAG, LONG_STRING_QUOTE:
        text = markup.sub("", text)
    return text


def plain_lines(text: str) -> list[TextLine]:
    r"""Return the lines that are not empty, without frames, table rules or an empty table header.

    >>> [line.text for line in plain_lines("| | |\n|--|--|\n|x| |\n|x|x|")]
    ['x| ', 'x|x']
    """
    lines = [TextLine(number, line) for number, line in enumerate(text.split("\n"), 1) if line]
    is_table = len([line for line in lines if FRAMED.fullmatch(line.text)]) > 1
    kept: list[TextLine] = []
    for line in lines:
        if not (is_table and TABLE_RULE.fullmatch(line.text)):
            kept.append(_without_frame(line))
        elif len(kept) == 1 and not kept[0].text.strip("| "):
            kept.clear()
    return kept


def _without_frame(line: TextLine) -> TextLine:
    framed = FRAMED.fullmatch(line.text)
    if not framed:
        return line
    return TextLine(line.number, framed[1], offset=framed.start(1), is_quoted=True)


def program_lines(text: str, pattern: re.Pattern[str]) -> tuple[list[TextLine], list[TextLine]]:
    r"""Return a program's rows with the prose round them, and apart from those its comments.

    `pattern` is LIST_OR_COMMENT or STRING_OR_COMMENT. Both lists are empty if it is no program.

    >>> lines, comments = program_lines("m = [[0,1], // top\n[1,1]];\nThanks", LIST_OR_COMMENT)
    >>> [line.text for line in lines], comments[0].text
    (['0,1', '1,1', 'Thanks'], '// top')
    """
    lines: list[TextLine] = []
    comments: list[TextLine] = []
    is_quoted = pattern is STRING_OR_COMMENT
    done, number = 0, 1  # how far the text has been read, and the line that this is on
    for found in pattern.finditer(text):
        line_start = text.rfind("\n", 0, found.start()) + 1
        if not (found["comment"] or _opens_a_row(text, found.start(), max(done, line_start))):
            continue
        lines += _prose(text[done : found.start()], number)
        number += text.count("\n", done, found.start())
        if found["comment"]:
            comments.append(TextLine(number, found[0]))
        else:
            row = found["row"].replace("\n", " ")
            lines.append(TextLine(number, row, found.start("row") - line_start, is_quoted))
        done = found.end()
        number += found[0].count("\n")
    if not lines:
        return [], []
    return lines + _prose(text[done:], number), comments


def _opens_a_row(text: str, index: int, earliest: int) -> bool:
    """Tell whether the bracket or quote at `index` opens a row, judging from `earliest` on.

    >>> _opens_a_row('b = ["..#"]', 5, 0), _opens_a_row("Stage (1)", 6, 0)
    (True, False)
    """
    start = max(earliest, index - MAX_OPENING_CHARACTERS)
    return bool(ROW_OPENING.search(text[start : index + 1]))


def _prose(text: str, first_number: int) -> list[TextLine]:
    """Return the lines that hold more than a program's syntax."""
    lines = enumerate(text.split("\n"), first_number)
    return [TextLine(number, line) for number, line in lines if not ONLY_SYNTAX.fullmatch(line)]
