"""The first proposal of "Make it unique", which keeps the outline of a drawn shape."""

import pytest

from kaeru.solver import Puzzle, solve
from kaeru.solver.analysis import OutOfTimeError
from kaeru.solver.generate import outline, propose
from kaeru.solver.puzzle import neighbours
from kaeru.solver.result import Fix, Solutions
from kaeru.solver.search import Clock
from tests.helpers import plain_routes

HEART = Puzzle([".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."])
WIDE_HEART = Puzzle([".##..##.", *["########"] * 3, ".######.", "..####..", "...##..."])
LETTER_A = Puzzle(["..#..", ".#.#.", "#...#", "#####", "#...#", "#...#"])


def proposal_for(drawn, number=1):
    return propose(drawn, number, Clock(120))


def has_one_route(puzzle):
    return solve(puzzle, count=2, time_limit=120).solutions == Solutions(1, True)


def test_a_letter_needs_only_the_frog():
    proposal = proposal_for(LETTER_A)
    assert proposal.puzzle.rows == LETTER_A.rows
    assert [change.kind for change in proposal.changes] == ["start", "facing"]
    assert len(plain_routes(proposal.puzzle)) == 1


@pytest.mark.parametrize("heart", [HEART, WIDE_HEART])
def test_a_heart_loses_only_inner_stones_and_none_that_could_stay(heart):
    proposal = proposal_for(heart)
    assert has_one_route(proposal.puzzle)
    assert proposal.places_frog
    assert proposal.removed
    assert not proposal.added
    for hole in proposal.removed:
        assert set(neighbours(hole)) <= set(heart.stones)
        assert not has_one_route(Fix("add", hole).apply(proposal.puzzle))

    changed = heart
    for change in proposal.changes:
        changed = change.apply(changed)
    assert changed == proposal.puzzle == proposal_for(heart).puzzle


@pytest.mark.parametrize(("start", "facing"), [((1, 0), None), (None, "left"), ((1, 0), "right")])
def test_a_start_or_a_facing_that_was_given_stays(start, facing):
    proposal = proposal_for(Puzzle(HEART.rows, start, facing))
    puzzle = proposal.puzzle
    assert has_one_route(puzzle)
    assert (puzzle.start, puzzle.facing) == (start or puzzle.start, facing or puzzle.facing)
    assert len(proposal.frog_changes) == [start, facing].count(None)


def test_the_next_proposal_is_the_first_that_leaves_the_start_free():
    drawn = Puzzle(["......", "..##..", ".#..#.", ".####.", ".#..#.", ".#..#.", "......"])
    assert proposal_for(drawn).places_frog
    assert proposal_for(drawn, 2).puzzle == Puzzle(solve(drawn, unique=True).unique.rows)


def test_a_hole_that_both_searches_find_is_proposed_once():
    drawn = Puzzle(["......", "..###.", "..###.", ".####.", "..###.", "......"], (2, 3), "left")
    first, second = proposal_for(drawn), proposal_for(drawn, 2)
    assert first.changes == [Fix("remove", (3, 3))]
    assert solve(drawn, unique=True).unique.rows == first.puzzle.rows
    assert second.puzzle != first.puzzle


def test_an_undecided_count_is_no_proof_of_one_route(monkeypatch):
    class Stuck(outline.Searcher):
        def find(self, wanted):
            yield from super().find(1)
            self.complete = False

    monkeypatch.setattr(outline, "Searcher", Stuck)
    finder = outline.OutlineFinder(LETTER_A)
    assert Clock(120).run(finder.search())
    assert finder.best is None


def test_running_out_of_time_is_not_the_same_as_finding_nothing():
    with pytest.raises(OutOfTimeError):
        propose(HEART, 1, Clock(0))
    assert proposal_for(Puzzle(["##"]), 1000) is None
