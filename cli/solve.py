"""`kaeru solve`: the boards in some files, or a batch of JSON requests."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from typing import NamedTuple

from ..solver import Puzzle, PuzzleError, Reading, Result, Status, solve
from ..solver.errors import printable
from ..solver.formats import MAX_PICTURE_BYTES, read_each
from ..solver.json_api import Json, Responder, write_error, write_remarks, write_result
from ..solver.options import OPTIONS
from ..web.settings import flag
from .files import opened, request_lines
from .progress import Progress
from .report import remarks, report

BAD_INPUT = 2
EXIT = {Status.SOLVED: 0, Status.UNSOLVABLE: 1, Status.UNKNOWN: 3, "bad": BAD_INPUT}
VALUES: dict[str, Json] = {  # what follows an option, by its type
    "boolean": {"action": "store_true", "default": None},
    "integer": {"type": int, "metavar": "N"},
    "number": {"type": float, "metavar": "SECONDS"},
}


class Board(NamedTuple):
    name: str  # empty for the only board there is
    outcome: Reading | PuzzleError | OSError


def add_solve_options(parser: ArgumentParser) -> None:
    parser.epilog = (
        "One board exits 0 if solved, 1 if unsolvable, 2 on bad input and 3 if out of time."
        " Several exit 2 if one was bad, else 0."
    )
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="text, a picture, a link, or - for standard input")
    add("--format", choices=["text", "json", "moves"], help="of the answers (default text)")
    add("--jsonl", action="store_true", help="answer a JSON request a line")
    add("--start", type=_start, metavar="ROW,COL", help="from 1, or any; overrules the file")
    add("--facing", metavar="WAY", help="up, right, down, left or any; overrules the file")
    add("--f", dest="facing", help=SUPPRESS)  # as an abbreviation, it could be --format too
    for name, schema in OPTIONS.items():
        value = VALUES.get(schema["type"], {"choices": schema.get("enum")})
        add(flag(name), help=schema["description"], **value)


def _start(text: str) -> tuple[int, ...]:
    """Empty for any."""
    if text == "any":
        return ()
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise ArgumentTypeError("give a row and a column, like 4,1, or any") from None
    return row - 1, col - 1


def solve_files(args: Namespace) -> int:
    """One board exits by its verdict. Several exit 0 unless one was bad."""
    options = {name: getattr(args, name) for name in OPTIONS if getattr(args, name) is not None}
    if args.jsonl:
        return _answer_requests(args, options)
    if args.format in (None, "text"):
        options["explain"] = True
    progress = Progress()
    for board in _boards(args.files):
        status = _solve_board(board, args, options, progress)
        if not board.name:
            return EXIT[status]
        progress.add(status)
    progress.finish()
    return BAD_INPUT if progress.tally["bad"] else 0


def _boards(files: list[str]) -> Iterator[Board]:
    for file in files:
        name = printable(file, 200)
        try:
            with opened(file) as source:
                data = source.read(MAX_PICTURE_BYTES + 1)
        except OSError as error:
            if len(files) == 1:
                raise
            yield Board(name, error)
            continue
        for line, outcome in read_each(data):
            yield Board(f"{name}:{line}" if line else name * (len(files) > 1), outcome)


def _solve_board(board: Board, args: Namespace, options: Json, progress: Progress) -> str:
    """Prints the answer, and returns its status."""
    try:
        if not isinstance(board.outcome, Reading):
            raise board.outcome
        reading = board.outcome.of(_overruled(board.outcome.puzzle, args))
        result = solve(reading.puzzle, **options)
    except (PuzzleError, OSError) as error:
        progress.clear()
        _print_error(board.name, error, args.format)
        return "bad"
    progress.clear()
    _print_result(board.name, reading, result, args.format, options)
    return result.status


def _overruled(puzzle: Puzzle, args: Namespace) -> Puzzle:
    start = puzzle.start if args.start is None else args.start or None
    facing = None if args.facing == "any" else args.facing or puzzle.facing
    return Puzzle(puzzle.rows, start, facing)


def _print_result(
    name: str, reading: Reading, result: Result, format: str | None, options: Json
) -> None:
    if format == "json":
        named = {"id": name} if name else {}
        reply = named | write_result(result, options) | write_remarks(reading)
        print(json.dumps(reply), flush=True)
        return
    for remark in remarks(reading):
        _tell(name, remark)
    if format == "moves":
        print(result.status if result.moves is None else result.moves, flush=True)
    else:
        text = report(result, options)
        print(f"== {name} ==\n{text}\n" if name else text, flush=True)


def _print_error(name: str, error: PuzzleError | OSError, format: str | None) -> None:
    """A bad board keeps its line of the output, so that the others stay in step."""
    if isinstance(error, PuzzleError):
        code, message = error.code, str(error)
    else:
        code, message = "bad_file", str(error.strerror)
    _tell(name, message)
    if format == "json":
        print(json.dumps(({"id": name} if name else {}) | write_error(code, message)), flush=True)
    elif format == "moves" and name:
        print("error", flush=True)


def _tell(name: str, message: str) -> None:
    print(f"kaeru: {name}: {message}" if name else f"kaeru: {message}", file=sys.stderr)


def _answer_requests(args: Namespace, options: Json) -> int:
    if args.start is not None or args.facing or args.format not in (None, "json"):
        _tell("", "With --jsonl, each request gives its own start and facing, and gets JSON back.")
        return BAD_INPUT
    responder, progress = Responder(options), Progress()
    for name in args.files:
        with opened(name) as file:
            for line in request_lines(file):
                reply = responder.answer(line)
                progress.clear()
                print(json.dumps(reply), flush=True)
                progress.add(reply.get("status", "bad"))
    progress.finish()
    if progress.tally.keys() == {"bad"}:
        _tell("", "--jsonl reads a JSON request a line. For a result in JSON, use --format json.")
    return BAD_INPUT if progress.tally["bad"] else 0
