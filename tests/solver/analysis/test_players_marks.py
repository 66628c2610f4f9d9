"""A player's own marks, right and wrong, checked against plain backtracking."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from kaeru.solver import Puzzle, Step
from kaeru.solver.analysis import Blocked, Finished, WrongMark, next_hint, run_links
from kaeru.solver.marks import Mark, joined, read_marks
from kaeru.solver.search import Clock
from tests.helpers import plain_routes, small_puzzles

AMPLE = 600


def in_line(one, other):
    return one[0] == other[0] or one[1] == other[1]


def links_of(route):
    return tuple(Mark.on_pair("link", pair) for pair in pairwise(route))


def is_true(mark, route):
    """The referee, for the two kinds that a pencil draws."""
    first, second = map(route.index, mark.stones)
    return (abs(first - second) == 1) == (mark.kind == "link")


def random_marks(puzzle, route, random):
    """Links and crosses that are mostly true of the route."""
    pairs = [pair for pair in combinations(puzzle.stones, 2) if in_line(*pair)]
    marks = []
    for pair in random.sample(pairs, random.randint(1, min(8, len(pairs)))):
        right, wrong = Mark("link", pair), Mark("cross", pair)
        if not is_true(right, route):
            right, wrong = wrong, right
        marks.append(wrong if random.random() < 0.2 else right)
    return tuple(marks)


def test_hint_objects_exactly_when_no_route_fits():
    random = Random(39)
    outcomes = Counter()
    for puzzle in small_puzzles(39, 1500, most=11):
        routes = plain_routes(puzzle)
        if not routes:
            continue
        aimed_at = random.choice(routes)
        jumps = aimed_at[: random.randrange(bool(puzzle.start), len(aimed_at))]
        marks = random_marks(puzzle, aimed_at, random)
        fitting = [route for route in routes if route[: len(jumps)] == jumps]
        first_wrong = None
        for mark in marks:
            fitting = [route for route in fitting if is_true(mark, route)]
            if not fitting:
                first_wrong = mark
                break

        hint = next_hint(puzzle, jumps, marks, Clock(AMPLE))
        if first_wrong:
            assert isinstance(hint, WrongMark)
            assert hint.mark == first_wrong
            outcomes["explained" if hint.walk else "wrong"] += 1
        elif isinstance(hint, Finished):
            assert hint.route in fitting
        else:
            assert isinstance(hint, Step)
            assert set(hint.marks) - set(marks)
            drawn = [mark for mark in hint.marks if mark.kind in ("link", "cross")]
            assert any(all(is_true(mark, route) for mark in drawn) for route in fitting)
            outcomes["another route" if aimed_at not in fitting else "right"] += 1
    assert min(outcomes[kind] for kind in ("explained", "another route", "right")) >= 10


def test_the_reason_for_a_wrong_link_is_the_stone_that_has_no_room():
    puzzle = Puzzle(["###", "###"])
    marks = read_marks(["link 1,2 1,3", "link 1,3 2,3", "link 1,1 1,3"], puzzle)
    assert next_hint(puzzle, (), marks, Clock(AMPLE)).walk[-1].failing == ((0, 2),)


def test_a_chain_of_all_the_stones_runs_exactly_when_it_is_a_route():
    outcomes = Counter()
    for puzzle in small_puzzles(7, 150, most=6):
        routes = plain_routes(puzzle)
        for chain in permutations(puzzle.stones):
            if all(in_line(*pair) for pair in pairwise(chain)):
                found = run_links(puzzle, (), links_of(chain))
                legal = {chain, chain[::-1]}.intersection(routes)
                assert found in legal if legal else isinstance(found, Blocked)
                outcomes[found.fault if isinstance(found, Blocked) else "run"] += 1
    assert set(outcomes) == {"run", "too_soon", "backwards", "start_inside"}


def test_the_stone_that_is_jumped_too_soon_is_named():
    puzzle = Puzzle(["###", "###"])
    chain = (0, 0), (0, 2), (1, 2), (1, 0)
    assert run_links(puzzle, (), links_of(chain)) is None
    chain = (0, 1), (1, 1), (1, 2), (0, 2), (0, 0), (1, 0)
    assert run_links(puzzle, (), links_of(chain)) == chain
    from_below = Puzzle(puzzle.rows, (1, 0))
    assert run_links(from_below, (), links_of(chain)) == Blocked("too_soon", ((0, 1),))


def test_links_join_up_with_the_jumps_and_keep_the_players_start():
    puzzle = Puzzle(["####"])
    route = puzzle.stones[::-1]
    assert run_links(puzzle, route[:3], links_of(route[2:])) == route
    assert run_links(puzzle, route[1:2], links_of(route)) in (route, route[::-1])


@pytest.mark.parametrize("chains", [["ABEDA", "CF"], ["ABC", "BE", "DEF"]], ids=["loop", "branch"])
def test_as_many_links_that_are_no_chain_say_nothing(chains):
    puzzle = Puzzle(["###", "###"])
    stones = dict(zip("ABCDEF", puzzle.stones, strict=True))
    marks = joined(*(links_of([stones[letter] for letter in chain]) for chain in chains))
    assert len(marks) == 5
    assert run_links(puzzle, (), marks) is None
