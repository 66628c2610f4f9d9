"""The hints that the game's script asks for."""

from dataclasses import asdict

import pytest

from kaeru.solver import Puzzle, solve
from tests.helpers import released

LEVELS = [Puzzle(**level) for level in released("games")[0]["levels"]]
ROW = Puzzle(["####"], (0, 0))


def ask(client, puzzle, route, what="hint", **more):
    return client.post(f"/play/{what}", json=asdict(puzzle) | {"route": route} | more)


def test_the_game_gives_the_steps_that_the_api_does(client):
    puzzle, marks = LEVELS[8], []
    for step in solve(puzzle, steps=True, time_limit=600).steps:
        scenes = ask(client, puzzle, [puzzle.start], marks=marks).json["scenes"]
        for scene, shown in zip(scenes, [*step.trial, step], strict=True):
            assert shown.message in scene["card"]
            assert "data-supposed" in scene["drawing"] or shown is step
            assert "data-supposed" not in scene["drawing"] or step.trial
        assert [scene["marks"] for scene in scenes[:-1]] == [marks] * len(step.trial)
        assert scenes[-1]["marks"][: len(marks)] == marks
        marks = scenes[-1]["marks"]
    [last] = ask(client, puzzle, [puzzle.start], marks=marks).json["scenes"]
    assert "The links join every stone" in last["card"]


def test_show_jump_gives_one_jump(client):
    assert ask(client, ROW, [[0, 0]], "jump").json == {"route": [[0, 0], [0, 1]]}


@pytest.mark.parametrize("what", ["hint", "jump"])
def test_a_mistake_names_no_row_or_column(client, what):
    mistake = ask(client, Puzzle(["###"]), [[0, 1]], what).json["mistake"]
    assert (mistake["text"][:26], mistake["keep"]) == ("The start was the mistake.", 0)


@pytest.mark.parametrize("route", [[[0, 0], [0, 2]], ROW.stones, "a route"])
def test_a_position_that_does_not_fit_the_puzzle_is_refused(client, route):
    assert ask(client, ROW, route).status_code == 400


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (["link 1,1"], "link 1,1"),
        ([7], "7"),
        (["link 1,1 1,9"], "link 1,1 1,9"),
        (["link 1,1 1,1"], "link 1,1 1,1"),
        (["link 1,1 1,2"] * 1000, "1000"),
    ],
    ids=["cut short", "no text", "off the board", "one stone", "too many"],
)
@pytest.mark.parametrize("what", ["hint", "jump", "drawing"])
def test_bad_marks_are_named_and_the_sound_ones_handed_back(client, what, bad, words):
    reply = ask(client, ROW, [[0, 0]], what, marks=["link 1,1 1,2", *bad])
    assert reply.status_code == 400
    assert words in reply.json["failure"].replace("1,000", "1000")
    assert set(reply.json["marks"]) == {"link 1,1 1,2"}


def test_the_drawing_does_not_say_whether_a_mark_is_right(client):
    marks = ["cross 1,1 1,2"]
    reply = ask(client, ROW, [[0, 0]], "drawing", marks=marks, own=marks).json
    assert list(reply) == ["drawing"]
    assert 'data-stones="1,1 1,2" class="known"' in reply["drawing"]
    assert ask(client, ROW, [[0, 0]], marks=marks).json["wrong"] == marks[0]
