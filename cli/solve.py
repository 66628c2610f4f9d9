"""`kaeru solve`: one board for a person to read, or a batch of JSON requests."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from io import TextIOWrapper
from typing import Any, BinaryIO

from ..solver import Puzzle, Status, read_with_notes, solve
from ..solver.formats.files import MAX_PICTURE_BYTES
from ..solver.formats.text import MAX_BYTES
from ..solver.requests import OPTIONS, Responder
from .report import remarks, report

BAD_INPUT = 2
EXIT = {Status.SOLVED: 0, Status.UNSOLVABLE: 1, Status.UNKNOWN: 3}


def add_solve_options(parser: ArgumentParser) -> None:
    parser.epilog = "Exits 0 if solved, 1 if unsolvable, 2 on bad input and 3 if out of time."
    add = parser.add_argument
    add("file", metavar="FILE", help="a board as text or a picture, or - for standard input")
    add(
        "--jsonl", action="store_true", help="read a JSON request a line, and print a result a line"
    )
    add(
        "--start", type=_start, metavar="ROW,COL", help="counted from 1, or any; overrules the file"
    )
    add("--facing", metavar="WAY", help="up, right, down, left or any; overrules the file")
    add("--time-limit", type=float, metavar="SECONDS", help="for each board (default 5)")
    add("--order", choices=["classic"], help="find the original page's route")
    add("--count", type=int, metavar="N", help="count routes, stopping at N")
    add("--routes", type=int, metavar="N", help="list routes, stopping at N")
    add(
        "--starts", action="store_true", default=None, help="find every stone that can be the start"
    )
    add(
        "--explain",
        action="store_true",
        default=None,
        help="with --jsonl: say why there is no route",
    )


def _start(text: str) -> tuple[int, ...]:
    """Empty for any."""
    if text == "any":
        return ()
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise ArgumentTypeError("give a row and a column, like 4,1, or any") from None
    return row - 1, col - 1


def solve_file(args: Namespace) -> int:
    options = {name: getattr(args, name) for name in OPTIONS if getattr(args, name) is not None}
    with nullcontext(sys.stdin.buffer) if args.file == "-" else open(args.file, "rb") as file:
        if not args.jsonl:
            return _solve_one(file.read(MAX_PICTURE_BYTES + 1), args, options)
        if args.start is not None or args.facing:
            print(
                "kaeru: With --jsonl, each request gives its own start and facing.", file=sys.stderr
            )
            return BAD_INPUT
        return _solve_batch(file, options)


def _solve_one(data: bytes, args: Namespace, options: dict[str, Any]) -> int:
    reading = read_with_notes(data)
    puzzle = reading.puzzle
    start = puzzle.start if args.start is None else args.start or None
    facing = None if args.facing == "any" else args.facing or puzzle.facing
    options["explain"] = True
    reading = reading.of(Puzzle(puzzle.rows, start, facing))
    for remark in remarks(reading):
        print(f"kaeru: {remark}", file=sys.stderr)
    result = solve(reading.puzzle, **options)
    print(report(result))
    return EXIT[result.status]


def _solve_batch(file: BinaryIO, options: dict[str, Any]) -> int:
    """Exits 0 unless a request was bad: in a batch, each verdict is in its result."""
    tally: Counter[str] = Counter()
    watched = sys.stderr.isatty()
    for line in _lines(file):
        reply = Responder(options).answer(line)
        tally[reply.get("status", "bad")] += 1
        if watched:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        print(json.dumps(reply), flush=True)
        if watched:
            counts = ", ".join(f"{count} {status}" for status, count in tally.items())
            print(f"{tally.total()} done: {counts}", end="", file=sys.stderr, flush=True)
    if watched:
        print(file=sys.stderr)
    return BAD_INPUT if tally["bad"] else 0


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """Lines that are not blank. Of one past the size limit, only enough is kept to refuse it."""
    wide = file.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")  # type: ignore[attr-defined]
    text = TextIOWrapper(file, "utf-16" if wide else "latin-1", errors="replace")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES)
        if line.strip():
            yield line.encode("utf-8" if wide else "latin-1")
