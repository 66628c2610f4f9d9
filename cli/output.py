"""Prints results and errors in the format that `--format` names.

`name` says which board is meant, and is empty when there is only one.
"""

import json
import sys
from collections.abc import Collection

from ..solver import PuzzleError, Reading, Result
from ..solver.json_api import Json, write_error, write_remarks
from .report import remarks, report

MAX_NAME_LENGTH = 200  # characters of a file name to show


def print_message(message: str, name: str = "") -> None:
    """Print a message for a person on standard error."""
    prefix = f"kaeru: {name}" if name else "kaeru"
    print(f"{prefix}: {message}", file=sys.stderr)


def print_json(reply: Json, name: str = "") -> None:
    """Print one line of JSON, with the name as its `id` if there is one."""
    if name:
        reply = {"id": name} | reply
    print(json.dumps(reply), flush=True)


def print_result(
    result: Result, reading: Reading, name: str, output_format: str, asked: Collection[str]
) -> None:
    """Print a result. Except in JSON, the reading's notes and doubts go to standard error."""
    if output_format == "json":
        print_json(result.to_dict() | write_remarks(reading), name)
        return
    for remark in remarks(reading):
        print_message(remark, name)
    if output_format == "moves":
        text = result.status if result.moves is None else result.moves
    elif name:
        text = f"== {name} ==\n{report(result, asked)}\n"
    else:
        text = report(result, asked)
    print(text, flush=True)


def print_error(error: PuzzleError | OSError, name: str, output_format: str) -> None:
    """Report a bad board. It still gets its line of output, so that the others stay in step."""
    if isinstance(error, PuzzleError):
        code, message = error.code, str(error)
    else:
        code, message = "bad_file", str(error.strerror)
    print_message(message, name)
    if output_format == "json":
        print_json(write_error(code, message), name)
    elif output_format == "moves" and name:
        print("error", flush=True)
