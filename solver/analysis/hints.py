"""What to tell a player at one choice: why each of the others loses, or where it all went wrong."""

from collections.abc import Callable
from dataclasses import dataclass

from ..messages import ENDINGS, HINTS
from ..puzzle import Puzzle, Route, heading
from ..result import Line
from ..search import Clock
from .refutations import OutOfTimeError, complete_route, next_choices, refute


@dataclass(frozen=True)
class Remark:
    code: str  # a key of `messages.HINTS`
    choice: Route = ()  # that it speaks of
    lines: tuple[Line, ...] = ()  # that refute it, the one to show first

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        name = ""
        if self.choice:
            (row, col), way = self.choice[-1], self.choice[1:] and heading(*self.choice[-2:])
            name = translate(HINTS[way or "start"]).format(row=row + 1, col=col + 1)
        text = translate(HINTS[self.code]).format(choice=name, count=len(self.lines))
        return f"{text} {translate(ENDINGS[self.lines[0].code])}" if self.lines else text


def explain_choice(puzzle: Puzzle, right: Route, clock: Clock) -> list[Remark]:
    """A remark on each other way to choose its last stone. Those of one kind are said once."""
    remarks = []
    try:
        for other in next_choices(puzzle, right[:-1]):
            if other != right:
                wins = complete_route(puzzle, other, clock)
                remarks.append(Remark("wins_too") if wins else objection(puzzle, other, clock))
    except OutOfTimeError:
        remarks.append(Remark("undecided"))
    plain_starts = [one for one in remarks if one.code == "at_once" and len(right) == 1]
    if len(plain_starts) > 1:
        together = Remark("starts", plain_starts[0].choice, tuple(r.lines[0] for r in plain_starts))
        remarks = [together, *(one for one in remarks if one.code != "at_once")]
    return list(dict.fromkeys(remarks)) or [Remark("only_jump")]


def objection(puzzle: Puzzle, wrong: Route, clock: Clock) -> Remark:
    lines, complete = refute(puzzle, [wrong], clock)
    if not lines:
        raise OutOfTimeError
    lines.sort(key=lambda line: -len(line.route))
    code = "at_once" if lines[0].route == wrong else "every_way" if lines[1:] else "forced"
    return Remark(code if complete else "many_ways", wrong, tuple(lines))


def first_mistake(puzzle: Puzzle, lost: Route, clock: Clock) -> Route:
    """The shortest beginning of a lost route that is lost too, found by halving."""
    winning, losing = -1, len(lost)
    while losing - winning > 1:
        middle = (winning + losing) // 2
        wins = complete_route(puzzle, lost[:middle], clock)
        winning, losing = (middle, losing) if wins else (winning, middle)
    return lost[:losing]
