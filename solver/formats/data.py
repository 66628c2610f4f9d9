"""JSON: parsed within limits, and the frog that an object gives."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle

MAX_DEPTH = 20
MAX_INTEGER_DIGITS = 50
MAX_EXACT_FLOAT = 2**53  # from here on, a float cannot hold every whole number
STRING_OR_BRACKET = re.compile(
    r"""
    " (?: [^"\\]++ | \\. )*+ "?  # a string, so that the brackets inside it do not count
    | (?P<open> [\[{] )
    | (?P<close> [\]}] )
    """,
    re.VERBOSE,
)


def load_json(text: str) -> Any:
    """Parse JSON. A whole number such as 3.0 becomes an int, except in an `id`.

    Raise PuzzleError for bad syntax, a repeated key, and what could not be written back as JSON:
    NaN, huge numbers and deep nesting.
    """
    _check_depth(text)
    try:
        data = json.loads(
            text,
            object_pairs_hook=_parse_object,
            parse_int=_parse_int,
            parse_float=_parse_float,
            parse_constant=_parse_float,
        )
    except json.JSONDecodeError as error:
        raise PuzzleError("bad_json", line=error.lineno, column=error.colno) from None
    return _with_whole_numbers(data)


def _check_depth(text: str) -> None:
    depth = 0
    for token in STRING_OR_BRACKET.finditer(text):
        if token["open"]:
            depth += 1
        elif token["close"]:
            depth -= 1
        if depth > MAX_DEPTH:
            raise PuzzleError("json_depth", limit=MAX_DEPTH)


def _parse_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {}
    for key, value in pairs:
        if key in members:
            raise PuzzleError("repeated_key", value=key)
        members[key] = value
    return members


def _parse_int(text: str) -> int:
    if len(text) > MAX_INTEGER_DIGITS:
        raise PuzzleError("huge_number", value=text)
    return int(text)


def _parse_float(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise PuzzleError("huge_number", value=text)
    return number


def _with_whole_numbers(value: Any) -> Any:
    """Return parsed JSON with 3.0 as 3, which means the same. An `id` must go back as it came."""
    if isinstance(value, dict):
        return {
            key: member if key == "id" else _with_whole_numbers(member)
            for key, member in value.items()
        }
    if isinstance(value, list):
        return [_with_whole_numbers(item) for item in value]
    if isinstance(value, float) and value.is_integer() and abs(value) < MAX_EXACT_FLOAT:
        return int(value)
    return value


def with_frog(puzzle: Puzzle, data: Mapping[str, Any]) -> Puzzle:
    """The object's `start` and `facing`, where it gives them, overrule the puzzle's own."""
    start, facing = data.get("start"), data.get("facing")
    return Puzzle(
        puzzle.rows,
        puzzle.start if start is None else start,
        puzzle.facing if facing is None else facing,
    )
