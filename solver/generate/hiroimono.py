"""Free-start puzzles with exactly one route.

Begin with eight stones that have one route. Then add a stone at a time, and keep it only if the
board still has exactly one. A route of short jumps reads as a staircase, so many have to be long:
over water, or over a stone that has sunk.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, dist, sqrt
from random import Random

from ..analysis.refutations import choices_not_taken, grade_of
from ..errors import PuzzleError
from ..puzzle import Cell, Puzzle, Route, draw_rows, neighbours
from ..result import Grade
from ..search.bounded import bounded_search

Stones = tuple[Cell, ...]

FEWEST_STONES, MOST_STONES, MOST_PUZZLES = 8, 36, 1000
USUAL_STONES = dict(zip(Grade, ((8, 12), (11, 17), (15, 22), (20, 26)), strict=True))
CELLS_A_STONE = 3.4  # of the square that a puzzle has to fit
LONG_LINE = 5  # stones
TOUCHING, CHOICE = -0.4, 0.8  # what each adds to the appeal of a cell
LONG_JUMPS = 0.45  # the least share; Otto Janko's puzzles have 0.59
PATIENCE = 1200  # jumps for each stone; a board that is slower to check is passed over
CHECKS = 30  # for each stone wanted, before an attempt is given up
ATTEMPTS = 100  # a handful is usual


def generate_puzzles(
    stones: int | None = None, count: int = 1, seed: int | None = None, *, grade: str | None = None
) -> list[Puzzle]:
    """Hiroimono puzzles with exactly one route, of 8 to 36 stones, or of a grade, or both."""
    return list(iter_puzzles(stones, count, seed, grade))


def iter_puzzles(
    stones: int | None, count: int, seed: int | None, grade: str | None
) -> Iterator[Puzzle]:
    if grade not in (None, *Grade):
        raise PuzzleError("bad_choice", value=grade, choices=", ".join(Grade))
    if stones is None and not grade:
        raise PuzzleError("stones_or_grade")
    if stones is not None and not (type(stones) is int and FEWEST_STONES <= stones <= MOST_STONES):
        raise PuzzleError("bad_stones", value=stones, least=FEWEST_STONES, limit=MOST_STONES)
    if type(count) is not int or not 1 <= count <= MOST_PUZZLES:
        raise PuzzleError("bad_amount", name="count", value=count, limit=MOST_PUZZLES)
    random, wanted = Random(seed), Grade(grade) if grade else None
    for _ in range(count):
        yield _make(stones or random.randint(*USUAL_STONES[Grade(grade or "")]), wanted, random)


def _make(size: int, wanted: Grade | None, random: Random) -> Puzzle:
    """Depth first: when no stone can be added, the latest is taken away again."""
    side = ceil(sqrt(CELLS_A_STONE * size))
    for _ in range(ATTEMPTS):
        untried = [iter([_first_stones(random)])]
        for _ in range(CHECKS * size):
            while untried and not (stones := next(untried[-1], ())):
                untried.pop()
            if not untried:
                break
            if not (route := _composed_route(stones)):
                continue
            height, width = (max(lines) + 1 for lines in zip(*route, strict=True))
            puzzle = Puzzle(draw_rows(height, width, route))
            found = wanted and grade_of(puzzle, choices_not_taken(puzzle, route))
            if len(route) == size and found is wanted:
                return puzzle
            if len(route) < size and not (wanted and found and found.rank > wanted.rank):
                untried.append(_with_one_more(stones, side, random))
    raise PuzzleError("no_such_puzzle", value=size)


def _first_stones(random: Random) -> Stones:
    """About one scattering in a hundred has exactly one route."""
    cells = list(product(range(4), range(5)))
    while not _composed_route(stones := tuple(random.sample(cells, FEWEST_STONES))):
        pass
    return stones


def _composed_route(stones: Stones) -> Route | None:
    """The only route, if it has enough long jumps once empty rows and columns are closed up."""
    seen = bounded_search(stones, None, None, 2, PATIENCE * len(stones))
    if not seen.complete or len(seen.routes) != 1:
        return None
    rows, cols = (sorted(set(lines)) for lines in zip(*stones, strict=True))
    route = tuple((rows.index(row), cols.index(col)) for row, col in seen.routes[0])
    return route if long_share(route) >= min(LONG_JUMPS, len(route) * LONG_JUMPS / 10) else None


def long_share(route: Route) -> float:
    return sum(dist(*jump) > 1 for jump in pairwise(route)) / (len(route) - 1)


def _with_one_more(stones: Stones, side: int, random: Random) -> Iterator[Stones]:
    """Boards within `side` x `side`. Stones that stand apart come first, and long lines last."""
    top, left = (min(lines) - 1 for lines in zip(*stones, strict=True))
    moved = tuple((row - top, col - left) for row, col in stones)  # to leave room on every side
    in_row, in_col = (Counter(lines) for lines in zip(*moved, strict=True))
    rows, cols = (
        range(int(len(n) >= side), max(n) + 1 + (len(n) < side)) for n in (in_row, in_col)
    )
    taken = set(moved)

    def appeal(cell: Cell) -> float:
        touches = not taken.isdisjoint(neighbours(cell))
        crowded = max(in_row[cell[0]], in_col[cell[1]]) >= LONG_LINE
        gives_a_choice = bool(in_row[cell[0]] and in_col[cell[1]])  # rather than making a tail
        return random.random() + TOUCHING * touches + CHOICE * gives_a_choice - crowded

    free = [c for c in product(rows, cols) if c not in taken and (in_row[c[0]] or in_col[c[1]])]
    for cell in sorted(free, key=appeal, reverse=True):
        yield (*moved, cell)
