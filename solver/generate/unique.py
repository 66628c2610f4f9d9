"""A few stones to add or remove that leave a board with exactly one route.

A beam search: change one cell at a time, and go on from the boards with the fewest routes. When
that has an answer, a wider beam looks for one with fewer changes.
"""

from math import ceil
from typing import NamedTuple

from ..analysis.diagnosis import find_reason
from ..analysis.fixes import SCORING_WORK, SETUP_WORK_PER_STONE, plausibility, single_changes
from ..puzzle import Puzzle
from ..result import Fix, Unique
from ..search import SMALL_BOARD_STONES, Searcher, Work, bounded_search, within_budget

NARROW_BEAM, MEDIUM_BEAM, WIDE_BEAM = 2, 8, 32  # boards kept after each change
FEW_CHANGES = 2  # an answer with no more than this is not worth a wider beam
MAX_CHANGES = 10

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
    """Searches for the changes. `best` is the answer with the fewest so far, or None."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.best: Unique | None = None

    def search(self) -> Work[None]:
        """Try wider beams in turn. `best` is still None at the end if none finds an answer."""
        is_unique_already = yield from _has_one_route(self.puzzle)
        if is_unique_already:
            self.best = Unique(self.puzzle.rows, ())
            return
        yield from self._beam_search(NARROW_BEAM)
        if self.best is None or len(self.best.changes) > FEW_CHANGES:
            yield from self._beam_search(MEDIUM_BEAM)
        if self.best is None:
            yield from self._beam_search(WIDE_BEAM)

    def _beam_search(self, width: int) -> Work[None]:
        """Look for an answer with fewer changes than `best`, and put the first one there."""
        max_changes = MAX_CHANGES if self.best is None else len(self.best.changes) - 1
        parents = [Candidate()]
        seen: set[frozenset[object]] = {frozenset()}
        for _ in range(max_changes):
            solvable = Beam(width)  # the cost is the number of routes
            unsolvable = Beam(width)  # the cost is the number of stones at fault
            children = yield from self._with_one_more_change(parents, seen)
            for candidate in children:
                puzzle = candidate.apply(self.puzzle)
                yield SETUP_WORK_PER_STONE * len(puzzle.stones)
                routes_to_beat = solvable.cost_to_beat or MAX_COUNTED_ROUTES
                limit = min(ceil(routes_to_beat), MAX_COUNTED_ROUTES)
                routes = yield from _estimate_routes(puzzle, limit)
                if routes is None:
                    continue
                if routes == 1:
                    self.best = Unique(puzzle.rows, candidate.changes)
                    return
                if routes > 1:
                    solvable.add(routes, candidate)
                elif not solvable.entries:
                    unsolvable.add(len(find_reason(puzzle).stones), candidate)
            parents = solvable.candidates or unsolvable.candidates

    def _with_one_more_change(
        self, parents: list[Candidate], seen: set[frozenset[object]]
    ) -> Work[list[Candidate]]:
        """Return the new boards that are one stone away from a parent, the most plausible first.

        `seen` has the changed cells of each board met before, and gains those of the new ones.
        """
        children = []
        for parent in parents:
            puzzle = parent.apply(self.puzzle)
            stones = set(puzzle.stones)
            parent_cells = frozenset(change.value for change in parent.changes)
            for change in single_changes(puzzle):
                if change.kind not in ("add", "remove"):
                    continue
                changed_cells = parent_cells ^ {change.value}  # a second change undoes the first
                if changed_cells in seen:
                    continue
                seen.add(changed_cells)
                score = parent.plausibility + plausibility(change, stones)
                children.append(Candidate((*parent.changes, change), score))
                yield SCORING_WORK
        return sorted(children, key=lambda child: -child.plausibility)


def _has_one_route(puzzle: Puzzle) -> Work[bool]:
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
