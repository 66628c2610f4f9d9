"""Mistakes are checked against plain backtracking, and their sentences on boards solved by hand."""

from random import Random

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.analysis import Mistake, OutOfTimeError, find_mistake, refutations
from kaeru.solver.result import Line
from kaeru.solver.search.work import Clock
from testkit import plain
from tests.helpers import generated, plain_routes, small_puzzles

STUCK = "The frog gets stuck."
DEAD_ENDS = "The marked places are dead ends, and a route can end in only one."

# Both jumps from the middle of the bottom row leave two stones with one neighbour each.
TWO_WAYS = Puzzle([".##", "#.#", "###"], (2, 0))


def can_win(beginning, routes):
    return any(route[: len(beginning)] == beginning for route in routes)


def test_the_mistake_is_the_first_jump_that_cannot_win():
    random = Random(1)
    for puzzle in small_puzzles(7, 500, most=10):
        routes = plain_routes(puzzle)
        paths = [tuple(path) for path in plain.paths(puzzle.rows, puzzle.start, puzzle.facing)]
        lost = [path for path in paths if not can_win(path, routes)]
        if not lost:
            continue
        mistake = find_mistake(puzzle, random.choice(lost), Clock(60))
        if not routes:
            assert mistake is None
            continue
        assert can_win(mistake.route[:-1], routes)
        assert not can_win(mistake.route, routes)
        assert mistake.line.route in paths
        assert can_win(mistake.route, [mistake.line.route])


@pytest.mark.parametrize(
    ("rows", "start", "spur", "way"),
    [
        (["###", "##."], (0, 1), (0, 2), "right"),
        (["###", ".##"], (0, 1), (0, 0), "left"),
        (["##", "##", "#."], (1, 0), (2, 0), "down"),
        (["#.", "##", "##"], (1, 0), (0, 0), "up"),
    ],
)
def test_the_stone_beside_a_square_must_come_last(rows, start, spur, way):
    mistake = find_mistake(Puzzle(rows, start), (start, spur), Clock(60))
    assert mistake.sentence() == f"Jump 1, going {way}, was the mistake. {STUCK}"
    assert mistake.line.stones == (spur,)


@pytest.mark.parametrize(
    ("puzzle", "route", "sentence", "marked"),
    [
        (  # A row can be cleared only from one of its ends.
            Puzzle(["###"]),
            ((0, 1), (0, 2)),
            "The start was the mistake.",
            {(0, 0), (0, 2)},
        ),
        (  # From the top right the frog can only go left. Then (2, 1) has one neighbour.
            Puzzle(["##", "##", "##", "#.", "#."], (1, 1), "left"),
            ((1, 1), (0, 1)),
            "Jump 1, going up, was the mistake. The jumps after it are forced.",
            {(2, 1), (4, 0)},
        ),
        (
            TWO_WAYS,
            ((2, 0), (2, 1), (0, 1)),
            "Jump 1, going right, was the mistake."
            " It leads to a dead end either way. Here is one way.",
            {(1, 0), (2, 2)},
        ),
        (  # After the corner and a jump left there are three lines: up, and two by the far side.
            Puzzle(["###", "###", "###"], (1, 2), "down"),
            ((1, 2), (2, 2)),
            "Jump 1, going down, was the mistake. Every way on from there fails. Here is one.",
            {(0, 2), (1, 1)},
        ),
    ],
)
def test_the_sentence_says_how_many_ways_lead_on(puzzle, route, sentence, marked):
    mistake = find_mistake(puzzle, route, Clock(60))
    assert mistake.sentence() == f"{sentence} {DEAD_ENDS}"
    assert set(mistake.line.stones) == marked


def test_a_line_that_strands_a_stone_says_so():
    # On ### over .##, the frog has left the top row, and nothing is below its first stone.
    route = ((0, 1), (0, 2), (1, 2))
    mistake = Mistake(route, Line(route, "cut_off", ((0, 0),)), None)
    assert (
        mistake.sentence() == "Jump 2, going down, was the mistake. The marked stones get cut off."
    )


def test_lines_that_were_cut_short_are_not_called_forced(monkeypatch):
    monkeypatch.setattr(refutations, "MOST_POSITIONS", 2)
    assert find_mistake(TWO_WAYS, ((2, 0), (2, 1)), Clock(60)).outlook == "many_ways"


def test_no_mistake_is_named_without_proof():
    puzzle = generated("planted-50-200")
    with pytest.raises(OutOfTimeError):
        find_mistake(puzzle, (puzzle.start,), Clock(0))
