"""What the importer gives: a puzzle, and whatever its reader should know about how it was read."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from .errors import PuzzleError, fill_in
from .messages import NOTES
from .puzzle import Cell, Puzzle

MAX_LINES_QUOTED = 3  # of those that are left out; the rest are only counted


@dataclass(frozen=True)
class Note:
    """Something that was left out or is unsure. `str(note)` says it in English."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.sentence()

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The note, in English unless `translate` turns its wording into another language."""
        return fill_in(translate(NOTES[self.code]), self.values)


@dataclass(frozen=True)
class Reading:
    """A puzzle as it was read, with what the person should check."""

    puzzle: Puzzle
    notes: tuple[Note, ...] = ()
    doubts: tuple[Cell, ...] | None = None  # cells that may be wrong; None but for a picture
    view: bytes | None = field(default=None, repr=False)  # a JPEG of the cells that were read

    def of(self, puzzle: Puzzle) -> "Reading":
        """This reading with its frog overruled, less the notes on whatever is now given."""
        given = {"no_frog": puzzle.start, "no_facing": puzzle.facing}
        notes = tuple(note for note in self.notes if not given.get(note.code))
        return replace(self, puzzle=puzzle, notes=notes)

    def with_note(self, note: Note) -> "Reading":
        """This reading with the note first, and only there."""
        others = (other for other in self.notes if other != note)
        return replace(self, notes=(note, *others))


Attempt = Reading | PuzzleError  # at reading one board


def left_out(lines: Iterable[tuple[int, str]]) -> tuple[Note, ...]:
    """Notes for lines of text, given with their numbers, that are no part of the board."""
    notes = [
        Note("left_out", {"line": number, "value": text.strip(" \t,;")})
        for number, text in sorted(lines)
    ]
    unquoted = len(notes) - MAX_LINES_QUOTED
    if unquoted > 1:
        return (*notes[:MAX_LINES_QUOTED], Note("more_left_out", {"count": unquoted}))
    return tuple(notes)
