"""How a recorded search stands at a step, and where the Watch page's links lead."""

from urllib.parse import parse_qs, urlsplit

import pytest

from kaeru.solver import read_puzzle
from kaeru.solver.search import Clock
from kaeru.web.watch import recording
from tests.helpers import link_to

PUZZLE = read_puzzle("#...\n#..#\n####\n#..^")


def recorded(*, look_ahead=False, seconds=60):
    return recording.record(PUZZLE, Clock(seconds), look_ahead=look_ahead)


def test_every_moment_follows_from_the_events():
    plain = recorded()
    path, tried, back = [(3, 3)], 0, 0
    for step, (kind, cell, *_) in enumerate(plain.events):
        path = [*path, cell] if kind == "jump" else path[:-1] if kind == "back" else path
        tried, back = tried + (kind == "jump"), back + (kind == "back")
        moment = plain.at(step)
        assert (moment.path, moment.tried, moment.taken_back) == (path, tried, back)
    assert back > 2
    assert {plain.at(step).facing for step in range(plain.last)} == {"up", "down", "left", "right"}


def test_the_next_dead_end_is_a_later_one_or_the_end():
    plain = recorded()
    stuck = [step for step, event in enumerate(plain.events) if event.kind == "stuck"]
    *dead_ends, end = (plain.next_dead_end(step) for step in [stuck[0] - 1, *stuck])
    assert [(stop.step, stop.then) for stop in dead_ends] == [(step, 0) for step in stuck]
    assert (end.step, end.kind) == (plain.last, "finished")


@pytest.mark.parametrize(
    ("step", "then", "kind"),
    [
        (1, 0, "jump"),
        (1, 1, "call"),
        (1, 9, "call"),
        (1, -9, "jump"),
        (-9, 1, "ready"),
        (999, 0, "solved"),
        (999, 1, "passed_up"),
        (999, 999, "finished"),
    ],
)
def test_a_link_names_the_nearest_stop_of_its_step(step, then, kind):
    plain = recorded()
    assert plain.stops[plain.find_stop(step, then)].kind == kind


@pytest.mark.parametrize(("limit", "value"), [("MAX_STEPS", 3), ("MAX_MARKS", 0)])
def test_a_recording_that_is_cut_is_not_whole(monkeypatch, limit, value):
    assert recorded(look_ahead=True).whole
    monkeypatch.setattr(recording, limit, value)
    assert not recorded(look_ahead=limit == "MAX_MARKS").whole


@pytest.mark.parametrize("look_ahead", [False, True])
def test_a_recording_stops_when_time_is_up(look_ahead):
    stopped = recorded(look_ahead=look_ahead, seconds=0)
    assert (stopped.last, stopped.whole, stopped.route) == (0, False, [])


def test_the_switch_keeps_the_position(client):
    plain, pruned = recorded(), recorded(look_ahead=True)
    for step, event in enumerate(pruned.events):
        reply = client.get("/watch" + link_to(PUZZLE, step=step, was=1)[1:])
        query = parse_qs(urlsplit(reply.location).query)
        assert (reply.status_code, "prune" in query) == (303, False)
        assert plain.at(int(query["step"][0])).path == pruned.at(step).path, event
    same = client.get("/watch" + link_to(PUZZLE, step=3, was=1, prune=1)[1:]).location
    assert same.endswith("&prune=1&step=3")
    calling = client.get("/watch" + link_to(PUZZLE, step=1, then=1, was=1)[1:]).location
    assert calling.endswith("&step=1&then=1")
