"""What "Make it unique" offers on the page: a puzzle with one route, on a board that may be larger.

The first proposal keeps the outline, if outline.py finds a way. The others come from unique.py:
they leave the frog as it is, and may change any stone. For those, the board gets a margin of water
wherever a stone touches its edge. Afterwards, each side of it that got no stone is taken off again.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import product

from ..analysis import MAX_REFUTED_STONES, OutOfTimeError, find_forks, grade_of_only_route
from ..puzzle import MAX_SIDE, Cell, Puzzle, draw_rows
from ..result import Fix, Grade
from ..search import Clock, Searcher, Work
from .outline import OutlineFinder
from .unique import UniqueFinder, has_one_route

GRADING_SHARE = 0.05  # of the time, held back from the search
FORKS_SECONDS = 0.5  # the longest that marking where routes part may hold up a proposal


@dataclass(frozen=True)
class Proposal:
    """A puzzle with exactly one route, and how it differs from the one that was drawn."""

    puzzle: Puzzle
    before: Puzzle  # the drawn puzzle, on a board of the new size
    added: tuple[Cell, ...]  # these cells are counted on the new board
    removed: tuple[Cell, ...]
    has_grown: bool
    grade: Grade | None  # None if it is too large to grade, or time ran out
    forks: tuple[Cell, ...]  # where the routes of `before` part; some may be missing

    @property
    def places_frog(self) -> bool:
        """Whether it gives a start to a puzzle that had none."""
        return self.puzzle.start != self.before.start

    @property
    def frog_changes(self) -> list[Fix]:
        """The start and the facing, each if the drawn puzzle left it free and this one does not."""
        changes = []
        if self.puzzle.start and self.places_frog:
            changes.append(Fix("start", self.puzzle.start))
        if self.puzzle.facing and not self.before.facing:
            changes.append(Fix("facing", self.puzzle.facing))
        return changes

    @property
    def stone_changes(self) -> list[Fix]:
        """The stones to add, and then those to remove."""
        additions = [Fix("add", cell) for cell in self.added]
        return additions + [Fix("remove", cell) for cell in self.removed]

    @property
    def changes(self) -> list[Fix]:
        """Everything that turns `before` into the proposed puzzle."""
        return self.frog_changes + self.stone_changes


@dataclass(frozen=True)
class Frame:
    """The rows and columns of a new board, as an old board numbers them. They may begin at -1."""

    rows: range
    cols: range

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> "Frame":
        """Return the smallest frame that holds the cells."""
        rows, cols = zip(*cells, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))

    def renumber(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        """Return these cells of the old board as the new one numbers them, in reading order."""
        return tuple((row - self.rows.start, col - self.cols.start) for row, col in sorted(cells))

    def cut(self, puzzle: Puzzle) -> Puzzle:
        """Return the puzzle on the new board, which must hold all its stones."""
        rows = draw_rows(len(self.rows), len(self.cols), self.renumber(puzzle.stones))
        start = self.renumber([puzzle.start])[0] if puzzle.start else None
        return Puzzle(rows, start, puzzle.facing)


class _ProposalFinder:
    """Searches for the puzzle of one proposal. `best` is the answer so far, or None."""

    def __init__(self, puzzle: Puzzle, number: int, margin: Collection[Cell]) -> None:
        self.puzzle = puzzle
        self.number = number
        self.margin = margin
        self.chosen: Puzzle | None = None  # an answer that needs no beam search
        self.beam: UniqueFinder | None = None

    @property
    def best(self) -> Puzzle | None:
        if self.beam and self.beam.best:
            return Puzzle(self.beam.best.rows, self.puzzle.start, self.puzzle.facing)
        return self.chosen

    def search(self) -> Work[None]:
        is_unique_already = yield from has_one_route(self.puzzle)
        if is_unique_already:
            self.chosen = self.puzzle
            return
        outline = OutlineFinder(self.puzzle)
        yield from outline.search()
        if outline.best and self.number == 1:
            self.chosen = outline.best
            return
        number = self.number - 1 if outline.best else self.number
        self.beam = UniqueFinder(self.puzzle, number, self.margin, unwanted=outline.best)
        yield from self.beam.search()


def propose(puzzle: Puzzle, number: int, clock: Clock) -> Proposal | None:
    """Return the proposal with this number, from 1, or None if the search ends without it.

    Each number gives a different one. A puzzle that has one route already comes back unchanged.
    Raises OutOfTimeError if the clock stops the search before it has one.
    """
    with_margin = Frame(
        _with_margin(puzzle.height, {row for row, _ in puzzle.stones}),
        _with_margin(puzzle.width, {col for _, col in puzzle.stones}),
    )
    padded = with_margin.cut(puzzle)
    own_cells = with_margin.renumber(_cells(puzzle))
    finder = _ProposalFinder(padded, number, margin=_cells(padded).difference(own_cells))
    has_ended = clock.run(finder.search(), clock.remaining * (1 - GRADING_SHARE))
    changed = finder.best
    if changed is None:
        if has_ended:
            return None
        raise OutOfTimeError

    used = Frame.around([*own_cells, *changed.stones])
    proposed = used.cut(changed)
    before = used.cut(padded)
    return Proposal(
        puzzle=proposed,
        before=before,
        added=used.renumber(set(changed.stones) - set(padded.stones)),
        removed=used.renumber(set(padded.stones) - set(changed.stones)),
        has_grown=(proposed.height, proposed.width) != (puzzle.height, puzzle.width),
        grade=_grade(proposed, clock),
        forks=_forks(before, clock.within(FORKS_SECONDS)),
    )


def _cells(puzzle: Puzzle) -> set[Cell]:
    return set(product(range(puzzle.height), range(puzzle.width)))


def _with_margin(count: int, with_stones: set[int]) -> range:
    """Return `count` rows or columns, and one more at each end that has a stone, if it fits."""
    lines = range(count)
    if count - 1 in with_stones and len(lines) < MAX_SIDE:
        lines = range(count + 1)
    if 0 in with_stones and len(lines) < MAX_SIDE:
        lines = range(-1, lines.stop)
    return lines


def _grade(puzzle: Puzzle, clock: Clock) -> Grade | None:
    """Return the grade of a puzzle that has one route, or None if it is too large or too slow."""
    if len(puzzle.stones) > MAX_REFUTED_STONES:
        return None
    searcher = Searcher(puzzle)
    clock.run(searcher.find())
    if not searcher.routes:
        return None
    return grade_of_only_route(puzzle, searcher.routes[0])


def _forks(puzzle: Puzzle, clock: Clock) -> tuple[Cell, ...]:
    """Return where other routes part from the first. None is sought unless there are several."""
    searcher = Searcher(puzzle)
    clock.run(searcher.find(2))
    if len(searcher.routes) <= 1:
        return ()
    return tuple(sorted(find_forks(puzzle, searcher.routes[0], searcher.routes, clock)))
