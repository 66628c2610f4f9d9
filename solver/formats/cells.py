"""Splits one line of typed or pasted text into cells, and knows what each symbol means."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..puzzle import Direction

STONES = {"#", "o", "x", "*", "1", "●", "true", "verdadero"}
WATERS = {".", "-", "_", "~", "0", "·", "false", "falso"}
FROGS: dict[str, Direction | None] = {"f": None, "🐸": None} | {
    symbol: way
    for way, symbols in zip(Direction, ("^u↑⬆", ">r→➡", "vd↓⬇", "<l←⬅"), strict=True)
    for symbol in symbols
}
SYMBOLS = STONES | WATERS | FROGS.keys()
WRAPPING = re.compile(r"[\"'“”‘’`\[\](){}]")
DECIMAL = re.compile(r"([01])(?:[.,]0+|(?:[.,]0+)?[eE]\+00)")  # 0 and 1 from spreadsheets, NumPy


class Token(NamedTuple):
    column: int  # in the line, from 1
    text: str  # empty for an empty cell

    @property
    def symbol(self) -> str:
        return self.text.lower()


@dataclass
class Line:
    number: int
    text: str  # with quotes and brackets blanked out
    tokens: list[Token]
    delimited: bool = False  # by commas, semicolons or tabs, so a cell can be empty

    @property
    def marks(self) -> list[str]:
        return [token.symbol for token in self.tokens if token.text]

    @property
    def alphabet(self) -> set[str]:
        return set(self.by_character().marks if self.fault else self.marks)

    @property
    def fault(self) -> Token | None:
        """The first cell that is no board symbol."""
        return next((t for t in self.tokens if t.text and t.symbol not in SYMBOLS), None)

    def by_character(self) -> "Line":
        """The same line with every character for a cell, and a space for an empty one."""
        tokens = [Token(column, char.strip()) for column, char in enumerate(self.text, 1)]
        return Line(self.number, self.text, tokens)


def split_line(number: int, text: str) -> Line:
    # A row of a program's matrix ends in a bracket, then punctuation that sets no cell apart.
    if (stem := text.rstrip(",; ")).endswith(("]", ")", "}")):
        text = stem
    text = WRAPPING.sub(" ", text)
    if delimiter := next((char for char in ";,\t" if char in text), None):
        tokens, column = [], 1
        for part in text.split(delimiter):
            tokens.append(_token(column + len(part) - len(part.lstrip()), part.strip()))
            column += len(part) + 1
        line = Line(number, text, tokens, delimited=True)
        if len(line.marks) != 1 or not line.fault:
            return line
        text = text.replace(delimiter, " ")  # the whole row is in one cell
    line = Line(number, text, [_token(w.start() + 1, w[0]) for w in re.finditer(r"\S+", text)])
    unspaced = len(line.tokens) == 1 and line.tokens[0].symbol not in SYMBOLS
    if unspaced or DECIMAL.fullmatch(text.strip()):
        line.tokens = [token for token in line.by_character().tokens if token.text]
    return line


def _token(column: int, text: str) -> Token:
    decimal = DECIMAL.fullmatch(text)
    return Token(column, decimal[1] if decimal else text)
