"""Levels with exactly one route, made to a given difficulty.

The end of a level with one route is itself a level with one route. So levels are grown backwards:
put a new start behind the frog, keep it if the route is still the only one, and go on until the
level is hard enough.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log2
from random import Random
from typing import NamedTuple

from ..puzzle import Cell, Direction, Puzzle, draw_rows, neighbours
from ..search.small import glance

SIDE = 8
MIN_STONES, MAX_STONES = 8, 26
LONELY = 0.18  # the largest share of stones that touch no other, so that a level looks drawn
GAME = tuple(2.1 + 1.2 * level for level in range(10))  # bits
TIERS = {"easy": 2.6, "medium": 4.6, "hard": 8.1}  # bits, as in the original game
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
    return make_levels(GAME, seed)


def make_levels(targets: Sequence[float], seed: int | None) -> list[Puzzle]:
    """A level for each difficulty."""
    random = Random(seed)
    return [_make_level(bits, random) for bits in targets]


class Draft(NamedTuple):
    route: tuple[Cell, ...]
    facing: Direction
    bits: float = 0
    lonely: frozenset[Cell] = frozenset()  # stones that touch no other
    rivals: tuple[tuple[Direction, Cell], ...] = ()  # the other first jumps


def _make_level(bits: float, random: Random) -> Puzzle:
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
            beam = []
            for draft in sorted(drafts, key=promise, reverse=True):
                if len(beam) < BEAM and _has_one_route(draft):
                    beam.append(draft)
                    drawn = len(draft.lonely) <= LONELY * stones
                    if (
                        draft.bits >= bits - TOLERANCE
                        and stones >= size
                        and drawn
                        and (bits > FIRST_BITS or _is_compact(draft))
                    ):
                        return _centred(draft)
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
    for cell in ray:
        if cell in stones:
            return cell
    return None


def _has_one_route(draft: Draft) -> bool:
    """The rest is known to have one route, so only a different first jump could give another."""
    return not any(_may_win(draft.route[1:], stone, way) for way, stone in draft.rivals)


@lru_cache(256)  # the drafts that grow from one route ask much the same
def _may_win(stones: tuple[Cell, ...], frog: Cell, facing: Direction) -> bool:
    seen = glance(stones, frog, facing, 1, PATIENCE)
    return bool(seen.routes) or not seen.complete  # a draft that is slow to check is not worth it


def _is_compact(draft: Draft) -> bool:
    """Small, and with no empty row or column through it."""
    lines = [set(numbers) for numbers in zip(*draft.route, strict=True)]
    return not draft.lonely and all(max(ns) - min(ns) < len(ns) <= COMPACT_SIDE for ns in lines)


def _centred(draft: Draft) -> Puzzle:
    down, right = ((SIDE - 1 - max(ns) - min(ns)) // 2 for ns in zip(*draft.route, strict=True))
    route = [(row + down, col + right) for row, col in draft.route]
    return Puzzle(draw_rows(SIDE, SIDE, route), route[0], draft.facing)
