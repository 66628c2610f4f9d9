"""JSON: parsed within limits, and the frog that an object gives."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from ..errors import PuzzleError
from ..puzzle import Puzzle

MAX_DEPTH = 20


def load_json(text: str) -> Any:
    """Refuses what could not be written back as JSON: NaN, huge numbers, deep nesting."""
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', text):
        depth += bool(token[1]) - bool(token[2])
        if depth > MAX_DEPTH:
            raise PuzzleError("json_depth", limit=MAX_DEPTH)
    try:
        return json.loads(text, parse_int=_integer, parse_float=_real, parse_constant=_real)
    except json.JSONDecodeError as error:
        raise PuzzleError("bad_json", line=error.lineno, column=error.colno) from None


def _integer(text: str) -> int:
    if len(text) > 50:
        raise PuzzleError("huge_number", value=text)
    return int(text)


def _real(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise PuzzleError("huge_number", value=text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number  # 3.0 is 3


def with_frog(puzzle: Puzzle, data: Mapping[str, Any]) -> Puzzle:
    """The object's `start` and `facing`, where it gives them, overrule the puzzle's own."""
    start, facing = data.get("start"), data.get("facing")
    return Puzzle(
        puzzle.rows,
        puzzle.start if start is None else start,
        puzzle.facing if facing is None else facing,
    )
