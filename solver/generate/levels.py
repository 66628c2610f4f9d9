"""Levels with exactly one route, made to a given difficulty and grade.

The end of a level with one route is itself a level with one route. So levels are grown backwards:
put a new start behind the frog, keep it if the route is still the only one, and go on until the
level is hard enough.

Difficulty is in bits, as `analysis.difficulty` measures it. A stone is *isolated* if it touches
no other. Levels drawn by hand have few of those.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from math import log2
from random import Random
from typing import NamedTuple

from ..analysis import choices_not_taken, grade_of
from ..puzzle import Cell, Direction, Puzzle, Route, draw_rows, neighbours
from ..result import Grade
from ..search import bounded_search

# The shape of a level.
SIDE = 8  # cells
MIN_STONES = 8  # and one more for each bit of difficulty
MAX_STONES = 26
MAX_ISOLATED_SHARE = 0.18  # of the stones
LAST_STONE_MARGIN = 2  # cells between the route's last stone and the edge, while it grows
BEGINNER_BITS = 3  # a level up to this difficulty is somebody's first, and should look simple
BEGINNER_SIDE = 5  # cells of the square that such a level has to fit

# How hard the levels of a game are. Each has its minimum grade, or the one above.
LEVEL_BITS = tuple(2.1 + 1.2 * level for level in range(10))
MIN_GRADES = [Grade.EASY] * 5 + [Grade.MEDIUM] * 3 + [Grade.HARD] * 2
TOLERANCE_BITS = 0.35  # under half a step of LEVEL_BITS, so that difficulty rises strictly

# How hard a level on its own is.
BITS_BY_GRADE = {Grade.EASY: 3.3, Grade.MEDIUM: 5.7, Grade.HARD: 9.3, Grade.EXPERT: 12.9}

# The beam search.
BEAM_WIDTH = 3
ROOM_BEHIND_SCORE = 2.0  # if the cell behind the frog is free, so that the level can grow
ISOLATED_STONE_SCORE = -0.25  # for each one
MAX_JUMPS = 1000  # a candidate that takes more to check is passed over
MAX_ATTEMPTS = 1000  # a handful is usual, even for the hardest level

Jump = tuple[Direction, Cell]  # the way that the frog goes, and the stone that it lands on


class Candidate(NamedTuple):
    """A level that is being grown. Its stones are those of `route`, which begins at the start."""

    route: Route
    facing: Direction
    bits: float
    isolated: frozenset[Cell]
    other_first_jumps: tuple[Jump, ...]  # legal at the start, but not taken by the route


def _ray(cell: Cell, way: Direction) -> list[Cell]:
    """Return the cells of the board that lie that way from `cell`, the nearest first."""
    row, col = cell
    down, right = way.step
    ahead = [(row + down * distance, col + right * distance) for distance in range(1, SIDE)]
    return [other for other in ahead if min(other) >= 0 and max(other) < SIDE]


RAYS = {
    cell: {way: _ray(cell, way) for way in Direction} for cell in product(range(SIDE), range(SIDE))
}


def generate_game(seed: int | None = None) -> list[Puzzle]:
    """Return ten levels, each harder than the last. A seed gives the same within one release."""
    random = Random(seed)
    levels = []
    grade = Grade.EASY
    for bits, min_grade in zip(LEVEL_BITS, MIN_GRADES, strict=True):
        allowed = _allowed_grades(bits, min_grade, previous=grade)
        level, grade = _make_level(bits, allowed, random)
        levels.append(level)
    return levels


def generate_level(wanted: Grade) -> Puzzle:
    """Return a new random level of this grade."""
    level, _ = _make_level(BITS_BY_GRADE[wanted], [wanted], Random())
    return level


def _allowed_grades(bits: float, min_grade: Grade, previous: Grade) -> list[Grade]:
    """Return the grades that a game's next level may have, the easiest first."""
    if bits <= BEGINNER_BITS:
        return [min_grade]
    lowest = max(min_grade.rank, previous.rank)
    highest = min_grade.rank + 1
    return [grade for grade in Grade if lowest <= grade.rank <= highest]


def _make_level(bits: float, grades: list[Grade], random: Random) -> tuple[Puzzle, Grade]:
    """Return a level of about this difficulty, and which of the `grades` (easiest first) it has.

    This is a beam search: of the candidates of each length, only the best few grow on.
    Raises RuntimeError if every attempt fails.
    """
    target_stones = round(MIN_STONES + bits)  # the fewest allowed, and about what to aim for
    for _ in range(MAX_ATTEMPTS):
        beam = _one_stone_candidates(random)
        for _ in range(MAX_STONES - 1):
            beam = _grow_beam(beam, bits, target_stones, random)
            for candidate in beam.copy():
                if not _is_finished(candidate, bits, target_stones):
                    continue
                grade = _grade(candidate)
                if grade in grades:
                    return _centred_level(candidate), grade
                if grade.rank > grades[-1].rank:  # growing makes nothing easier
                    beam.remove(candidate)
    raise RuntimeError(f"no level of {bits} bits turned up")


def _one_stone_candidates(random: Random) -> list[Candidate]:
    """Choose the last stone of the route. Return a candidate for each way to face on it."""
    row = random.randrange(LAST_STONE_MARGIN, SIDE - LAST_STONE_MARGIN)
    col = random.randrange(LAST_STONE_MARGIN, SIDE - LAST_STONE_MARGIN)
    route = ((row, col),)
    return [
        Candidate(route, way, bits=0, isolated=frozenset(route), other_first_jumps=())
        for way in Direction
    ]


def _grow_beam(
    beam: list[Candidate], bits: float, target_stones: int, random: Random
) -> list[Candidate]:
    """Return the best candidates that are a stone longer, have one route, and are not too hard."""

    def score(candidate: Candidate) -> float:
        """Favour room behind the frog, a steady rise in difficulty, and stones that touch."""
        behind = RAYS[candidate.route[0]][candidate.facing.opposite]
        has_room = behind and behind[0] not in candidate.route
        progress = min(1, len(candidate.route) / target_stones)
        total = ROOM_BEHIND_SCORE if has_room else 0.0
        total -= abs(candidate.bits - bits * progress)
        total += ISOLATED_STONE_SCORE * len(candidate.isolated)
        return total + random.random()

    max_bits = bits + TOLERANCE_BITS
    longer = [new for old in beam for new in _with_earlier_start(old) if new.bits <= max_bits]
    longer.sort(key=score, reverse=True)
    with_one_route = filter(_has_one_route, longer)  # lazily, since this is the slow part
    return list(islice(with_one_route, BEAM_WIDTH))


def _with_earlier_start(candidate: Candidate) -> Iterator[Candidate]:
    """Yield each way to begin one jump sooner, on a new stone behind the frog.

    That jump leaves the frog just as the candidate has it: on its start, with its facing.
    """
    stones = set(candidate.route)
    other_ways = [way for way in Direction if way is not candidate.facing]
    for start in RAYS[candidate.route[0]][candidate.facing.opposite]:
        if start in stones:  # from further back, the frog would land here instead
            return
        route = (start, *candidate.route)
        touched = stones.intersection(neighbours(start))
        isolated = (candidate.isolated - touched) if touched else (candidate.isolated | {start})
        jumps = _jumps_from(start, other_ways, stones)
        # The frog may have its back to any way but the one that it has to jump.
        for backwards in other_ways:
            legal = tuple([(way, stone) for way, stone in jumps if way is not backwards])
            bits = candidate.bits + log2(1 + len(legal))
            yield Candidate(route, backwards.opposite, bits, isolated, legal)


def _jumps_from(cell: Cell, ways: list[Direction], stones: set[Cell]) -> list[Jump]:
    """Return the jump to the nearest stone, for each of the ways that has one."""
    jumps = []
    for way in ways:
        for target in RAYS[cell][way]:
            if target in stones:
                jumps.append((way, target))
                break
    return jumps


def _has_one_route(candidate: Candidate) -> bool:
    """Return whether the candidate's route is proved to be the only one.

    After the first jump that is known already, so only another first jump could give a second.
    """
    rest = candidate.route[1:]
    return all(_is_proved_lost(rest, stone, way) for way, stone in candidate.other_first_jumps)


@lru_cache(256)  # the candidates that grow from one route ask much the same
def _is_proved_lost(stones: tuple[Cell, ...], start: Cell, facing: Direction) -> bool:
    """Return whether a search of at most `MAX_JUMPS` shows that this position has no route."""
    found = bounded_search(stones, start, facing, 1, MAX_JUMPS)
    return found.complete and not found.routes


def _is_finished(candidate: Candidate, bits: float, target_stones: int) -> bool:
    """Return whether the candidate is large enough, hard enough, and looks drawn by hand."""
    stones = len(candidate.route)
    if stones < target_stones or candidate.bits < bits - TOLERANCE_BITS:
        return False
    if bits <= BEGINNER_BITS:
        return not candidate.isolated and _is_compact(candidate.route)
    return len(candidate.isolated) <= MAX_ISOLATED_SHARE * stones


def _is_compact(stones: Route) -> bool:
    """Return whether the stones fit `BEGINNER_SIDE`, with no empty row or column between them."""
    rows = {row for row, _ in stones}
    cols = {col for _, col in stones}
    for lines in (rows, cols):
        span = max(lines) - min(lines) + 1
        if span > len(lines) or span > BEGINNER_SIDE:
            return False
    return True


def _grade(candidate: Candidate) -> Grade:
    level = _level_of(candidate.route, candidate.facing)
    return grade_of(level, choices_not_taken(level, candidate.route))


def _centred_level(candidate: Candidate) -> Puzzle:
    """Return the candidate as a puzzle, with its stones moved to the middle of the board."""
    rows = [row for row, _ in candidate.route]
    cols = [col for _, col in candidate.route]
    down = (SIDE - 1 - max(rows) - min(rows)) // 2
    right = (SIDE - 1 - max(cols) - min(cols)) // 2
    route = tuple((row + down, col + right) for row, col in candidate.route)
    return _level_of(route, candidate.facing)


def _level_of(route: Route, facing: Direction) -> Puzzle:
    return Puzzle(draw_rows(SIDE, SIDE, route), route[0], facing)
