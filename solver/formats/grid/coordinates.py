"""Recognises a list of coordinates, which is refused by name."""

import re

PAIR = re.compile(
    r"""
      [(\[{] [ ]*+ \d++ [ ]*+ [,; ] [ ]*+ \d++ [ ]*+ [)\]}]           # in brackets: (3, 4)
    | ^[ ]*+ \d++ [ ]*+ (?:[,;\t][ ]*+)? (?<!\d)\d++ [ ,;]*+$         # alone on a line: 3,4
    """,
    re.VERBOSE | re.MULTILINE,
)
NOT_IN_A_ROW = re.compile(r"[2-9(]")
PART_OF_A_ROW = re.compile(
    r"""
      [\#.01]{2}            # two marks that touch
    | [.\#ox][ ][.\#ox]     # two marks a space apart
    | \d\D++\d\D++\d        # three numbers
    """,
    re.VERBOSE,
)


def lists_coordinates(text: str) -> bool:
    r"""Tell whether a text is pairs of numbers, not all of which could be rows, and little else.

    >>> lists_coordinates("x,y\n3,4\n3,5"), lists_coordinates("0,1\n1,1")
    (True, False)
    """
    pairs = PAIR.findall(text)
    if not any(NOT_IN_A_ROW.search(pair) for pair in pairs[1:]):  # the first may be a size
        return False
    other_lines = [line for line in PAIR.sub("", text).split("\n") if line.strip(" ,;[](){}")]
    return 2 * len(other_lines) <= len(pairs) and not any(map(PART_OF_A_ROW.search, other_lines))
