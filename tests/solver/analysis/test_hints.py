"""A hint follows from what is on the screen, and from nothing else."""

from random import Random
from xml.etree import ElementTree

import pytest

from kaeru.solver import Puzzle, Step, generate_game, generate_puzzles, solve
from kaeru.solver.analysis import Finished, Mistake, next_hint, next_jump, position_after
from kaeru.solver.analysis.steps import next_step
from kaeru.solver.deduction.pieces import ContradictionError
from kaeru.solver.deduction.plans import findings, pairings, plain_deductions
from kaeru.solver.deduction.sketch import Sketch
from kaeru.solver.marks import Mark, fits, joined, read_marks
from kaeru.solver.puzzle import Direction
from kaeru.solver.render import draw_scene, scenes_of
from kaeru.solver.search import Clock
from tests.helpers import LEVEL, STRANDED, plain_routes, small_puzzles

AMPLE = 600


@pytest.fixture(scope="module")
def scenes():
    """Every scene of every hint on some small boards and some hard ones, with its puzzle."""
    hard = [*generate_game(1)[6:], *generate_puzzles(20, 4, seed=1)]
    found = []
    for puzzle in [*small_puzzles(40, 300, most=14), *hard]:
        marks = ()
        for step in solve(puzzle, steps=True, time_limit=AMPLE).steps or ():
            found += [(puzzle, scene) for scene in scenes_of(step, marks)]
            marks = joined(marks, step.marks)
    return found


def marks_shown(puzzle, scene):
    """The marks in the scene's drawing, read back from their elements."""
    texts = []
    for element in ElementTree.fromstring(draw_scene(puzzle, scene)).findall("*[@data-mark]"):
        kind, stones = element.get("data-mark"), element.get("data-stones")
        texts.append(f"{kind} {stones} {element.get('data-side', '')}".strip())
        if "data-start" in element.attrib:
            texts.append(f"start {stones}")
    return read_marks(texts, puzzle)


def conclusion_of(step):
    return set(step.marks) - {Mark.on_pair("cross", pair) for pair in step.recalled}


def test_the_named_rule_gives_each_conclusion_from_the_marks_shown(scenes):
    rules = set()
    for puzzle, scene in scenes:
        step = scene.step
        if step.rule in ("trial", "choice"):
            continue
        rules.add(step.rule)
        new = conclusion_of(step) - {*scene.known, *(scene.supposed or ())}
        sketch = Sketch(puzzle, tuple(m for m in marks_shown(puzzle, scene) if m not in new))
        found = set()
        while not new <= found:
            deductions = plain_deductions(sketch) + pairings(sketch)
            if step.rule != "line":
                deductions = plain_deductions(sketch)
            steps = [one for one in findings(sketch, deductions) if one.rule == step.rule]
            assert steps, (puzzle, step)
            found.update(mark for one in steps for mark in one.marks)
            if step.rule == "jump" and not new <= found:  # each forced jump rests on the last
                sketch.draw(steps[0])
            else:
                assert new <= found, (puzzle, step)
    assert rules >= {"jump", "ends", "two_sides", "partner", "loop", "start", "order", "turns"}


def test_a_side_that_a_hint_calls_closed_is_seen_to_be(scenes):
    checked = 0
    for puzzle, scene in scenes:
        if scene.step.rule not in ("ends", "two_sides"):
            continue
        shown, lines = set(marks_shown(puzzle, scene)), Sketch(puzzle).in_line
        for stone in scene.step.stones:
            for side in set(Direction) - {way for at, way in scene.step.sides if at == stone}:
                for other in lines[stone].get(side, ()):
                    assert Mark.on_pair("cross", (stone, other)) in shown, (puzzle, scene.step)
                    checked += 1
    assert checked > 100


def test_a_trial_ends_in_marks_that_contradict_each_other(scenes):
    trials = [(puzzle, scene) for puzzle, scene in scenes if scene.step.trial]
    assert len(trials) > 10
    for puzzle, scene in trials:
        sketch = Sketch(puzzle, scene.known)
        with pytest.raises(ContradictionError) as failure:
            for step in scene.step.trial[:-1]:
                sketch.draw(step)
            list(findings(sketch, pairings(sketch)))
        assert failure.value.stones == scene.step.trial[-1].stones


def test_no_simpler_rule_applies_than_the_one_given(scenes):
    for puzzle, scene in scenes:
        if not scene.is_supposing:
            sketch = Sketch(puzzle, scene.known)
            simplest = next(findings(sketch, plain_deductions(sketch)), None)
            assert scene.step.rule in ([simplest.rule] if simplest else ["trial", "choice", "line"])


def test_hints_lead_from_any_position_to_a_route():
    random = Random(32)
    for puzzle in small_puzzles(32, 250, most=14):
        routes = plain_routes(puzzle)
        if not routes:
            continue
        jumps = tuple(random.choice(routes)[: random.randrange(len(puzzle.stones))])
        marks = ()
        hint = next_hint(puzzle, jumps, marks, Clock(AMPLE))
        while isinstance(hint, Step):
            assert set(hint.stones) <= set(position_after(puzzle, jumps).stones)
            assert not set(hint.marks) <= set(marks)
            marks = joined(marks, hint.marks)
            hint = next_hint(puzzle, jumps, marks, Clock(AMPLE))
        assert isinstance(hint, Finished)
        assert hint.route in map(tuple, routes)
        assert hint.route[: len(jumps)] == jumps
        assert fits(hint.route, marks)


@pytest.mark.parametrize(
    ("puzzle", "seconds"),
    [(Puzzle(["#" * 9] * 8, (0, 0)), AMPLE), (LEVEL, -1)],
    ids=["large", "late"],
)
def test_with_no_deduction_a_hint_still_gives_the_next_link(puzzle, seconds):
    route = solve(puzzle).route
    first = next_hint(puzzle, (), (), Clock(seconds), towards=route)
    second = next_hint(puzzle, (), first.marks, Clock(seconds), towards=route)
    assert (first.rule, first.links, second.links) == ("search", (route[:2],), (route[1:3],))


def test_a_jump_comes_with_the_start_if_that_is_free_and_with_nothing_else():
    free = Puzzle(["##.", ".##"])
    first = next_jump(free, (), (), Clock(AMPLE))
    assert (len(first), len(next_jump(free, first, (), Clock(AMPLE)))) == (2, 3)


def test_a_jump_keeps_to_the_marks_where_several_routes_win():
    square = Puzzle(["##", "##"], (0, 0))
    for text, stone in ("link 1,1 1,2", (0, 1)), ("link 1,1 2,1", (1, 0)):
        assert next_jump(square, ((0, 0),), read_marks([text], square), Clock(AMPLE))[-1] == stone


@pytest.mark.parametrize("find", [next_hint, next_jump])
def test_a_lost_position_gets_its_mistake(find):
    assert isinstance(find(Puzzle(["###"]), ((0, 1),), (), Clock(AMPLE)), Mistake)
    assert find(STRANDED, (STRANDED.start,), (), Clock(AMPLE)) is None


def test_corners_come_together():
    ring = Puzzle(["###", "#.#", "###"])
    route = (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)
    step = next_step(ring, route, read_marks(["end 1,1", "end 1,2"], ring), Clock(AMPLE))
    assert (step.rule, step.stones) == ("two_sides", ((0, 2), (2, 0), (2, 2)))
