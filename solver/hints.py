"""What to tell a player who has come part of the way: a reason where there is one, and the jump."""

from collections.abc import Callable
from dataclasses import dataclass

from .explain import find_reason
from .puzzle import Cell, Direction, Puzzle, Route, draw_rows, heading
from .result import Reason
from .rules import legal_jumps
from .search import Searcher
from .search.pond import Pond
from .work import Clock


@dataclass(frozen=True)
class Hint:
    code: str  # a key of `messages.HINTS`
    stones: tuple[Cell, ...] = ()  # that it speaks of
    way: Direction | None = None
    keep: int | None = None  # after a mistake: how many stones of the route were still right


class OutOfTimeError(Exception):
    pass


def find_hints(puzzle: Puzzle, route: Route, clock: Clock) -> list[Hint]:
    """One for each press, the gentlest first. `route` must be legal and unfinished."""

    def onward(length: int) -> Route | None:
        searcher = Searcher(position(puzzle, route[:length]))
        clock.run(searcher.find())
        if not (searcher.routes or searcher.complete):
            raise OutOfTimeError
        return searcher.routes[0] if searcher.routes else None

    try:
        if not (rest := onward(len(route))):
            return [_mistake(puzzle, route, onward)]
    except OutOfTimeError:
        return [Hint("unknown")]
    answer = Hint("jump", rest[1:2], heading(*rest[:2])) if route else Hint("start", rest[:1])
    nudge = _nudge(position(puzzle, route)) if route else None
    return [nudge, answer] if nudge else [answer]


def position(puzzle: Puzzle, route: Route) -> Puzzle:
    """The puzzle that is left after a route."""
    if not route:
        return puzzle
    rows = draw_rows(puzzle.height, puzzle.width, set(puzzle.stones) - set(route[:-1]))
    return Puzzle(rows, route[-1], heading(*route[-2:]) if route[1:] else puzzle.facing)


def _mistake(puzzle: Puzzle, route: Route, onward: Callable[[int], Route | None]) -> Hint:
    """Every position before a winning one is winning too, so halve the route to find the last."""
    first = 1 if puzzle.start else 0
    winning, losing = first - 1, len(route)
    while losing - winning > 1:
        middle = (winning + losing) // 2
        winning, losing = (middle, losing) if onward(middle) else (winning, middle)
    if winning < first:
        return Hint("none")
    reason = _reason(position(puzzle, route[:losing]))
    return Hint(f"mistake_{reason.code}" if winning else "wrong_start", reason.stones, keep=winning)


def _reason(now: Puzzle) -> Reason:
    """As `find_reason`, but two parts that only the frog's stone joins are cut apart too."""
    reason = find_reason(now)
    pond = Pond(now)
    frog, *_ = pond.starts()
    pond.toggle(frog)
    parts = [pond.stones_in(pond.survey(line)[0]) for line in frog[:2]]
    if reason.code in ("dead_ends", "exhausted") and all(parts) and parts[0] != parts[1]:
        return Reason("cut_off", tuple(sorted(parts, key=len)[0]))
    return reason


def _nudge(now: Puzzle) -> Hint | None:
    """A jump that plainly fails, or else where the route has to end."""
    assert now.start
    jumps = legal_jumps(set(now.stones) - {now.start}, now.start, now.facing)
    if len(jumps) < 2:
        return None
    for way, stone in jumps.items():
        reason = _reason(position(now, (now.start, stone)))
        if reason.code != "exhausted":
            return Hint(f"would_{reason.code}", reason.stones, way)
    pond = Pond(now)
    (along, across, _), *_ = pond.starts()
    for dead_end in pond.survey(along, across)[1]:
        stones = tuple(pond.stones_in(dead_end))
        return Hint("last" if len(stones) == 1 else "ends_among", stones)
    return None
