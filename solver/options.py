"""What a request can ask for. Python, JSON, the command line and the API's schema all read this."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from .errors import PuzzleError

DEFAULT_SECONDS = 5.0
MAX_COUNT = 1_000_000_000
MAX_ROUTES = 10_000

Order = Literal["classic"]


def option(default: Any, type: str, description: str, **limits: object) -> Any:
    """A dataclass field whose metadata is its JSON schema, with `limits` such as `maximum`."""
    return field(default=default, metadata={"type": type, "description": description, **limits})


@dataclass(frozen=True)
class Options:
    """The options of one request. A value of the wrong type or range raises PuzzleError."""

    time_limit: float = option(
        DEFAULT_SECONDS, "number", "seconds for the whole request, usually 5", exclusiveMinimum=0
    )
    order: Order | None = option(None, "string", "find the original page's route", enum=["classic"])
    count: int | None = option(
        None, "integer", "count routes, stopping at this many", minimum=1, maximum=MAX_COUNT
    )
    routes: int | None = option(
        None, "integer", "list routes, stopping at this many", minimum=1, maximum=MAX_ROUTES
    )
    starts: bool = option(False, "boolean", "find every stone that can be the start")
    explain: bool = option(False, "boolean", "with no route, give the reason and what would fix it")
    unique: bool = option(False, "boolean", "find a few changes that leave exactly one route")
    why: bool = option(False, "boolean", "say why each wrong choice loses, and grade the puzzle")
    steps: bool = option(False, "boolean", "work the puzzle out, a deduction at a time")
    grade: bool = option(False, "boolean", "grade the puzzle, which is quicker than with why")

    def __post_init__(self) -> None:
        _check_seconds(self.time_limit)
        if self.order not in (None, "classic"):
            raise PuzzleError("bad_order", value=self.order)
        for name, schema in OPTIONS.items():
            value = getattr(self, name)
            if schema["type"] == "integer" and value is not None:
                _check_amount(name, value, schema["maximum"])
            if schema["type"] == "boolean" and not isinstance(value, bool):
                raise PuzzleError("bad_switch", name=name, value=value)


OPTIONS = {field.name: field.metadata for field in fields(Options)}  # each one's JSON schema
SWITCHES = {name for name, schema in OPTIONS.items() if schema["type"] == "boolean"}


def _check_seconds(value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
        raise PuzzleError("bad_time_limit", value=value)


def _check_amount(name: str, value: object, maximum: int) -> None:
    if type(value) is not int or not 1 <= value <= maximum:
        raise PuzzleError("bad_amount", name=name, value=value, limit=maximum)
