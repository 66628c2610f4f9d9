"""Levels with exactly one route that look designed, made to a given difficulty and grade.

symmetric.py finds levels of any difficulty, and here those that fit are chosen. The levels that
come from one shape are a *family*. They look alike, so a game has at most one of each. The search
for a hard level leaves many families over, so a game is made from its last level to its first.

Difficulty is in bits, as `analysis.difficulty` measures it. A stone is *isolated* if it touches
no other. Levels drawn by hand have few of those.
"""

from collections.abc import Collection, Iterator
from itertools import cycle
from random import Random

from ..analysis import grade_of_only_route
from ..puzzle import Cell, Puzzle, Route, neighbours
from ..result import Grade
from ..symmetry import Form, canonical_form
from .fairness import is_fair
from .symmetric import (
    KINDS_OF_SYMMETRY,
    SIDE,
    Level,
    grown_levels,
    levels_on,
    puzzle_of,
    random_shape,
)

# How hard the levels of a game are. The grades never fall from one level to the next.
LEVEL_BITS = tuple(2.1 + 1.2 * level for level in range(10))
LEVEL_GRADES = [
    [Grade.EASY],  # level 1
    *[[Grade.EASY, Grade.MEDIUM]] * 4,  # 2 to 5
    *[[Grade.MEDIUM, Grade.HARD]] * 2,  # 6 and 7
    [Grade.HARD],  # 8
    [Grade.HARD, Grade.EXPERT],  # 9
    [Grade.EXPERT],  # 10
]
TOLERANCE_BITS = 0.35  # under half a step of LEVEL_BITS, so that difficulty rises strictly

# How hard a level on its own is.
BITS_BY_GRADE = {Grade.EASY: 3.3, Grade.MEDIUM: 5.7, Grade.HARD: 9.3, Grade.EXPERT: 12.9}

# The shape of a level.
MIN_STONES = 8  # and one more for each bit of difficulty, up to the next limit
MAX_CORE_STONES = 18
MAX_SYMMETRIC_BITS = 8.5  # only a harder level may have stones astray
MAX_ISOLATED_SHARE = 0.18  # of the stones
BEGINNER_BITS = 3  # a level up to this difficulty is somebody's first, and should look simple
BEGINNER_SIDE = 5  # cells of the square that such a level has to fit

MAX_SHAPES = 100_000  # a few hundred is usual, even for the hardest level

Family = list[Level]


def generate_game(seed: int | None = None) -> list[Puzzle]:
    """Return ten levels, each harder than the last. A seed gives the same within one release."""
    maker = _Maker(Random(seed))
    levels: list[Puzzle] = []
    grade = Grade.EXPERT
    for bits, grades in zip(LEVEL_BITS[::-1], LEVEL_GRADES[::-1], strict=True):
        level, grade = maker.make(bits, [one for one in grades if one.rank <= grade.rank])
        levels.insert(0, level)
    return levels


def generate_level(wanted: Grade) -> Puzzle:
    """Return a new random level of this grade."""
    level, _ = _Maker(Random()).make(BITS_BY_GRADE[wanted], [wanted])
    return level


class _Maker:
    """Makes levels of which no two have the same shape."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.kinds = cycle(random.sample(KINDS_OF_SYMMETRY, len(KINDS_OF_SYMMETRY)))
        self.spare: list[Family] = []
        self.shapes: set[Form] = set()

    def make(self, bits: float, grades: list[Grade]) -> tuple[Puzzle, Grade]:
        """Return a level of about this difficulty, and which of the `grades` it has.

        Raises RuntimeError if none turns up.
        """
        for family in self._families(bits):
            for level in sorted(family, key=lambda level: level.astray):
                if not _fits(level, bits):
                    continue
                route = _centred(level.route)
                puzzle = puzzle_of(route, level.facing)
                grade = grade_of_only_route(puzzle, route)
                if grade not in grades:
                    continue
                shape = canonical_form(Puzzle(puzzle.rows))
                if shape not in self.shapes and is_fair(puzzle, route, grade):
                    self.spare.remove(family)
                    self.shapes.add(shape)
                    return puzzle, grade
        raise RuntimeError(f"no level of {bits} bits turned up")

    def _families(self, bits: float) -> Iterator[Family]:
        """Yield the spare families, and then new ones that suit this difficulty, kept as spare."""
        yield from self.spare.copy()
        size = min(round(MIN_STONES + bits), MAX_CORE_STONES)
        kind = next(self.kinds)
        for _ in range(MAX_SHAPES):
            symmetry = self.random.choice(kind)
            shape = random_shape(size, symmetry, self.random)
            family = list(levels_on(shape, symmetry)) if _looks_drawn_by_hand(shape, bits) else []
            if not family:
                continue
            if bits > MAX_SYMMETRIC_BITS:
                core = max(family, key=lambda level: level.bits)
                for level in grown_levels(core, symmetry, bits + TOLERANCE_BITS, self.random):
                    family.append(level)
                    if _fits(level, bits):
                        break
            self.spare.append(family)
            yield family


def _fits(level: Level, bits: float) -> bool:
    """Return whether the level has this difficulty, and the look that goes with it."""
    if abs(level.bits - bits) > TOLERANCE_BITS:
        return False
    if level.astray and bits <= MAX_SYMMETRIC_BITS:
        return False
    return _looks_drawn_by_hand(level.route, bits)


def _looks_drawn_by_hand(stones: Collection[Cell], bits: float) -> bool:
    """Return whether few stones are isolated. A beginner's level has none, and is compact."""
    cells = set(stones)
    isolated = sum(cells.isdisjoint(neighbours(stone)) for stone in cells)
    if bits <= BEGINNER_BITS:
        return not isolated and _is_compact(cells)
    return isolated <= MAX_ISOLATED_SHARE * len(cells)


def _is_compact(stones: Collection[Cell]) -> bool:
    """Return whether the stones fit `BEGINNER_SIDE`, with no empty row or column between them."""
    rows = {row for row, _ in stones}
    cols = {col for _, col in stones}
    for lines in (rows, cols):
        span = max(lines) - min(lines) + 1
        if span > len(lines) or span > BEGINNER_SIDE:
            return False
    return True


def _centred(route: Route) -> Route:
    """Return the route, moved to the middle of the board."""
    rows = [row for row, _ in route]
    cols = [col for _, col in route]
    down = (SIDE - 1 - max(rows) - min(rows)) // 2
    right = (SIDE - 1 - max(cols) - min(cols)) // 2
    return tuple((row + down, col + right) for row, col in route)
