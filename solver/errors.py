"""Errors carry a code and values, so that each front end can word them in its own language."""

import reprlib
from collections.abc import Callable, Mapping
from typing import ClassVar

from .messages import ERRORS

MAX_QUOTED_BITS = 256  # of an integer; Python refuses to print one of thousands of digits


class CodedError(ValueError):
    """An error whose `code` is a key of `wordings`, and whose `values` fill that wording in."""

    wordings: ClassVar[Mapping[str, str]] = ERRORS

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.sentence()

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The message, in English unless `translate` turns its wording into another language."""
        return fill_in(translate(self.wordings[self.code]), self.values)


class PuzzleError(CodedError):
    """Input that is not a puzzle, or not a request that can be answered."""


class IllegalRouteError(CodedError):
    """A route that breaks the rules."""


def fill_in(wording: str, values: Mapping[str, object]) -> str:
    """The wording with each {name} replaced by its value, made safe to print."""
    return wording.format_map({name: printable(value) for name, value in values.items()})


class Verbatim(str):
    """A value that is one of our own sentences, and so is not cut short."""


def printable(value: object, limit: int = 40) -> str:
    """Someone's input, short and free of control characters, for quoting in a message."""
    if isinstance(value, Verbatim):
        return value
    if isinstance(value, int) and value.bit_length() > MAX_QUOTED_BITS:
        return "…"
    text = value if isinstance(value, str) else reprlib.repr(value)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return f"{shown}…" if len(text) > limit else shown
