"""Puts a scene of a hint into words, for templates/hint.html."""

from ..solver import Step
from ..solver.messages import RULE_LESSONS, RULE_NAMES
from ..solver.puzzle import Cell
from ..solver.render import Scene
from .i18n import _


def rule_name(step: Step) -> str:
    return _(RULE_NAMES[step.rule])


def lesson(step: Step) -> str:
    """Return the few sentences that teach the step's rule."""
    return _(RULE_LESSONS[step.rule])


def preface(scene: Scene) -> str:
    """Return what has to be said before the step's own sentence, which is mostly nothing."""
    assert scene.step
    if scene.wrong:
        return _("Suppose the red mark were right.")
    if scene.is_supposing and scene.step.rule != "trial":
        return _("Still supposing:")
    if not scene.known and not scene.is_supposing:
        return _("A link joins two stones that the frog visits one after the other.")
    return ""


def describe_colours(step: Step) -> str:
    """Return which stones a step colours, and what it links, for someone who cannot see it."""
    parts = [
        (_("Yellow: {stones}."), map(place, step.yellow)),
        (_("Red: {stones}."), map(place, step.failing)),
        (_("Numbered: {stones}."), map(place, step.counted)),
        (_("Linked: {stones}."), (f"{place(one)} – {place(other)}" for one, other in step.links)),
    ]
    listed = [(wording, "; ".join(places)) for wording, places in parts]
    return " ".join(wording.format(stones=stones) for wording, stones in listed if stones)


def place(cell: Cell) -> str:
    row, col = cell
    return _("Row {row}, column {col}").format(row=row + 1, col=col + 1)
