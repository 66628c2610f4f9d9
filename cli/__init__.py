"""The `kaeru` command."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields

from ..solver import Grade, Puzzle, PuzzleError, generate_game
from ..solver.errors import printable
from ..solver.generate import iter_puzzles
from ..web.settings import SettingError, Settings, flag, variable
from .solve import BAD_INPUT, add_solve_options, solve_files

VERSION = "1.2.0"
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def run(argv: Sequence[str] | None = None) -> int:
    """Runs a command line and returns its exit status."""
    args = parse(sys.argv[1:] if argv is None else argv)
    try:
        status = 0
        if args.command == "serve":
            _serve(args)
        elif args.command == "solve":
            status = solve_files(args)
        elif args.command == "game":
            _print_each(generate_game(args.seed))
        else:
            _print_each(iter_puzzles(args.stones, args.count, args.seed, args.grade))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return PIPE_CLOSED
    except OSError as error:
        message = f"{printable(error.filename or 'output', 200)}: {error.strerror}"
    except (PuzzleError, SettingError) as error:
        message = str(error)
    print(f"kaeru: {message}", file=sys.stderr)
    return BAD_INPUT


def parse(argv: Sequence[str]) -> Namespace:
    serves = not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"))
    return _parser().parse_args(["serve", *argv] if serves else argv)


def settings_given(args: Namespace) -> dict[str, object]:
    given = ((setting.name, getattr(args, setting.name)) for setting in fields(Settings))
    return {variable(name): value for name, value in given if value is not None}


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="kaeru", description="Solves Kaeru Jump and Hiroimono puzzles.")
    parser.add_argument("--version", action="version", version=f"kaeru {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the page (the default)")
    for setting in fields(Settings):
        usual = f"default {setting.default}; " if setting.default else ""
        meaning = f"{setting.metadata['meaning']} ({usual}{variable(setting.name)})"
        alone = {"nargs": "?", "const": "yes"} if setting.type is bool else {}
        serving.add_argument(flag(setting.name), help=meaning, **alone)  # type: ignore[arg-type]
    add_solve_options(commands.add_parser("solve", help="solve the boards in files"))
    game = commands.add_parser("game", help="print ten levels, a JSON line each")
    game.add_argument("--seed", type=int, help="the same seed gives the same game")
    make = commands.add_parser("make", help="print Hiroimono puzzles, a JSON line each")
    make.add_argument("--stones", type=int, metavar="N", help="from 8 to 36; optional with --grade")
    make.add_argument("--grade", choices=[*map(str, Grade)])
    make.add_argument("--count", type=int, default=1, metavar="K", help="how many (default 1)")
    make.add_argument("--seed", type=int, help="the same seed gives the same puzzles")
    return parser


def _print_each(puzzles: Iterable[Puzzle]) -> None:
    for puzzle in puzzles:
        print(json.dumps(asdict(puzzle)), flush=True)


def _serve(args: Namespace) -> None:
    from ..web.application import build_app  # the other commands need no Flask
    from ..web.serving.server import serve

    serve(build_app(settings_given(args)))
