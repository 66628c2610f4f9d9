"""`kaeru solve`: solves the boards in some files, or answers a batch of JSON requests."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..solver import Puzzle, PuzzleError, Reading, Status, solve
from ..solver.errors import printable
from ..solver.formats import MAX_BYTES, MAX_PICTURE_BYTES, read_each
from ..solver.json_api import Json, Responder
from ..solver.options import OPTIONS, Options
from ..web.settings import flag
from .exit_status import ExitStatus
from .files import looks_like_json_lines, open_input, request_lines
from .output import MAX_NAME_LENGTH, print_error, print_json, print_message, print_result
from .progress import BAD, Progress

EXIT_STATUS_OF_ONE_BOARD = {
    Status.SOLVED: ExitStatus.OK,
    Status.UNSOLVABLE: ExitStatus.UNSOLVABLE,
    Status.UNKNOWN: ExitStatus.OUT_OF_TIME,
    BAD: ExitStatus.BAD_INPUT,
}
ARGUMENT_BY_JSON_TYPE: dict[str, Json] = {  # keyword arguments for add_argument
    "boolean": {"action": "store_true", "default": None},
    "integer": {"type": int, "metavar": "N"},
    "number": {"type": float, "metavar": "SECONDS"},
}


class Board(NamedTuple):
    """One board of the input, or the error that reading it gave."""

    name: str  # FILE, FILE:LINE or FILE:PAGE; empty if this is the only board
    outcome: Reading | PuzzleError | OSError
    advice: str = ""  # printed after the error


def add_solve_options(parser: ArgumentParser) -> None:
    """Add the arguments of `kaeru solve`, with a flag for each option of a JSON request."""
    parser.epilog = (
        "With one board, the exit status is 0 if solved, 1 if unsolvable, 2 on bad input and 3 if"
        " out of time. With several, it is 2 if any was bad, else 0. A crash gives 70."
    )
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="text, a picture, a link, or - for standard input")
    add("--format", choices=["text", "json", "moves"], help="output format (default text)")
    add("--jsonl", action="store_true", help="read one JSON request per line")
    add("--start", type=_parse_start, metavar="ROW,COL", help="from 1, or any; overrides the file")
    add("--facing", metavar="WAY", help="up, right, down, left or any; overrides the file")
    for name, schema in OPTIONS.items():
        if "enum" in schema:
            add(flag(name), help=schema["description"], choices=schema["enum"])
        else:
            add(flag(name), help=schema["description"], **ARGUMENT_BY_JSON_TYPE[schema["type"]])


def _parse_start(text: str) -> tuple[int, int] | Literal["any"]:
    """Turn ROW,COL counted from 1 into a cell counted from 0."""
    if text == "any":
        return "any"
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise ArgumentTypeError("give a row and a column, like 4,1, or any") from None
    return row - 1, col - 1


def run_solve(args: Namespace) -> ExitStatus:
    """Print an answer for each board. A bad option is refused once, before any file is read."""
    output_format = args.format or "text"
    options = {name: getattr(args, name) for name in OPTIONS if getattr(args, name) is not None}
    try:
        Options(**options)
    except PuzzleError as error:
        print_error(error, "", output_format)
        return ExitStatus.BAD_INPUT
    if args.jsonl:
        return _answer_requests(args, options)
    if output_format == "text":
        options["explain"] = True

    progress = Progress()
    for board in _read_boards(args.files):
        status = _solve_board(board, args, options, progress)
        if not board.name:
            return EXIT_STATUS_OF_ONE_BOARD[status]
        progress.add(status)
    return progress.finish()


def _read_boards(files: list[str]) -> Iterator[Board]:
    """Yield every board in the files. Raise OSError only if a lone file cannot be read."""
    for file in files:
        file_name = printable(file, MAX_NAME_LENGTH)
        try:
            with open_input(file) as source:
                data = source.read(MAX_PICTURE_BYTES + 1)
        except OSError as error:
            if len(files) == 1:
                raise
            yield Board(file_name, error)
            continue
        advice = ""
        if len(data) > MAX_BYTES and looks_like_json_lines(data):
            advice = "This looks like JSON lines. Use --jsonl, which reads a file of any size."
        for line, outcome in read_each(data):
            if line is not None:
                name = f"{file_name}:{line}"
            elif len(files) > 1:
                name = file_name
            else:
                name = ""
            yield Board(name, outcome, advice)


def _solve_board(board: Board, args: Namespace, options: Json, progress: Progress) -> str:
    """Print the board's result or error. Return the result's status, or BAD."""
    output_format = args.format or "text"
    try:
        if not isinstance(board.outcome, Reading):
            raise board.outcome
        puzzle = _override_frog(board.outcome.puzzle, args)
        reading = board.outcome.of(puzzle)
        result = solve(puzzle, **options)
    except (PuzzleError, OSError) as error:
        progress.clear()
        print_error(error, board.name, output_format)
        if board.advice:
            print_message(board.advice, board.name)
        return BAD
    progress.clear()
    print_result(result, reading, board.name, output_format, asked=options)
    return result.status


def _override_frog(puzzle: Puzzle, args: Namespace) -> Puzzle:
    """Apply --start and --facing. Raise PuzzleError if they do not fit the board."""
    start = args.start or puzzle.start
    facing = args.facing or puzzle.facing
    return Puzzle(
        puzzle.rows,
        None if args.start == "any" else start,
        None if args.facing == "any" else facing,
    )


def _answer_requests(args: Namespace, options: Json) -> ExitStatus:
    """Print a JSON reply for each line of the files. `options` are the requests' defaults."""
    if args.start or args.facing or args.format not in (None, "json"):
        print_message(
            "With --jsonl, each request gives its own start and facing, and gets JSON back."
        )
        return ExitStatus.BAD_INPUT
    responder = Responder(options)
    progress = Progress()
    for name in args.files:
        with open_input(name) as file:
            for line in request_lines(file):
                reply = responder.answer(line)
                progress.clear()
                print_json(reply)
                progress.add(reply.get("status", BAD))
    exit_status = progress.finish()
    if progress.counts.keys() == {BAD}:
        print_message(
            "--jsonl reads one JSON request per line. For a result in JSON, use --format json."
        )
    return exit_status
