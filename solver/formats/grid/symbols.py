"""What each symbol in a typed board means, and a line of them. Letters are in lower case."""

from collections.abc import Sequence
from typing import NamedTuple

from ...puzzle import Direction

CROSSINGS = set("+┼├┤┬┴┌┐└┘")  # the empty points of a Go board
STONES = {*"#ox*1●○◯〇◎•⬤■⚫⚪⬛⭕🪨🟤🟠🟡🔴🟫", "true", "verdadero"}
WATERS = {*".-_~0·・□⬜🟦🌊💧", "false", "falso"} | CROSSINGS
FROGS: dict[str, Direction | None] = {"f": None, "🐸": None} | {
    symbol: way
    for way, symbols in zip(Direction, ("^u↑⬆", ">r→➡", "vd↓⬇", "<l←⬅"), strict=True)
    for symbol in symbols
}
SYMBOLS = STONES | WATERS | FROGS.keys()


class Line(NamedTuple):
    """A line of the text, or a row out of one."""

    number: int
    text: str
    margin: int = 0  # characters before it: it has one if it was wrapped or labelled
    is_quoted: bool = False  # or framed, so that every space in it counts
    cells: Sequence[str] = ()  # an empty cell, or a space, is ""

    @property
    def marks(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def place(self, cell: int) -> tuple[int, str]:
        """The column where a cell is, from 1, and what was typed there."""
        start = end = 0
        for mark in self.cells[: cell + 1]:
            start = max(self.text.lower().find(mark.lower(), end), 0)
            end = start + len(mark)
        return self.margin + start + 1, self.text[start:end]
