"""Takes off the labels: a board's size, and the numbers or letters of its rows and columns."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from .lines import RULE, TextLine
from .symbols import SYMBOLS

SIZE = re.compile(r"\s*+([1-9]\d{0,5}+)\s++([1-9]\d{0,5}+)\s*+")
ROW_NUMBER = re.compile(
    r"""
    \s*+ "?(\d{1,3})"? [:)]?      # 1, "1", 1: or 1)
    (?: [ ]*+[,;|\t] | [ ] )      # and the separator after it
    """,
    re.VERBOSE,
)
WORD = re.compile(r"[^\W\d_]{2}")
TOKEN = re.compile(
    r"""
      [^\W\d_]{2,}          # a word
    | \d\.0+                # 1.0
    | [^\s,;|"'\[\]]        # any other character that is no separator, quote or bracket
    """,
    re.VERBOSE,
)
COLUMN_NAME = re.compile(r'[^\s,;|"]++')
ANY_SEPARATOR = re.compile(r" *[,;|\t] *| +")


class Unlabelled(NamedTuple):
    """A text without its labels."""

    lines: list[TextLine]  # that may be rows
    stated_size: tuple[int, int] | None  # height and width
    titles: list[TextLine]  # whatever stands above the names of the columns


def tokens_in(text: str) -> list[str]:
    """Split a line roughly into cells, when its separator is not known.

    >>> tokens_in('[TRUE, "#."]')
    ['true', '#', '.']
    """
    return TOKEN.findall(text.lower())


def looks_like_a_row(text: str) -> bool:
    """Tell whether at least half of a line is symbols, or more than half if it has a word.

    >>> looks_like_a_row("# ?"), looks_like_a_row("Level 1")
    (True, False)
    """
    tokens = tokens_in(text)
    symbols = [token for token in tokens if token in SYMBOLS or SYMBOLS.issuperset(token)]
    if WORD.search(text):
        return 2 * len(symbols) > len(tokens)
    return 2 * len(symbols) >= len(tokens) > 0


def strip_labels(lines: list[TextLine]) -> Unlabelled:
    r"""Take off the size or the header, and the row numbers.

    A line of symbols may be a title or the first row. Below one that is no rule, a header is
    believed only if the rows under it are numbered.

    >>> lines, size, titles = strip_labels(lines_of("#1\n  A B\n1 . #\n2 # #"))
    >>> [line.text for line in lines], size, titles[0].text
    (['. #', '# #'], None, '#1')
    """
    may_be_in_board = False
    for index, line in enumerate(lines):
        below = [other.text for other in lines[index + 1 : index + 3]]
        columns = _columns_in_header(line.text, below)
        if columns:
            has_room_for_numbers = len(ANY_SEPARATOR.split(below[0].strip(" "))) > columns
            is_numbered = _opens_numbered_rows(below[0], columns)
            if is_numbered or not may_be_in_board:
                rows = _strip_row_numbers(lines[index + 1 :], expected=has_room_for_numbers)
                return Unlabelled(rows, None, lines[:index])
        size = _stated_size(line.text, below)
        if size and not may_be_in_board:
            others = lines[:index] + lines[index + 1 :]
            return Unlabelled(_strip_row_numbers(others, expected=False), size, [])
        tokens = tokens_in(line.text)
        if tokens and SYMBOLS.issuperset(tokens) and not RULE.fullmatch(line.text):
            may_be_in_board = True
    return Unlabelled(_strip_row_numbers(lines, expected=False), None, [])


def _opens_numbered_rows(text: str, columns: int) -> bool:
    """Tell whether a line has a row number, and is more than a row of `columns` digits.

    >>> _opens_numbered_rows("1 0 1", 2), _opens_numbered_rows("1 0 1", 3)
    (True, False)
    """
    tokens = tokens_in(text)
    is_plain_row = len(tokens) == columns and all(map(str.isdigit, tokens))
    return bool(ROW_NUMBER.match(text)) and not is_plain_row


def _stated_size(text: str, below: list[str]) -> tuple[int, int] | None:
    """Return the height and width on a line, if any. `1 1` is a row unless one cell follows it.

    >>> _stated_size("2 3", [".oo", "Ro."]), _stated_size("1 1", ["0 1"])
    ((2, 3), None)
    """
    found = SIZE.fullmatch(text)
    if not found:
        return None
    size = int(found[1]), int(found[2])
    if size == (1, 1) and len(tokens_in(" ".join(below))) != 1:
        return None
    return size


def _columns_in_header(text: str, below: list[str]) -> int:
    """Return how many columns a header names, or 0 if the line is no header.

    `below` is the next two lines. `1 2` above a single row is that board's size.

    >>> _columns_in_header("row,A,B", ["1,x,", "2,x,x"]), _columns_in_header("1 2", ["oo"])
    (2, 0)
    """
    if not below:
        return 0
    names = _column_names(text)
    if names in (["0"], ["0", "1"]):
        is_header = _are_indexed_rows(below, len(names))
    elif names == ["1", "2"]:
        is_header = len(below) > 1 and looks_like_a_row(below[1])
    else:
        is_header = len(names) > 1 and _counts_up(names)
    return len(names) if is_header else 0


def _column_names(text: str) -> list[str]:
    """Split a header into names, without a word that heads the row numbers.

    >>> _column_names("row,A,B"), _column_names("123")
    (['a', 'b'], ['1', '2', '3'])
    """
    names = COLUMN_NAME.findall(text.lower())
    if len(names) == 1:
        return list(names[0])
    if len(names) > 2 and names[0].isalpha() and len(names[0]) > 1:
        return names[1:]
    return names


def _are_indexed_rows(rows: list[str], columns: int) -> bool:
    """Tell whether rows are numbered from 0 and longer than `columns`. Then `0 1` is their header.

    >>> _are_indexed_rows(["0 1 0", "1 1 1"], 2), _are_indexed_rows(["0 1", "1 1"], 2)
    (True, False)
    """
    for expected, row in enumerate(rows):
        label = ROW_NUMBER.match(row)
        if not label or label[1] != str(expected):
            return False
    return len(tokens_in(rows[0])) > columns


def _counts_up(names: list[str]) -> bool:
    """Tell whether names run a, b, c, or count from 0 or 1, perhaps by their last digit only.

    >>> _counts_up(list("12345678901")), _counts_up(list("011"))
    (True, False)
    """
    for first in 0, 1:
        numbers = [str(first + index) for index in range(len(names))]
        if names in (numbers, [number[-1] for number in numbers]):
            return True
    return names[: len(ascii_lowercase)] == list(ascii_lowercase[: len(names)])


def _strip_row_numbers(lines: list[TextLine], expected: bool) -> list[TextLine]:
    r"""Remove row numbers that count from 0 or 1. `expected` means a header has room for them.

    0 and 1 are symbols too. They are numbers if a 2 follows, or if the rows have no other digits.

    >>> [line.text for line in _strip_row_numbers(lines_of("0;x;\n1;x;x"), expected=False)]
    ['x;', 'x;x']
    >>> [line.text for line in _strip_row_numbers(lines_of("0;1\n1;1"), expected=False)]
    ['0;1', '1;1']
    """
    numbers: list[int] = []
    stripped: dict[int, TextLine] = {}
    for index, line in enumerate(lines):
        label = ROW_NUMBER.match(line.text)
        if not label:
            continue
        number, rest = int(label[1]), line.text[label.end() :]
        is_next = (number == numbers[-1] + 1) if numbers else (expected and number <= 1)
        is_prose = WORD.search(rest) and not looks_like_a_row(rest)  # such as "14 stones"
        if is_next or not is_prose:
            numbers.append(number)
            stripped[index] = line._replace(text=rest, offset=line.offset + label.end())

    count = len(numbers)
    if numbers not in (list(range(count)), list(range(1, count + 1))):
        return lines
    has_digit_cells = any(re.search("[01]", line.text) for line in stripped.values())
    if expected or 2 in numbers or (count > 1 and not has_digit_cells):
        return [stripped.get(index, line) for index, line in enumerate(lines)]
    return lines
