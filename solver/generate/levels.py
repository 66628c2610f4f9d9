"""Levels with exactly one route, made to a given difficulty and grade.

The end of a level with one route is itself a level with one route. So levels are grown backwards:
put a new start behind the frog, keep it if the route is still the only one, and go on until the
level is hard enough.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import log2
from random import Random
from typing import NamedTuple

from ..analysis.refutations import choices_not_taken, grade_of
from ..puzzle import Cell, Direction, Puzzle, draw_rows, neighbours
from ..result import Grade
from ..search.bounded import bounded_search

SIDE = 8
MIN_STONES, MAX_STONES = 8, 26
LONELY = 0.18  # the largest share of stones that touch no other, so that a level looks drawn
LEVEL_BITS = tuple(2.1 + 1.2 * level for level in range(10))  # bits
LEAST_GRADES = 5 * [Grade.EASY] + 3 * [Grade.MEDIUM] + 2 * [Grade.HARD]  # or the one above
USUAL_BITS = dict(zip(Grade, (3.3, 5.7, 9.3, 12.9), strict=True))  # for a level on its own
TOLERANCE = 0.35  # bits; under half a step of GAME, so difficulty rises strictly
FIRST_BITS, COMPACT_SIDE = 3, 5  # a level this easy is somebody's first, and should look it
BEAM = 3
PATIENCE = 6000  # jumps
ATTEMPTS = 1000  # a bound; a handful is usual, even for the hardest level


def _ray(cell: Cell, way: Direction) -> list[Cell]:
    ahead = ((cell[0] + way.step[0] * n, cell[1] + way.step[1] * n) for n in range(1, SIDE))
    return [other for other in ahead if min(other) >= 0 and max(other) < SIDE]


# The cells that lie each way from each cell, nearest first.
RAYS = {
    (row, col): {way: _ray((row, col), way) for way in Direction}
    for row in range(SIDE)
    for col in range(SIDE)
}


def generate_game(seed: int | None = None) -> list[Puzzle]:
    """Ten levels, each harder than the last. A seed gives the same game within one release."""
    random, levels, last = Random(seed), [], Grade.EASY
    for bits, least in zip(LEVEL_BITS, LEAST_GRADES, strict=True):
        grades = [one for one in Grade if last.rank <= one.rank and 0 <= one.rank - least.rank <= 1]
        level, last = _make_level(bits, grades if bits > FIRST_BITS else [least], random)
        levels.append(level)
    return levels


def generate_level(wanted: Grade) -> Puzzle:
    return _make_level(USUAL_BITS[wanted], [wanted], Random())[0]


class Draft(NamedTuple):
    route: tuple[Cell, ...]
    facing: Direction
    bits: float = 0
    lonely: frozenset[Cell] = frozenset()  # stones that touch no other
    rivals: tuple[tuple[Direction, Cell], ...] = ()  # the other first jumps


def _make_level(bits: float, grades: list[Grade], random: Random) -> tuple[Puzzle, Grade]:
    """A beam search: of the drafts of each length, only the most promising few grow on."""
    size = round(MIN_STONES + bits)  # the least, and about what to aim for

    def promise(draft: Draft) -> float:
        """Favours room behind the frog, a steady rise in difficulty, and stones that touch."""
        behind = RAYS[draft.route[0]][draft.facing.opposite]
        room = bool(behind) and behind[0] not in draft.route
        off_pace = abs(draft.bits - bits * min(1, len(draft.route) / size))
        return 2 * room - off_pace - 0.4 * len(draft.lonely) + random.random()

    for _ in range(ATTEMPTS):
        last = random.randrange(2, SIDE - 2), random.randrange(2, SIDE - 2)
        beam = [Draft((last,), way, lonely=frozenset([last])) for way in Direction]
        for stones in range(2, MAX_STONES + 1):
            drafts = [d for old in beam for d in _earlier_starts(old) if d.bits <= bits + TOLERANCE]
            ranked = sorted(drafts, key=promise, reverse=True)
            beam = [*islice(filter(_has_one_route, ranked), BEAM)]
            for draft in beam[:]:
                if stones >= size and draft.bits >= bits - TOLERANCE and _looks_drawn(draft, bits):
                    if (found := _grade(draft)) in grades:
                        return _centred(draft), found
                    if found.rank > grades[-1].rank:  # and growing makes nothing easier
                        beam.remove(draft)
    raise RuntimeError(f"no level of {bits} bits turned up")


def _earlier_starts(draft: Draft) -> Iterator[Draft]:
    """Each way to begin one jump sooner, with a jump that leaves the frog as the draft has it."""
    stones = set(draft.route)
    for start in RAYS[draft.route[0]][draft.facing.opposite]:
        if start in stones:
            return
        touched = stones.intersection(neighbours(start))
        lonely = draft.lonely - touched if touched else draft.lonely | {start}
        others = [(way, ray) for way, ray in RAYS[start].items() if way is not draft.facing]
        jumps = [(way, stone) for way, ray in others if (stone := _first(ray, stones))]
        for back, _ in others:
            rivals = tuple([jump for jump in jumps if jump[0] is not back])
            bits = draft.bits + log2(1 + len(rivals))
            yield Draft((start, *draft.route), back.opposite, bits, lonely, rivals)


def _first(ray: list[Cell], stones: set[Cell]) -> Cell | None:
    return next(filter(stones.__contains__, ray), None)


def _has_one_route(draft: Draft) -> bool:
    """The rest is known to have one route, so only a different first jump could give another."""
    return not any(_may_win(draft.route[1:], stone, way) for way, stone in draft.rivals)


@lru_cache(256)  # the drafts that grow from one route ask much the same
def _may_win(stones: tuple[Cell, ...], frog: Cell, facing: Direction) -> bool:
    seen = bounded_search(stones, frog, facing, 1, PATIENCE)
    return bool(seen.routes) or not seen.complete  # a draft that is slow to check is not worth it


def _grade(draft: Draft) -> Grade:
    level = Puzzle(draw_rows(SIDE, SIDE, draft.route), draft.route[0], draft.facing)
    return grade_of(level, choices_not_taken(level, draft.route))


def _looks_drawn(draft: Draft, bits: float) -> bool:
    """A first level is also small, and has no empty row or column through it."""
    if bits > FIRST_BITS:
        return len(draft.lonely) <= LONELY * len(draft.route)
    lines = [set(numbers) for numbers in zip(*draft.route, strict=True)]
    return not draft.lonely and all(max(ns) - min(ns) < len(ns) <= COMPACT_SIDE for ns in lines)


def _centred(draft: Draft) -> Puzzle:
    down, right = ((SIDE - 1 - max(ns) - min(ns)) // 2 for ns in zip(*draft.route, strict=True))
    route = [(row + down, col + right) for row, col in draft.route]
    return Puzzle(draw_rows(SIDE, SIDE, route), route[0], draft.facing)
