"""New games, for one person or for a crowd."""

from collections import deque
from random import choice, randrange
from time import monotonic

from ...solver import Direction, Puzzle, generate_game
from ..serving.queue import in_turn

LONG_WAIT = 2  # seconds
_recent: deque[list[Puzzle]] = deque(maxlen=8)  # only the queue's one thread touches it


def new_game() -> list[Puzzle]:
    """Whoever has waited long gets levels out of the latest games, turned, so a queue drains."""
    asked = monotonic()

    def deal() -> list[Puzzle]:
        if _recent and monotonic() - asked > LONG_WAIT:
            return [_turned(choice(levels), randrange(4)) for levels in zip(*_recent, strict=True)]
        _recent.append(generate_game())
        return _recent[-1]

    return in_turn("making", deal)


def _turned(level: Puzzle, quarters: int) -> Puzzle:
    """Clockwise."""
    for _ in range(quarters):
        assert level.start and level.facing
        (row, col), facing = level.start, [*Direction][[*Direction].index(level.facing) - 3]
        rows = ["".join(reversed(column)) for column in zip(*level.rows, strict=True)]
        level = Puzzle(rows, (col, level.height - 1 - row), facing)
    return level
