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

from ..analysis import grade_of_only_route
from ..errors import PuzzleError
from ..puzzle import Cell, Puzzle, Route, draw_rows, neighbours
from ..result import Grade
from ..search import bounded_search
from .fairness import is_fair

Stones = tuple[Cell, ...]

# What can be asked for.
MIN_STONES = 8
MAX_STONES = 36
MAX_PUZZLES = 1000
STONE_RANGES = {  # the fewest and the most, when only a grade is given
    Grade.EASY: (8, 12),
    Grade.MEDIUM: (11, 17),
    Grade.HARD: (15, 22),
    Grade.EXPERT: (20, 26),
}

# The shape of a puzzle.
FIRST_HEIGHT, FIRST_WIDTH = 4, 5  # the cells on which the first stones are scattered
CELLS_PER_STONE = 3.4  # of the square that a puzzle has to fit
MIN_LONG_JUMP_SHARE = 0.45  # Otto Janko's puzzles have 0.59
FULL_SHARE_STONES = 10  # with fewer stones, the share required is less in proportion

# What is added to a cell's random score, from 0 to 1, when the next stone is placed.
TOUCHING_SCORE = -0.4  # it touches a stone, which makes for short jumps
CROSSING_SCORE = 0.8  # its row and its column both have stones, so it is no obvious end
CROWDED_SCORE = -1.0  # its row or its column has at least CROWDED_LINE_STONES
CROWDED_LINE_STONES = 5

# When to give up.
MAX_JUMPS_PER_STONE = 1200  # a board that takes more to check is passed over
MAX_BOARDS_PER_STONE = 30  # checked in one attempt, for each stone wanted
MAX_ATTEMPTS = 100  # a handful is usual


def generate_puzzles(
    stones: int | None = None, count: int = 1, seed: int | None = None, *, grade: str | None = None
) -> list[Puzzle]:
    """Return `count` Hiroimono puzzles, each with exactly one route.

    Give `stones` (8 to 36), a `grade`, or both. A seed gives the same puzzles within one release.
    Raises PuzzleError for a bad argument, or if no puzzle of that size and grade turns up.
    """
    return list(iter_puzzles(stones, count, seed, grade))


def iter_puzzles(
    stones: int | None, count: int, seed: int | None, grade: str | None
) -> Iterator[Puzzle]:
    """Yield the puzzles of `generate_puzzles`, each as soon as it is made."""
    _check_arguments(stones, count, grade)
    # Puzzles grow a stone at a time, so with one seed for all, each would hold the smaller ones.
    random = Random(None if seed is None else f"{seed} {stones} {grade}")
    wanted = Grade(grade) if grade else None
    for _ in range(count):
        if stones is not None:
            yield _make_puzzle(stones, wanted, random)
        elif wanted is not None:
            size = random.randint(*STONE_RANGES[wanted])
            yield _make_puzzle(size, wanted, random)


def _check_arguments(stones: int | None, count: int, grade: str | None) -> None:
    """Raise PuzzleError for the first argument that is missing or out of range."""
    if grade not in (None, *Grade):
        raise PuzzleError("bad_choice", value=grade, choices=", ".join(Grade))
    if stones is None:
        if grade is None:
            raise PuzzleError("stones_or_grade")
    elif type(stones) is not int or not MIN_STONES <= stones <= MAX_STONES:
        raise PuzzleError("bad_stones", value=stones, least=MIN_STONES, limit=MAX_STONES)
    if type(count) is not int or not 1 <= count <= MAX_PUZZLES:
        raise PuzzleError("bad_amount", name="count", value=count, limit=MAX_PUZZLES)


def _make_puzzle(size: int, wanted: Grade | None, random: Random) -> Puzzle:
    """Return a puzzle of `size` stones, of the wanted grade if any, or raise PuzzleError."""
    for _ in range(MAX_ATTEMPTS):
        puzzle = _grow_puzzle(size, wanted, random)
        if puzzle is not None:
            return puzzle
    raise PuzzleError("no_such_puzzle", value=size)


def _grow_puzzle(size: int, wanted: Grade | None, random: Random) -> Puzzle | None:
    """Make one attempt from new first stones. Return None if it comes to nothing.

    The search is depth first: when no stone can be added, the latest is taken away again.
    """
    max_side = ceil(sqrt(CELLS_PER_STONE * size))
    stack = [iter([_first_stones(random)])]  # the boards not yet tried, for each number of stones
    for _ in range(MAX_BOARDS_PER_STONE * size):
        stones = _next_board(stack)
        if stones is None:
            return None
        route = _acceptable_route(stones)
        if route is None:
            continue

        puzzle = _puzzle_of(route)
        is_full_size = len(stones) == size
        if wanted or is_full_size:
            grade = grade_of_only_route(puzzle, route)
            if wanted and grade.rank > wanted.rank:  # more stones would hardly make it easier
                continue
            if is_full_size and wanted in (None, grade) and is_fair(puzzle, route, grade):
                return puzzle
        if not is_full_size:
            stack.append(_boards_with_one_more(stones, max_side, random))
    return None


def _next_board(stack: list[Iterator[Stones]]) -> Stones | None:
    """Take a board from the top of the stack, dropping what is used up. None if all is."""
    while stack:
        stones = next(stack[-1], None)
        if stones is not None:
            return stones
        stack.pop()
    return None


def _puzzle_of(stones: Stones) -> Puzzle:
    """Return the free-start puzzle with these stones, on a board just large enough."""
    height = max(row for row, _ in stones) + 1
    width = max(col for _, col in stones) + 1
    return Puzzle(draw_rows(height, width, stones))


def _first_stones(random: Random) -> Stones:
    """Scatter stones until they have an acceptable route, as about one try in a hundred has."""
    cells = list(product(range(FIRST_HEIGHT), range(FIRST_WIDTH)))
    while True:
        stones = tuple(random.sample(cells, MIN_STONES))
        if _acceptable_route(stones):
            return stones


def _acceptable_route(stones: Stones) -> Route | None:
    """Return the only route of these stones, with the empty rows and columns closed up.

    Return None if there is not exactly one, if that is slow to tell, or if too few of its jumps
    are long.
    """
    max_jumps = MAX_JUMPS_PER_STONE * len(stones)
    found = bounded_search(stones, None, None, 2, max_jumps)
    if not found.only_route:
        return None

    rows = sorted({row for row, _ in stones})
    cols = sorted({col for _, col in stones})
    route = tuple((rows.index(row), cols.index(col)) for row, col in found.only_route)

    share_for_size = len(route) * MIN_LONG_JUMP_SHARE / FULL_SHARE_STONES
    min_share = min(MIN_LONG_JUMP_SHARE, share_for_size)
    return route if _long_jump_share(route) >= min_share else None


def _long_jump_share(route: Route) -> float:
    """Return the share of a route's jumps that go further than the next cell, from 0 to 1."""
    long_jumps = sum(1 for source, target in pairwise(route) if dist(source, target) > 1)
    return long_jumps / (len(route) - 1)


def _boards_with_one_more(stones: Stones, max_side: int, random: Random) -> Iterator[Stones]:
    """Yield each board that has one more stone, in line with another, the best scoring first.

    No board has stones in more than `max_side` rows or columns.
    """
    # Move the stones to begin at row 1 and column 1, which leaves room above and to the left.
    top = min(row for row, _ in stones)
    left = min(col for _, col in stones)
    moved = tuple((row - top + 1, col - left + 1) for row, col in stones)
    occupied = set(moved)
    stones_in_row = Counter(row for row, _ in moved)
    stones_in_col = Counter(col for _, col in moved)

    def score(cell: Cell) -> float:
        row, col = cell
        total = random.random()
        if not occupied.isdisjoint(neighbours(cell)):
            total += TOUCHING_SCORE
        if row in stones_in_row and col in stones_in_col:
            total += CROSSING_SCORE
        if max(stones_in_row[row], stones_in_col[col]) >= CROWDED_LINE_STONES:
            total += CROWDED_SCORE
        return total

    candidates = [
        (row, col)
        for row in _usable_lines(stones_in_row, max_side)
        for col in _usable_lines(stones_in_col, max_side)
        if (row, col) not in occupied and (row in stones_in_row or col in stones_in_col)
    ]
    for cell in sorted(candidates, key=score, reverse=True):
        yield (*moved, cell)


def _usable_lines(stones_in_line: Counter[int], max_side: int) -> range:
    """Return the rows, or the columns, for a new stone: one more at each end if there is room."""
    first, last = min(stones_in_line), max(stones_in_line)
    if len(stones_in_line) < max_side:
        return range(first - 1, last + 2)
    return range(first, last + 1)
