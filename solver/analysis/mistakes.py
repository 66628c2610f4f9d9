"""Where a player's route went wrong, and a line that shows why."""

from collections.abc import Callable
from dataclasses import dataclass

from ..messages import ENDINGS, MISTAKES
from ..puzzle import Puzzle, Route, heading
from ..result import Line
from ..search import Clock
from .refutations import OutOfTimeError, complete_route, refute


@dataclass(frozen=True)
class Mistake:
    """The first start or jump of a route after which the puzzle cannot be finished."""

    route: Route  # up to the stone that was wrongly chosen
    line: Line  # the longest way to play on that was found
    outlook: str | None  # the key in `MISTAKES` for the ways on, or None if it is lost at once

    @property
    def jump_number(self) -> int:
        """Which jump was wrong, from 1. It is 0 if the start was."""
        return len(self.route) - 1

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """Say which choice was wrong, how many ways lead on from it, and how `line` ends."""
        choice = heading(self.route[-2], self.route[-1]) if self.jump_number else "start"
        parts = [MISTAKES[str(choice)]]
        if self.outlook:
            parts.append(MISTAKES[self.outlook])
        parts.append(ENDINGS[self.line.code])
        text = " ".join(translate(part) for part in parts)
        return text.format(number=self.jump_number)


def find_mistake(puzzle: Puzzle, lost: Route, clock: Clock) -> Mistake | None:
    """Return the mistake in a legal route that cannot be finished.

    Returns None if the puzzle has no solution at all. Raises OutOfTimeError.
    """
    wrong = _shortest_lost_prefix(puzzle, lost, clock)
    if not wrong:
        return None
    lines, is_complete = refute(puzzle, [wrong], clock)
    if not lines:
        raise OutOfTimeError
    longest = max(lines, key=lambda line: len(line.route))
    if longest.route == wrong:
        outlook = None
    elif is_complete and len(lines) == 1:
        outlook = "one_way"
    elif is_complete and len(lines) == 2:
        outlook = "two_ways"
    else:
        outlook = "many_ways"
    return Mistake(wrong, longest, outlook)


def _shortest_lost_prefix(puzzle: Puzzle, lost: Route, clock: Clock) -> Route:
    """Return the shortest beginning of a lost route that is lost too, by binary search."""
    winning_length = -1
    losing_length = len(lost)
    while losing_length - winning_length > 1:
        middle = (winning_length + losing_length) // 2
        if complete_route(puzzle, lost[:middle], clock):
            winning_length = middle
        else:
            losing_length = middle
    return lost[:losing_length]
