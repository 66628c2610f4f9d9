"""The `kaeru` command: parses the arguments, runs a subcommand and gives an exit status."""

import json
import os
import sys
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from io import TextIOWrapper

from ..solver import Grade, Puzzle, PuzzleError, generate_game
from ..solver.errors import printable
from ..solver.generate import iter_puzzles
from ..web.settings import SettingError, Settings, flag, variable
from .exit_status import ExitStatus
from .output import MAX_NAME_LENGTH, print_message
from .solve import add_solve_options, run_solve

VERSION = "1.4.0"
TOP_LEVEL_FLAGS = ("-h", "--help", "--version")


def run(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's, and return its exit status.

    An unexpected exception prints its traceback and gives CRASHED. Left to Python, it would
    give 1, which scripts read as "unsolvable".
    """
    try:
        if isinstance(sys.stdout, TextIOWrapper):
            # Escape what the encoding lacks, such as a Japanese file name in Windows-1252.
            sys.stdout.reconfigure(errors="backslashreplace")
        args = parse(sys.argv[1:] if argv is None else argv)
        return _run_and_report_errors(args)
    except KeyboardInterrupt:
        return ExitStatus.INTERRUPTED
    except Exception:
        with suppress(OSError):  # standard error may be the thing that failed
            traceback.print_exc()
        return ExitStatus.CRASHED


def parse(argv: Sequence[str]) -> Namespace:
    """Parse the arguments; the default subcommand is `serve`. Bad usage exits with status 2."""
    starts_with_setting = bool(argv) and argv[0].startswith("-") and argv[0] not in TOP_LEVEL_FLAGS
    if not argv or starts_with_setting:
        argv = ["serve", *argv]
    return _build_parser().parse_args(argv)


def settings_given(args: Namespace) -> dict[str, object]:
    """Return the server settings that were given as flags, keyed by their KAERU_* names."""
    given = {}
    for setting in fields(Settings):
        value = getattr(args, setting.name)
        if value is not None:
            given[variable(setting.name)] = value
    return given


def _run_and_report_errors(args: Namespace) -> ExitStatus:
    """Run the subcommand. Bad input or a failed read or write becomes a one-line message."""
    try:
        return _run_subcommand(args)
    except BrokenPipeError:
        # Python flushes standard output at exit, which would fail again.
        devnull = os.open(os.devnull, os.O_WRONLY)
        os.dup2(devnull, sys.stdout.fileno())
        return ExitStatus.PIPE_CLOSED
    except OSError as error:
        name = printable(error.filename or "output", MAX_NAME_LENGTH)
        print_message(str(error.strerror), name)
    except (PuzzleError, SettingError) as error:
        print_message(str(error))
    return ExitStatus.BAD_INPUT


def _run_subcommand(args: Namespace) -> ExitStatus:
    if args.command == "solve":
        return run_solve(args)
    if args.command == "serve":
        _serve(args)
    elif args.command == "game":
        _print_puzzles(generate_game(args.seed))
    else:
        _print_puzzles(iter_puzzles(args.stones, args.count, args.seed, args.grade))
    return ExitStatus.OK


def _build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="kaeru", description="Solves Kaeru Jump and Hiroimono puzzles.")
    parser.add_argument("--version", action="version", version=f"kaeru {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)

    _add_serve_options(commands.add_parser("serve", help="serve the page (the default)"))
    add_solve_options(commands.add_parser("solve", help="solve the boards in files"))

    game = commands.add_parser("game", help="print ten levels, one JSON line each")
    game.add_argument("--seed", type=int, help="the same seed gives the same game")

    make = commands.add_parser("make", help="print Hiroimono puzzles, one JSON line each")
    make.add_argument("--stones", type=int, metavar="N", help="from 8 to 36; optional with --grade")
    make.add_argument("--grade", choices=[grade.value for grade in Grade])
    make.add_argument("--count", type=int, default=1, metavar="K", help="how many (default 1)")
    make.add_argument("--seed", type=int, help="the same seed gives the same puzzles")
    return parser


def _add_serve_options(parser: ArgumentParser) -> None:
    """Add a flag for each server setting. Values stay text, for Settings to check."""
    for setting in fields(Settings):
        default = f"default {setting.default}; " if setting.default else ""
        help_text = f"{setting.metadata['meaning']} ({default}{variable(setting.name)})"
        if setting.type is bool:
            parser.add_argument(flag(setting.name), help=help_text, nargs="?", const="yes")
        else:
            parser.add_argument(flag(setting.name), help=help_text)


def _print_puzzles(puzzles: Iterable[Puzzle]) -> None:
    for puzzle in puzzles:
        print(json.dumps(asdict(puzzle)), flush=True)


def _serve(args: Namespace) -> None:
    from ..web.application import build_app  # the other commands need no Flask
    from ..web.serving.server import serve

    serve(build_app(settings_given(args)))
