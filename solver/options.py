"""What a request can ask for. Python, JSON, the command line and the API's schema all read this."""

from dataclasses import dataclass, field, fields
from typing import Any

from .errors import PuzzleError

DEFAULT_SECONDS = 5.0
MAX_COUNT = 1_000_000_000
MAX_ROUTES = 10_000


def option(default: Any, type: str, description: str, **limits: object) -> Any:
    """A field that carries its JSON schema."""
    return field(default=default, metadata={"type": type, "description": description, **limits})


@dataclass(frozen=True)
class Options:
    time_limit: float = option(
        DEFAULT_SECONDS, "number", "seconds for the whole request, usually 5", exclusiveMinimum=0
    )
    order: str | None = option(None, "string", "find the original page's route", enum=["classic"])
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

    def __post_init__(self) -> None:
        seconds = self.time_limit
        if isinstance(seconds, bool) or not (isinstance(seconds, int | float) and seconds > 0):
            raise PuzzleError("bad_time_limit", value=seconds)
        if self.order not in (None, "classic"):
            raise PuzzleError("bad_order", value=self.order)
        for name, schema in OPTIONS.items():
            value, limit = getattr(self, name), schema.get("maximum")
            if limit and value is not None and not (type(value) is int and 1 <= value <= limit):
                raise PuzzleError("bad_amount", name=name, value=value, limit=limit)
            if name in SWITCHES and not isinstance(value, bool):
                raise PuzzleError("bad_switch", name=name, value=value)


OPTIONS = {field.name: field.metadata for field in fields(Options)}
SWITCHES = {name for name, schema in OPTIONS.items() if schema["type"] == "boolean"}
