"""The sheet's form, and the puzzles that its fields hold. Every check raises PuzzleError."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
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
class Style:
    """What sort of puzzles to generate."""

    level: str = DEFAULT_GRADE  # a grade, or RISING
    with_frog: bool = False  # frog levels, and not Hiroimono

    @classmethod
    def from_fields(cls, level: str | None, kind: str | None) -> "Style":
        """Read the two fields. A missing or unknown value counts as the default."""
        if level is None or level not in [*Grade, RISING]:
            level = DEFAULT_GRADE
        return cls(level, with_frog=kind == "levels")

    @property
    def kind(self) -> str:
        return "levels" if self.with_frog else "hiroimono"

    def grades(self, count: int) -> list[Grade]:
        """Return the grade to generate for each place on a sheet of `count` puzzles."""
        if self.level == RISING:
            return _rising_grades(count)
        return [Grade(self.level)] * count


@dataclass(frozen=True)
class SheetForm:
    """The fields as they were filled in."""

    title: str
    amount: str  # how many puzzles to generate
    style: Style
    text: str  # the user's own puzzles, to use instead
    sheet_style: Style  # what `style` was when the sheet on show was made

    @classmethod
    def from_fields(cls, values: Mapping[str, str]) -> "SheetForm":
        """Fill the form from a post or a link. A missing field gets its default."""
        style = Style.from_fields(values.get("level"), values.get("kind"))
        return cls(
            title=values.get("title", ""),
            amount=values.get("amount", str(MAX_PUZZLES)),
            style=style,
            text=values.get("text", ""),
            sheet_style=Style.from_fields(
                values.get("sheet_level", style.level), values.get("sheet_kind", style.kind)
            ),
        )

    @property
    def query(self) -> dict[str, str]:
        """The fields that a link to the sheet holds beside its boards. Defaults are left out."""
        style = self.sheet_style
        fields = {"title": self.title, "level": style.level, "kind": style.kind}
        defaults = {"title": "", "level": Style().level, "kind": Style().kind}
        return {name: value for name, value in fields.items() if value != defaults[name]}

    def describing(self, puzzles: list[Puzzle]) -> "SheetForm":
        """Return the form to show with these puzzles: its style is theirs, and it counts them."""
        return replace(self, amount=str(len(puzzles)), sheet_style=self.style)

    def asks_for_other_than(self, puzzles: list[Puzzle]) -> bool:
        """Whether the form, apart from its title, no longer describes the sheet on show."""
        if self.text.strip() or self.style != self.sheet_style:
            return True
        return self.read_amount() != len(puzzles)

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
