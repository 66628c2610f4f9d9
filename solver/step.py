"""One deduction, with its marks, its evidence and its sentence."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .marks import Mark, Marks
from .messages import STEP_PHRASES, STEPS
from .puzzle import Cell, Direction

Link = tuple[Cell, Cell]


@dataclass(frozen=True)
class Step:
    """A step in working a puzzle out. These fields, `evidence` and `message` are the public part.

    rule        a short code, as docs/hints.md lists them
    stones      those to look at, which the sentence calls yellow; never empty
    links       pairs of stones now known to follow each other, in either order
    sides       sides of stones now known to have a link, whether or not it is known where to
    ruled_out   pairs now known not to be linked
    ends        stones now known to be first or last
    start       the stone now known to be first
    trial       for a trial, the steps from the supposition to the contradiction
    """

    rule: str
    stones: tuple[Cell, ...]
    links: tuple[Link, ...] = ()
    sides: tuple[tuple[Cell, Direction], ...] = field(default=(), repr=False)
    ruled_out: tuple[Link, ...] = field(default=(), repr=False)
    ends: tuple[Cell, ...] = field(default=(), repr=False)
    start: Cell | None = field(default=None, repr=False)
    trial: tuple["Step", ...] = field(default=(), repr=False)

    # What the reason rests on.
    failing: tuple[Cell, ...] = field(default=(), repr=False)  # where it would go wrong: red
    counted: tuple[Cell, ...] = field(default=(), repr=False)  # numbered
    line: tuple[Cell, ...] = field(default=(), repr=False)  # the stones of a line to shade
    recalled: tuple[Link, ...] = field(default=(), repr=False)  # of `ruled_out`: known before

    # `wording` has the keys of its sentences in STEPS. Their blanks are filled in from `phrases`,
    # which gives a key of STEP_PHRASES, as in {"side": "up"}.
    wording: tuple[str, ...] = field(default=(), repr=False)
    phrases: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)

    @property
    def evidence(self) -> tuple[Cell, ...]:
        """The other stones that the reason rests on: those counted, or where it would fail."""
        return self.counted + self.failing

    @property
    def yellow(self) -> tuple[Cell, ...]:
        """The stones to colour yellow. Those of a contradiction are red or shaded instead."""
        is_contradiction = not self.trial and self.stones in (self.failing, self.line)
        return () if is_contradiction else self.stones

    @property
    def marks(self) -> Marks:
        """All that the step finds, as marks."""
        return (
            *(Mark("end", (stone,)) for stone in self.ends),
            *([Mark("start", (self.start,))] if self.start else []),
            *(Mark.on_pair("cross", pair) for pair in self.ruled_out),
            *(Mark("side", (stone,), side) for stone, side in self.sides),
            *(Mark.on_pair("link", pair) for pair in self.links),
        )

    @property
    def message(self) -> str:
        """The step in English."""
        return self.sentence()

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The step, in English unless `translate` turns its wording into another language."""
        phrases = {name: translate(STEP_PHRASES[key]) for name, key in self.phrases.items()}
        sentences = (translate(STEPS[key]) for key in self.wording)
        return " ".join(sentences).format_map(phrases)

    def to_dict(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        """The step as the JSON API gives it."""
        return {
            "rule": self.rule,
            "message": self.sentence(translate),
            "stones": [list(stone) for stone in self.stones],
            "links": [[list(one), list(other)] for one, other in self.links],
            "ruled_out": [[list(one), list(other)] for one, other in self.ruled_out],
            "sides": [[list(stone), str(side)] for stone, side in self.sides],
            "ends": [list(stone) for stone in self.ends],
            "start": list(self.start) if self.start else None,
            "evidence": [list(stone) for stone in self.evidence],
            "trial": [step.to_dict(translate) for step in self.trial],
        }
