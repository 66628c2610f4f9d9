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
    def suppositions(self) -> Marks:
        """The supposed marks that the step rests on.

        A trial's conclusion takes the place of its supposition, beside all that followed from that.
        """
        if self.step is None or not self.step.trial:
            return self.supposed or ()
        _supposition, *consequences = self.step.trial
        concluded = {mark.stones for mark in self.step.marks if mark.kind in ("link", "cross")}
        followed = joined(*(step.marks for step in consequences))
        return tuple(mark for mark in followed if mark.stones not in concluded)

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
