"""A few stones to add or remove that leave a board with exactly one route.

A beam search: change one cell at a time, and go on from the boards with the fewest routes. When
that has an answer, a wider beam looks for one with fewer changes. An answer keeps at least three
quarters of the stones, so that it is still the shape that was drawn.
"""

from collections.abc import Callable, Collection, Iterator
from math import ceil, floor
from typing import NamedTuple

from ..analysis.diagnosis import find_reason
from ..analysis.fixes import SCORING_WORK, SETUP_WORK_PER_STONE, plausibility, single_changes
from ..puzzle import Cell, Puzzle
from ..result import Fix, Unique
from ..search import SMALL_BOARD_STONES, Searcher, Work, bounded_search, within_budget

NARROW_BEAM, MEDIUM_BEAM, WIDE_BEAM, WIDEST_BEAM = 2, 8, 32, 128  # boards kept after each change
FEW_CHANGES = 2  # an answer with no more than this is not worth a wider beam
MAX_CHANGES = 10
MODEST_CHANGES_PER_STONE = 1 / 2  # more bury a small shape, so every beam first tries to do without
MAX_REMOVED_SHARE = 1 / 4  # of the stones that were drawn
LAST_RESORT_BITS = -100.0  # outweighs any `plausibility`

# Limits on counting the routes of one board.
MAX_COUNTED_ROUTES = 100
MAX_COUNTING_JUMPS = 30_000  # on a small board
MAX_COUNTING_WORK = 100_000  # on any other, in the units of `search.work`


class Candidate(NamedTuple):
    """A changed board. Only the changes are kept, since a large board has thousands of these."""

    changes: tuple[Fix, ...] = ()
    plausibility: float = 0  # summed over the changes: the higher, the better they keep the shape

    def apply(self, puzzle: Puzzle) -> Puzzle:
        """Return the puzzle with all the changes made."""
        for change in self.changes:
            puzzle = change.apply(puzzle)
        return puzzle


class Beam:
    """Keeps the `width` candidates of lowest cost. On a tie, the one added first wins."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.entries: list[tuple[float, Candidate]] = []  # by rising cost

    @property
    def candidates(self) -> list[Candidate]:
        return [candidate for _, candidate in self.entries]

    @property
    def cost_to_beat(self) -> float | None:
        """The highest cost in a full beam, or None while there is room."""
        if len(self.entries) < self.width:
            return None
        cost, _ = self.entries[-1]
        return cost

    def add(self, cost: float, candidate: Candidate) -> None:
        self.entries.append((cost, candidate))
        self.entries.sort(key=lambda entry: entry[0])
        del self.entries[self.width :]


class UniqueFinder:
    """Searches for the changes. `best` is the answer so far, or None.

    `number` 1 asks for the fewest changes. 2, 3 and so on each ask for a different answer.
    A stone in `last_resort` is added only after the other changes have been tried.
    The puzzle `unwanted` is never the answer, and is not counted as one.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        number: int = 1,
        last_resort: Collection[Cell] = frozenset(),
        unwanted: Puzzle | None = None,
    ) -> None:
        self.puzzle = puzzle
        self.number = number
        self.last_resort = last_resort
        self.unwanted = unwanted
        self.max_removed = floor(len(puzzle.stones) * MAX_REMOVED_SHARE)
        self.answers: dict[tuple[str, ...], Unique] = {}  # by their rows, in the order found
        self.best: Unique | None = None

    def search(self) -> Work[None]:
        """Try wider beams in turn. `best` is still None at the end if there are too few answers."""
        is_unique_already = yield from has_one_route(self.puzzle)
        if is_unique_already:
            self.best = Unique(self.puzzle.rows, ())
            return
        for width, max_changes in self._passes():
            self.best = yield from self._beam_search(width, max_changes, self._is_wanted)
            if self.best:
                if self.number == 1 and width == NARROW_BEAM:
                    yield from self._shorten(self.best)
                return

    def _passes(self) -> list[tuple[int, int]]:
        """Return the width and the most changes of each beam search, in the order to try them."""
        modest = min(ceil(len(self.puzzle.stones) * MODEST_CHANGES_PER_STONE), MAX_CHANGES)
        passes = [(width, modest) for width in (NARROW_BEAM, MEDIUM_BEAM, WIDE_BEAM, WIDEST_BEAM)]
        if modest < MAX_CHANGES:
            passes.append((WIDEST_BEAM, MAX_CHANGES))
        return passes

    def _is_wanted(self, answer: Unique) -> bool:
        """Count the answer if it is a new one, and return whether it has the number asked for.

        One with fewer changes than the first is not counted: `_shorten` may give it as number 1.
        """
        first = next(iter(self.answers.values()), answer)
        if len(answer.changes) >= len(first.changes):
            self.answers.setdefault(answer.rows, answer)
        return len(self.answers) == self.number

    def _shorten(self, answer: Unique) -> Work[None]:
        """Put an answer with fewer changes in `best`, if a wider beam finds one."""
        if len(answer.changes) > FEW_CHANGES:
            max_changes = len(answer.changes) - 1
            shorter = yield from self._beam_search(MEDIUM_BEAM, max_changes, lambda _: True)
            self.best = shorter or answer

    def _beam_search(
        self, width: int, max_changes: int, is_wanted: Callable[[Unique], bool]
    ) -> Work[Unique | None]:
        """Return the first answer that `is_wanted` accepts, or None."""
        parents = [Candidate()]
        for _ in range(max_changes):
            solvable = Beam(width)  # the cost is the number of routes
            unsolvable = Beam(width)  # the cost is the number of stones at fault
            children = yield from self._with_one_more_change(parents)
            for candidate in children:
                puzzle = candidate.apply(self.puzzle)
                yield SETUP_WORK_PER_STONE * len(puzzle.stones)
                routes_to_beat = solvable.cost_to_beat or MAX_COUNTED_ROUTES
                limit = min(ceil(routes_to_beat), MAX_COUNTED_ROUTES)
                routes = yield from _estimate_routes(puzzle, limit)
                if routes is None:
                    continue
                if routes == 1:
                    answer = Unique(puzzle.rows, candidate.changes)
                    if puzzle != self.unwanted and is_wanted(answer):
                        return answer
                elif routes > 1:
                    solvable.add(routes, candidate)
                elif not solvable.entries:
                    unsolvable.add(len(find_reason(puzzle).stones), candidate)
            parents = solvable.candidates or unsolvable.candidates
        return None

    def _with_one_more_change(self, parents: list[Candidate]) -> Work[list[Candidate]]:
        """Return the boards that are one stone further than a parent, the most plausible first."""
        children: dict[frozenset[Fix], Candidate] = {}  # the order of the changes does not matter
        for parent in parents:
            puzzle = parent.apply(self.puzzle)
            stones = set(puzzle.stones)
            for change in self._allowed_changes(parent, puzzle):
                score = parent.plausibility + plausibility(change, stones)
                if change.value in self.last_resort:
                    score += LAST_RESORT_BITS
                child = Candidate((*parent.changes, change), score)
                children.setdefault(frozenset(child.changes), child)
                yield SCORING_WORK
        return sorted(children.values(), key=lambda child: -child.plausibility)

    def _allowed_changes(self, parent: Candidate, puzzle: Puzzle) -> Iterator[Fix]:
        """Yield each stone that may yet be added to the parent's puzzle, or removed from it."""
        changed_cells = {change.value for change in parent.changes}
        removed = [change for change in parent.changes if change.kind == "remove"]
        kinds = ("add", "remove") if len(removed) < self.max_removed else ("add",)
        for change in single_changes(puzzle):
            if change.kind in kinds and change.value not in changed_cells:
                yield change


def has_one_route(puzzle: Puzzle) -> Work[bool]:
    """Return whether the puzzle has exactly one route, however long that takes to tell."""
    searcher = Searcher(puzzle)
    yield from searcher.count(2)
    return searcher.found == 1


def _estimate_routes(puzzle: Puzzle, limit: int) -> Work[float | None]:
    """Return the number of routes, counted up to `limit`, or None if that is too slow to tell.

    A small board that has several routes but was not counted to the end gets `limit` plus a
    fraction, which breaks ties: the longer its routes took to find, the fewer it is likely to have.
    """
    if not puzzle.stones:
        return None
    if len(puzzle.stones) > SMALL_BOARD_STONES:
        searcher = Searcher(puzzle)
        is_finished = yield from within_budget(MAX_COUNTING_WORK, searcher.count(limit))
        return min(searcher.found, limit) if is_finished else None

    found = bounded_search(puzzle.stones, puzzle.start, puzzle.facing, limit, MAX_COUNTING_JUMPS)
    yield found.jumps
    if found.complete:
        return len(found.routes)
    if len(found.routes) > 1:
        return limit + 1 / found.jumps
    return None
