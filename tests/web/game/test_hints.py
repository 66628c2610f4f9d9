"""The hints that the game's script asks for."""

from dataclasses import asdict

import pytest

from kaeru.solver import Puzzle, solve
from tests.helpers import released

LEVELS = [Puzzle(**level) for level in released("games")[0]["levels"]]
ROW = Puzzle(["####"], (0, 0))
FORCED = "only one jump"


def ask(client, puzzle, route, **earlier):
    return client.post("/play/hint", json=asdict(puzzle) | {"route": route} | earlier)


@pytest.mark.parametrize("puzzle", LEVELS[::3])
def test_no_press_is_spent_on_a_forced_jump(client, puzzle):
    route = solve(puzzle).route
    for played in range(1, len(route)):
        hints = ask(client, puzzle, route[:played]).json["hints"]
        assert hints[-1]["reach"] > played
        is_all_forced = hints[0]["reach"] >= len(route) - 1
        assert is_all_forced or FORCED not in hints[0]["text"]


def test_links_already_drawn_are_followed_and_not_explained_again(client):
    puzzle = LEVELS[4]
    first = ask(client, puzzle, [puzzle.start]).json
    earlier = {"solution": first["solution"], "facts": first["hints"][0]["facts"]}
    again = ask(client, puzzle, [puzzle.start], **earlier).json
    assert first["hints"][0] not in again["hints"]

    facts = ask(client, ROW, [ROW.start]).json["hints"][0]["facts"]
    [hint] = ask(client, ROW, [ROW.start], solution=ROW.stones, facts=facts).json["hints"]
    assert hint["text"] == "The frog follows the pencil line."


def test_the_last_jump_waits_for_a_press_of_its_own(client):
    assert ask(client, ROW, ROW.stones[:1]).json["hints"][-1]["reach"] == 3
    assert ask(client, ROW, ROW.stones[:3]).json["hints"][-1]["reach"] == 4


def test_hints_keep_to_the_route_that_they_began(client):
    square = Puzzle(["##", "##"], (0, 0))
    for solution in [[0, 0], [0, 1], [1, 1], [1, 0]], [[0, 0], [1, 0], [1, 1], [0, 1]]:
        assert ask(client, square, [[0, 0]], solution=solution).json["solution"] == solution


@pytest.mark.parametrize(
    ("route", "earlier"),
    [
        ([[0, 0], [0, 2]], {}),
        (ROW.stones, {}),
        ([[0, 0]], {"solution": [[0, 0], [0, 1]]}),
        ([[0, 0]], {"facts": [[]]}),
    ],
)
def test_a_position_that_does_not_fit_the_puzzle_is_refused(client, route, earlier):
    assert ask(client, ROW, route, **earlier).status_code == 400
