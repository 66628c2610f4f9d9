"""A scene is one screen of a hint. Most steps are one scene, and a trial is several."""

from dataclasses import dataclass

from ..marks import Mark, Marks, joined
from ..step import Step


@dataclass(frozen=True)
class Scene:
    """The marks on a board, and the step that is being shown on them, if any."""

    known: Marks = ()  # before the step
    step: Step | None = None
    supposed: Marks | None = None  # in a trial, what has been supposed before the step
    wrong: Mark | None = None  # one of `known`, which no route fits

    @property
    def is_supposing(self) -> bool:
        """Whether the step only follows from a supposition."""
        return self.supposed is not None

    @property
    def kept(self) -> Marks:
        """The marks that stay once the scene has been shown."""
        if self.step is None or self.is_supposing:
            return self.known
        return joined(self.known, self.step.marks)


def scenes_of(step: Step, known: Marks) -> list[Scene]:
    """Return the scenes of a step: those of its trial, if it has one, and then its own."""
    return [*supposing(step.trial, known), Scene(known, step)]


def supposing(walk: tuple[Step, ...], known: Marks, wrong: Mark | None = None) -> list[Scene]:
    """Return a scene for each step from a supposition to its contradiction."""
    scenes = []
    supposed: Marks = ()
    for step in walk:
        scenes.append(Scene(known, step, supposed, wrong))
        supposed = joined(supposed, step.marks)
    return scenes
