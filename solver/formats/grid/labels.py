"""Takes off the labels that count: a board's size, and the numbers of its rows and columns."""

import re
from string import ascii_lowercase

from .symbols import SYMBOLS, Line

SIZE = re.compile(r"\s*+([1-9]\d{0,5}+)\s++([1-9]\d{0,5}+)\s*+")
ROW_NUMBER = re.compile(r"""\s*+"?(\d{1,3})"?[:)]?(?: *+[,;|\t]| )""")
WORD = re.compile(r"[^\W\d_]{2}")
TOKEN = re.compile(r"[^\W\d_]{2,}|\d\.0+|[^\s,;|\"'\[\]]")  # a word, 1.0, or a character


def looks_like_a_row(text: str) -> bool:
    """Whether it is mostly symbols, however its cells are parted."""
    tokens = [token in SYMBOLS or {*token} <= SYMBOLS for token in TOKEN.findall(text.lower())]
    return 2 * sum(tokens) >= len(tokens) + bool(WORD.search(text)) > 0


def unlabel(lines: list[Line]) -> tuple[list[Line], tuple[int, int] | None]:
    """The lines without their labels, and the rows and columns if a line states them."""
    size, corner = None, False
    for index, line in enumerate(lines):  # as far as the first row
        below = [other.text for other in lines[index + 1 : index + 3]]
        if columns := _columns_counted(line.text, below):
            corner = len(re.split(r" *[,;|\t] *| +", below[0].strip(" "))) > columns
        elif (stated := SIZE.fullmatch(line.text)) and _is_size(line.text, below):
            size = int(stated[1]), int(stated[2])
        elif (tokens := TOKEN.findall(line.text.lower())) and SYMBOLS.issuperset(tokens):
            break
        else:
            continue
        lines = lines[:index] + lines[index + 1 :]
        break
    return _without_row_numbers(lines, corner), size


def _is_size(text: str, below: list[str]) -> bool:
    """`1 1` is a row, unless a single cell follows it."""
    return text.split() != ["1", "1"] or len(TOKEN.findall(" ".join(below))) == 1


def _columns_counted(text: str, below: list[str]) -> int:
    """How many, if it is 1 2 3 ..., 0 1 2 ... or A B C ..., perhaps after a word for the corner."""
    names = re.findall(r"[^\s,;|\"]++", text.lower())
    names = list(names[0]) if len(names) == 1 else names
    names = names[1:] if len(names) > 2 and names[0].isalpha() and names[0][1:] else names
    numbers = [label and label[1] for label in map(ROW_NUMBER.match, below)]
    if names in (["0"], ["0", "1"]):  # a row, unless the rows are numbered and longer
        counts = bool(below) and numbers == ["0", "1"][: len(below)]
        return len(names) * (counts and len(TOKEN.findall(below[0])) > len(names))
    if names == ["1", "2"] and not (below[1:] and looks_like_a_row(below[1])):  # a size
        return 0
    counted = [[str(n) for n in range(first, first + len(names))] for first in (0, 1)]
    counted += [[number[-1] for number in count] for count in counted]
    is_header = names in counted or names[:26] == [*ascii_lowercase[: len(names)]]
    return len(names) if is_header and names[1:] and below else 0


def _without_row_numbers(lines: list[Line], has_corner: bool) -> list[Line]:
    """0, 1, 2 ... or 1, 2, 3 ... Up to 1 they could be cells, so then something else must tell."""
    numbers, bare = list[int](), {}
    for index, line in enumerate(lines):
        if label := ROW_NUMBER.match(line.text):
            rest, number = line.text[label.end() :], int(label[1])
            is_due = number == numbers[-1] + 1 if numbers else has_corner and number < 2
            if is_due or not WORD.search(rest) or looks_like_a_row(rest):
                numbers.append(number)
                bare[index] = line._replace(text=rest, margin=line.margin + label.end())
    if numbers not in ([*range(first, first + len(numbers))] for first in (0, 1)):
        return lines
    no_digits = numbers[1:] and not any({"0", "1"} & {*line.text} for line in bare.values())
    if 2 in numbers or has_corner or no_digits:
        return [bare.get(index, line) for index, line in enumerate(lines)]
    return lines
