"""Free-start puzzles with exactly one route.

Begin with eight stones that have one route. Then add a stone at a time, and keep it only if the
board still has exactly one.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import ceil, sqrt
from random import Random

from ..errors import PuzzleError
from ..puzzle import Cell, Puzzle, draw_rows, neighbours
from ..search.small import glance

Stones = tuple[Cell, ...]

FEWEST_STONES, MOST_STONES, MOST_PUZZLES = 8, 36, 1000
CELLS_A_STONE = 3.4  # of the square that a puzzle has to fit
LONG_LINE = 5  # stones
TOUCHING, CHOICE = 0.8, 0.8  # what each adds to the appeal of a cell
PATIENCE = 1200  # jumps for each stone; a board that is slower to check is passed over
CHECKS = 30  # for each stone wanted, before an attempt is given up
ATTEMPTS = 1000  # a bound; a handful is usual


def generate_puzzles(stones: int, count: int = 1, seed: int | None = None) -> list[Puzzle]:
    """Hiroimono puzzles of 8 to 36 stones, each with exactly one route."""
    return list(each_puzzle(stones, count, seed))


def each_puzzle(stones: int, count: int, seed: int | None) -> Iterator[Puzzle]:
    if type(stones) is not int or not FEWEST_STONES <= stones <= MOST_STONES:
        raise PuzzleError("bad_stones", value=stones, least=FEWEST_STONES, limit=MOST_STONES)
    if type(count) is not int or not 1 <= count <= MOST_PUZZLES:
        raise PuzzleError("bad_amount", name="count", value=count, limit=MOST_PUZZLES)
    random = Random(seed)
    for _ in range(count):
        yield _cropped(_make(stones, random))


def _make(wanted: int, random: Random) -> Stones:
    """Depth first: when no stone can be added, the latest is taken away again."""
    side = ceil(sqrt(CELLS_A_STONE * wanted))
    for _ in range(ATTEMPTS):
        untried = [iter([_first_stones(random)])]
        for _ in range(CHECKS * wanted):
            while untried and not (stones := next(untried[-1], ())):
                untried.pop()
            if not untried:
                break
            if _has_one_route(stones):
                if len(stones) == wanted:
                    return stones
                untried.append(_with_one_more(stones, side, random))
    raise RuntimeError(f"no puzzle of {wanted} stones turned up")


def _first_stones(random: Random) -> Stones:
    """About one scattering in a hundred has exactly one route."""
    cells = list(product(range(4), range(5)))
    for _ in range(100 * ATTEMPTS):
        if _has_one_route(stones := tuple(random.sample(cells, FEWEST_STONES))):
            return stones
    raise RuntimeError("no first stones turned up")


def _has_one_route(stones: Stones) -> bool:
    seen = glance(stones, None, None, 2, PATIENCE * len(stones))
    return seen.complete and len(seen.routes) == 1


def _with_one_more(stones: Stones, side: int, random: Random) -> Iterator[Stones]:
    """Boards within `side` x `side`. Stones that touch come first, and long lines last."""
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


def _cropped(stones: Stones) -> Puzzle:
    """Without empty rows and columns, which change no route."""
    rows, cols = (sorted(set(lines)) for lines in zip(*stones, strict=True))
    moved = [(rows.index(row), cols.index(col)) for row, col in stones]
    return Puzzle(draw_rows(len(rows), len(cols), moved))
