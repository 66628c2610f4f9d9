"""Takes off the labels: a board's size, and the numbers or letters of its rows and columns."""

import re
from string import ascii_lowercase

from .lines import TextLine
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


def strip_labels(lines: list[TextLine]) -> tuple[list[TextLine], tuple[int, int] | None]:
    r"""Return the lines without their labels, and the height and width if a line states them.

    >>> lines, size = strip_labels(lines_of("  A B\n1 . #\n2 # #"))
    >>> [line.text for line in lines], size
    (['. #', '# #'], None)
    """
    for index, line in enumerate(lines):
        below = [other.text for other in lines[index + 1 : index + 3]]
        columns = _columns_in_header(line.text, below)
        size = None if columns else _stated_size(line.text, below)
        if columns or size:
            first_row = ANY_SEPARATOR.split(below[0].strip(" ")) if columns else []
            others = lines[:index] + lines[index + 1 :]
            return _strip_row_numbers(others, expected=len(first_row) > columns), size
        tokens = tokens_in(line.text)
        if tokens and SYMBOLS.issuperset(tokens):
            break  # the first row: a header would have come before it
    return _strip_row_numbers(lines, expected=False), None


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
