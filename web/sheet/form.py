"""The sheet's form, and the puzzles that its fields hold. Every check raises PuzzleError."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import partial
from math import ceil

from ...solver import Grade, Puzzle, PuzzleError
from ...solver.errors import Verbatim
from ...solver.formats import read_boards, read_number
from ..i18n import _
from ..messages import FormError
from ..serving.workers import run_reader
from .jobs import read_all

MAX_PUZZLES = 12
MAX_TITLE_LENGTH = 80
MAX_TEXT_LENGTH = 300_000  # twelve of the largest boards, in TRUE and FALSE
DEFAULT_GRADE = "medium"
RISING = "rising"  # a difficulty that goes from Easy to Expert along the sheet


@dataclass(frozen=True)
class SheetForm:
    """The fields as they were typed."""

    title: str = ""
    amount: str = str(MAX_PUZZLES)  # how many puzzles to generate
    level: str = DEFAULT_GRADE  # their grade, or RISING
    kind: str = "hiroimono"  # or "levels", which have a frog
    text: str = ""  # the user's own puzzles, to use instead

    @classmethod
    def from_fields(cls, values: Mapping[str, str]) -> "SheetForm":
        """Fill the form from a post or a link. A missing field keeps its default."""
        names = [field.name for field in fields(cls)]
        return cls(**{name: values[name] for name in names if name in values})

    @property
    def query(self) -> dict[str, str]:
        """The fields that a link to the sheet holds. Defaults are left out."""
        defaults = SheetForm()
        return {
            name: getattr(self, name)
            for name in ("title", "amount", "level", "kind")
            if getattr(self, name) != getattr(defaults, name)
        }

    def grades(self, count: int) -> list[Grade]:
        """Return the grade to generate for each place on a sheet of `count` puzzles."""
        if self.level == RISING:
            return _rising_grades(count)
        return [Grade(self.level if self.level in list(Grade) else DEFAULT_GRADE)] * count

    @property
    def with_frog(self) -> bool:
        """Whether to generate frog levels, and not Hiroimono."""
        return self.kind == "levels"

    def check_title(self) -> None:
        if len(self.title) > MAX_TITLE_LENGTH:
            raise FormError("long_title", limit=MAX_TITLE_LENGTH)

    def read_amount(self) -> int:
        """Return how many puzzles to generate."""
        amount = read_number(self.amount)
        _check_count(amount)
        return amount

    def read_pasted_puzzles(self) -> tuple[list[Puzzle], list[str]]:
        """Return the puzzles in `text`, and the reader's notes on them as sentences."""
        if len(self.text) > MAX_TEXT_LENGTH:
            raise FormError("long_text", limit=MAX_TEXT_LENGTH)
        puzzles = []
        notes: list[str] = []
        attempts = run_reader(partial(read_all, self.text, MAX_PUZZLES), len(self.text))
        for line_number, outcome in attempts:
            if isinstance(outcome, PuzzleError):
                if not line_number:
                    raise outcome
                cause = Verbatim(outcome.sentence(_))
                raise FormError("bad_board_at", line=line_number, cause=cause)
            puzzles.append(outcome.puzzle)
            notes += [note.sentence(_) for note in outcome.notes]
        _check_stones(puzzles)
        return puzzles, notes


def read_linked_puzzles(boards: str) -> list[Puzzle]:
    """Return the puzzles in a `boards` field, which may be empty. They are counted first."""
    if not boards:
        return []
    _check_count(boards.count("_") + 1)
    puzzles = read_boards(boards)
    _check_stones(puzzles)
    return puzzles


def _rising_grades(count: int) -> list[Grade]:
    """Return `count` grades in even shares, the first Easy and, of two or more, the last Expert."""
    grades = list(Grade)
    # The way from the first puzzle to the last is cut into one equal stretch for each grade.
    stretches = [ceil(len(grades) * place / (count - 1)) for place in range(1, count)]
    return [Grade.EASY] + [grades[stretch - 1] for stretch in stretches]


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_PUZZLES:
        raise PuzzleError("too_many_boards", value=count, limit=MAX_PUZZLES)


def _check_stones(puzzles: list[Puzzle]) -> None:
    if not all(puzzle.stones for puzzle in puzzles):
        raise PuzzleError("no_stones")
