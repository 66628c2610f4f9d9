"""The marked line is the one that the function on show really executes."""

import sys
from collections import Counter

import pytest

from kaeru.solver import Puzzle
from kaeru.solver.lesson import ahead, list_stops, listing, plain, trace
from kaeru.solver.lesson.tracing import opening
from kaeru.web.watch.recording import Recording
from tests.helpers import LEVEL, small_puzzles

ALWAYS_MARKED = "route.append", "if solve", "route.pop", "return"


def executed(puzzle, *, look_ahead):
    """Each line that `solve` runs, as Python reports it, with the route once that line has acted.

    A call or a return does not change the route, and is noted as it begins.
    """
    solve = ahead.solve if look_ahead else plain.solve
    texts = [text.strip() for text in listing(look_ahead=look_ahead).splitlines()]
    route, stones, facing = opening(puzzle)
    lines = [(0, list(route))]

    def note(frame, event, _):
        if frame.f_code is not solve.__code__:
            return None
        if event == "line":
            line = frame.f_lineno - solve.__code__.co_firstlineno
            if texts[line].startswith("route.append"):
                lines.append((line, [*route, frame.f_locals["stone"]]))
            elif texts[line].startswith("route.pop"):
                lines.append((line, route[:-1]))
            elif texts[line].startswith(ALWAYS_MARKED):
                if texts[line - 1].startswith("if hopeless"):  # marked only when it is true
                    lines.append((line - 1, list(route)))
                lines.append((line, list(route)))
        return note

    other_tracer = sys.gettrace()
    sys.settrace(note)
    try:
        solve(route, stones, facing)
    finally:
        sys.settrace(other_tracer)
    return lines


@pytest.mark.parametrize("look_ahead", [False, True])
def test_the_stops_are_the_lines_that_python_executes(look_ahead):
    kinds = Counter()
    for puzzle in [Puzzle(["#"], (0, 0)), Puzzle(["#"]), *small_puzzles(7, 300, most=9)]:
        recording = Recording(puzzle, look_ahead, trace(puzzle, look_ahead=look_ahead))
        marked = [(stop.line, recording.at(stop.step).path) for stop in recording.stops]
        if marked[-1] == marked[-2] and recording.stops[-1].kind == "unsolvable":
            marked.pop()  # a frog that is stuck at once stays on its `return False` for the verdict
        assert marked == executed(puzzle, look_ahead=look_ahead), puzzle
        kinds.update(stop.kind for stop in recording.stops)
    for kind in "call", "stuck", "exhausted", "passed_up", "finished", "unsolvable":
        assert kinds[kind] > 10, kind
    assert (kinds["pruned"] > 10) == look_ahead


@pytest.mark.parametrize("look_ahead", [False, True])
def test_a_search_that_is_cut_short_has_only_stops_of_the_whole(look_ahead):
    events = trace(Puzzle(LEVEL.rows), look_ahead=look_ahead)
    whole = list_stops(events, look_ahead=look_ahead)
    for count in range(1, min(len(events), 60)):
        cut = list_stops(events[:count], look_ahead=look_ahead)
        assert cut == whole[: len(cut)]
        assert cut[-1].step == count - 1
