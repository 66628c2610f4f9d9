"""Every deduction is checked against plain backtracking."""

from itertools import pairwise
from random import Random

from kaeru.solver import Puzzle, solve
from kaeru.solver.deduction.plans import pairings, plain_deductions
from kaeru.solver.deduction.premises import with_premises
from kaeru.solver.deduction.sketch import Sketch
from kaeru.solver.puzzle import heading
from kaeru.solver.step import Step
from tests.helpers import LEVEL, STRANDED, plain_routes, shared, small_puzzles


def links_of(pairs):
    return {frozenset(pair) for pair in pairs}


def solvable_puzzles(seed, count):
    for puzzle in small_puzzles(seed, count, most=14):
        routes = plain_routes(puzzle)
        if routes:
            yield puzzle, routes


def assert_true_of(step, route):
    links = links_of(pairwise(route))
    sides = {(a, heading(a, b)) for pair in pairwise(route) for a, b in (pair, pair[::-1])}
    assert links_of(step.links) <= links
    assert not links_of(step.ruled_out) & links
    assert set(step.sides) <= sides
    assert set(step.ends) <= {route[0], route[-1]}
    assert step.start in (None, route[0])


def test_all_that_comes_before_a_choice_holds_in_every_route():
    rules = set()
    for puzzle, routes in solvable_puzzles(30, 900):
        result = solve(puzzle, steps=True, time_limit=600)
        links = [link for step in result.steps for link in step.links]
        assert len(links) == len(result.route) - 1
        assert links_of(links) == links_of(pairwise(result.route))
        assert any(step.rule == "choice" for step in result.steps) == (len(routes) > 1)
        for step in result.steps:
            rules.add(step.rule)
            assert step.stones
            assert len(step.message.split()) <= 35
            if step.rule == "choice":
                break
            for route in routes:
                assert_true_of(step, route)
    assert rules >= {"jump", "ends", "two_sides", "loop", "start", "order", "trial", "choice"}


def test_every_rule_is_sound_on_any_part_of_a_route():
    """Unlike the steps above, this reaches rules that a simpler one would come before."""
    random, rules = Random(31), set()
    for puzzle, routes in solvable_puzzles(31, 900):
        route = random.choice(routes)
        known = tuple(link for link in pairwise(route) if random.random() < 0.3)
        ends = (route[0], route[-1]) if random.random() < 0.8 else ()
        given = Step("search", route, links=known, ends=ends)
        fitting = [
            other
            for other in routes
            if links_of(known) <= links_of(pairwise(other)) and set(ends) <= {other[0], other[-1]}
        ]
        sketch = Sketch(puzzle)
        sketch.draw(given)
        deductions = (plain_deductions(sketch) + pairings(sketch)) * 2
        random.shuffle(deductions)
        for step in filter(None, (deduction(sketch) for deduction in deductions)):
            rules.add(step.rule)
            for other in fitting:
                assert_true_of(with_premises(sketch, step), other)
            sketch.draw(step)
    assert rules >= {"partner", "facing", "too_soon", "turns", "line", "order"}


def test_steps_are_null_unless_solved_and_small():
    assert solve(STRANDED, steps=True).to_dict()["steps"] is None
    assert solve(Puzzle(["#" * 13] * 5), steps=True).to_dict()["steps"] is None
    assert solve(Puzzle(["#" * 8] * 8), steps=True, time_limit=600).steps
    assert solve(Puzzle(["#"]), steps=True).to_dict()["steps"] == []
    assert "steps" not in solve(LEVEL).to_dict()


def test_steps_come_in_the_language_of_the_request(client):
    request = {"text": ">#", "steps": True}
    reply = client.post("/api/solve", json=request, headers={"Accept-Language": "es"})
    assert reply.json["steps"] == [
        {
            "rule": "jump",
            "message": "Sigue las uniones desde el inicio. Donde acaban, a la rana solo le queda"
            " un salto: los demás lados van hacia atrás, están tachados o no tienen piedras.",
            "stones": [[0, 0], [0, 1]],
            "links": [[[0, 0], [0, 1]]],
            "ruled_out": [],
            "sides": [],
            "ends": [],
            "start": None,
            "evidence": [],
            "trial": [],
        }
    ]


def test_real_puzzles_need_no_search():
    for board in shared("boards/published") + shared("boards/original"):
        if board.get("solutions") == 1:
            puzzle = Puzzle(board["rows"], board["start"], board["facing"])
            assert "search" not in [s.rule for s in solve(puzzle, steps=True, time_limit=600).steps]
