"""The bounds of the grades, as docs/solver.md states them, on boards at either side of each."""

import json

import pytest

from kaeru.solver import Puzzle, solve, solving
from kaeru.solver.json_api import Responder
from kaeru.solver.options import Options
from testkit.checker import accepts
from tests.helpers import LEVEL


def lookahead(result):
    """Count the jumps in a proof that come after a wrong choice. A shared one counts once."""
    lines = [line.route for line in result.why]
    positions = {line[:length] for line in lines for length in range(1, len(line) + 1)}
    on_the_route = {result.route[:length] for length in range(len(result.route))}
    return len([position for position in positions if position[:-1] not in on_the_route])


@pytest.mark.parametrize(
    ("jumps", "grade", "rows", "start", "facing"),
    [
        (3, "easy", ".#..... .#..... .###... ..##..# ......# .#.#..#", (3, 3), "left"),
        (4, "medium", ".....# ...... .##.#. ...... ..#..# ..###. .#..##", (4, 2), "left"),
        (19, "medium", "....#.. #.#...# ##.#.#. .###.## .#.#..# .##.#..", (2, 0), "up"),
        (20, "hard", ".....# ...... #...## ..#.#. ##...# .#..#. ###.#.", (3, 2), "up"),
        (79, "hard", "#...## #.#... #.#.#. ##.#.# ##.##. .#.#.. .....# ...#..", None, None),
        (80, "expert", "#.###..# .#.####. .....##. ....#..# ....###. ....##.#", None, None),
    ],
)
def test_grades_begin_at_4_20_and_80_jumps(jumps, grade, rows, start, facing):
    result = solve(Puzzle(rows.split(), start, facing), why=True, time_limit=60)
    assert accepts(result.to_dict())
    assert lookahead(result) == jumps
    assert result.grade == grade


@pytest.mark.parametrize(("stones", "is_graded"), [(64, True), (65, False)])
def test_a_puzzle_is_graded_up_to_64_stones(stones, is_graded):
    top = "#" * 33
    bottom = ("#" * (stones - 33)).rjust(33, ".")
    result = solve(Puzzle([top, bottom], (0, 0), "right"), why=True, time_limit=60)
    assert result.status == "solved"
    assert (result.grade is not None) == is_graded


def test_a_grade_can_be_asked_for_without_the_proof(monkeypatch):
    expected = solve(LEVEL, why=True).grade
    monkeypatch.delattr(solving, "refute")
    reply = solve(LEVEL, grade=True).to_dict()
    assert (reply["grade"], "why" in reply) == (expected, False)
    on_the_page = solving.solve_interactively(LEVEL, Options(why=True), extras_seconds=600)
    assert on_the_page.grade is expected


@pytest.mark.parametrize(("value", "grade"), [(True, "easy"), ("expert", None), (3, None)])
def test_in_json_a_grade_that_is_no_switch_is_a_label(value, grade):
    reply = Responder().answer(json.dumps({"rows": ["##"], "grade": value}).encode())
    assert (reply["status"], reply.get("grade")) == ("solved", grade)
