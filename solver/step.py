"""One deduction, with its marks and its sentence."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .messages import STEP_PHRASES, STEPS
from .puzzle import Cell, Direction


@dataclass(frozen=True)
class Step:
    """A step in working a puzzle out. `rule`, `stones`, `links` and `message` are the public part.

    rule        a short code, as docs/hints.md lists them
    stones      those to look at; never empty
    links       pairs of stones now known to follow each other, in either order
    used        sides of stones now known to have a link, whether or not it is known where to
    ruled_out   pairs now known not to be linked
    ends        stones now known to be first or last
    start       the stone now known to be first
    supposed    in a trial, the links that the false supposition led to
    """

    rule: str
    stones: tuple[Cell, ...]
    links: tuple[tuple[Cell, Cell], ...] = ()
    used: tuple[tuple[Cell, Direction], ...] = field(default=(), repr=False)
    ruled_out: tuple[tuple[Cell, Cell], ...] = field(default=(), repr=False)
    ends: tuple[Cell, ...] = field(default=(), repr=False)
    start: Cell | None = field(default=None, repr=False)
    supposed: tuple[tuple[Cell, Cell], ...] = field(default=(), repr=False)

    # `wording` has the keys of its sentences in STEPS. Their blanks are filled in from `phrases`,
    # which gives a key of STEP_PHRASES, as in {"side": "up"}, and from `values`, as in {"row": 3}.
    # Rows and columns in `values` count from 1.
    wording: tuple[str, ...] = field(default=(), repr=False)
    phrases: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    values: Mapping[str, int] = field(default_factory=dict, repr=False, hash=False)

    @property
    def message(self) -> str:
        """The step in English."""
        return self.sentence()

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The step, in English unless `translate` turns its wording into another language."""
        phrases = {
            name: translate(STEP_PHRASES[key]).format_map(self.values)
            for name, key in self.phrases.items()
        }
        sentences = (translate(STEPS[key]) for key in self.wording)
        return " ".join(sentences).format(**phrases, **self.values)

    def to_dict(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        """The step as the JSON API gives it."""
        return {
            "rule": self.rule,
            "message": self.sentence(translate),
            "stones": [list(stone) for stone in self.stones],
            "links": [[list(one), list(other)] for one, other in self.links],
        }
