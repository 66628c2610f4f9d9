"""Replays the presses of Hint and Show jump that a link asks for. Nothing later is given away."""

from dataclasses import dataclass

from ...solver import Puzzle, Step
from ...solver.analysis import next_hint
from ...solver.marks import Marks, joined, marks_of_jumps
from ...solver.puzzle import Route
from ...solver.render import Scene, scenes_of
from ...solver.search import Clock
from .question import JUMP, MAX_PRESSES, Question


@dataclass(frozen=True)
class GivenHints:
    """What the presses have come to."""

    count: int  # of those that gave something: a jump, or a scene
    jumps: Route  # the stones that the frog has been on, or the whole route once it is known
    scene: Scene  # it has no step after a jump
    is_finished: bool = False
    may_go_on: bool = True

    @property
    def marks(self) -> Marks:
        """All that has been given, with the jumps as links."""
        return joined(self.scene.kept, marks_of_jumps(self.jumps))


def give_hints(puzzle: Puzzle, route: Route, question: Question, clock: Clock) -> GivenHints:
    """Return the hints towards `route` that the question asks for, or all if there are fewer."""
    count = min(question.hint, len(route) - 1)
    jumps = route[: count + 1] if count else ()
    scene = Scene()
    scenes_to_come: list[Scene] = []
    for press in question.presses:
        if jumps == route:
            break
        count += 1
        if press == JUMP:
            jumps = route[: max(len(jumps), 1) + 1]
            scene, scenes_to_come = Scene(scene.kept), []
            continue
        if not scenes_to_come:
            hint = next_hint(puzzle, jumps, scene.kept, clock, towards=route)
            if not isinstance(hint, Step):
                jumps = route
                break
            scenes_to_come = scenes_of(hint, scene.kept)
        scene = scenes_to_come.pop(0)

    if jumps == route:
        return GivenHints(count, route, Scene(), is_finished=True, may_go_on=False)
    return GivenHints(count, jumps, scene, may_go_on=len(question.presses) < MAX_PRESSES)
