"""Constants that both Python and JavaScript need."""

import re
from dataclasses import fields

import pytest

from kaeru.solver import lesson
from kaeru.solver.formats.files import MAX_PICTURE_BYTES
from kaeru.solver.generate.levels import LEVEL_BITS
from kaeru.solver.puzzle import MAX_SIDE, STEPS
from kaeru.solver.render import arrows, drawing
from kaeru.web.editor.question import Question
from kaeru.web.editor.views import QUESTIONS
from tests.helpers import HOME


def in_script(file, name):
    """A constant whose expression is Python too, once the keys of an object are quoted."""
    [source] = re.findall(rf"const {name} = (.*);", (HOME / "static" / file).read_text())
    return eval(re.sub(r"(\w+): ", r'"\1": ', source), {"CELL": arrows.CELL})


def asked(question):
    return "&".join(f"{name}={value}" for name, value in question.query.items())


@pytest.mark.parametrize(
    ("file", "name", "in_python"),
    [
        ("rules.js", "MAX_SIDE", MAX_SIDE),
        ("rules.js", "STEPS", {way: list(step) for way, step in STEPS.items()}),
        ("pond.js", "CELL", arrows.CELL),
        ("editor/route.js", "TILE_SVG_UNITS", drawing.TILE * arrows.CELL),
        ("pond.js", "VAST", drawing.VAST),
        ("editor/importing.js", "MAX_FILE_BYTES", MAX_PICTURE_BYTES),
        ("editor/query.js", "QUESTIONS", [field.name for field in fields(Question)]),
        (
            "editor/main.js",
            "QUESTIONS",
            {"": "solve=1"}
            | {action: asked(one) for action, one in QUESTIONS.items() if one.query},
        ),
        ("game/keeping.js", "LEVELS_PER_GAME", len(LEVEL_BITS)),
        ("rules.js", "MAX_SIDE", lesson.moves.SIDE),
        ("watch/search.js", "DEAD_ENDS", list(lesson.DEAD_ENDS)),
    ],
)
def test_a_script_has_the_same_value(file, name, in_python):
    assert in_script(file, name) == in_python
