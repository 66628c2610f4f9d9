"""Every reason that a hint gives is checked against plain backtracking."""

from collections import Counter
from random import Random

from bench import plain
from kaeru.solver.hints import find_hints, position
from kaeru.solver.messages import HINTS
from kaeru.solver.rules import directions, legal_jumps
from kaeru.solver.work import Clock
from tests.helpers import generated, plain_routes, small_puzzles


def paths_from(now):
    return list(plain.paths(now.rows, now.start, now.facing))


def check_reason(code, stones, now):
    paths = paths_from(now)
    assert not plain_routes(now)
    if code == "cannot_move":
        assert len(paths) == 1
    elif code == "cut_off":
        assert stones
        rest = set(now.stones) - {now.start, *stones}
        assert not any(set(stones) & set(path) and rest & set(path) for path in paths)
    elif code == "dead_ends":  # once among them, the frog never gets out
        assert len(stones) > 1
        assert not any(set(stones) <= set(path) for path in paths)


def check(hint, puzzle, route):
    now, routes = position(puzzle, route), plain_routes(puzzle)
    rests = plain_routes(now)
    kind, _, code = hint.code.partition("_")
    if kind in ("jump", "start"):
        assert any(rest[kind == "jump"] == hint.stones[0] for rest in rests)
    elif kind in ("last", "ends"):
        assert all(rest[-1] in hint.stones for rest in rests)
    elif kind == "would":
        assert all(directions(rest)[0] != hint.way for rest in rests)
        stone = legal_jumps(set(now.stones) - {now.start}, now.start, now.facing)[hint.way]
        check_reason(code, hint.stones, position(puzzle, (*route, stone)))
    elif kind == "none":
        assert not routes
    else:
        assert any(whole[: hint.keep] == route[: hint.keep] for whole in routes)
        check_reason(code, hint.stones, position(puzzle, route[: hint.keep + 1]))


def test_every_hint_is_true():
    random, seen = Random(0), Counter()
    for puzzle in small_puzzles(6, 1500, most=10):
        unfinished = [tuple(path) for path in paths_from(puzzle) if len(path) < len(puzzle.stones)]
        early = [path for path in unfinished if len(path) < 3] + [()] * (not puzzle.start)
        for route in random.choice(unfinished), random.choice(early):
            for hint in find_hints(puzzle, route, Clock(60)):
                check(hint, puzzle, route)
                seen[hint.code] += 1
    assert seen.keys() == HINTS.keys() - {"unknown"}


def test_out_of_time_is_not_a_mistake():
    puzzle = generated("planted-50-200")
    assert [hint.code for hint in find_hints(puzzle, (puzzle.start,), Clock(0))] == ["unknown"]
