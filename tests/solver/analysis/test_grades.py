"""The bounds of the grades, as docs/solver.md states them, on boards at either side of each."""

import pytest

from kaeru.solver import Puzzle, solve
from testkit.checker import accepts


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
