"""The `kaeru` command."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, fields

from flask import Flask

from ..solver import PuzzleError, generate_game
from ..solver.errors import printable
from ..web.server import serve
from ..web.settings import SettingError, Settings, flag, variable
from .solve import BAD_INPUT, add_solve_options, solve_file

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def run(
    create_app: Callable[[Mapping[str, object]], Flask], argv: Sequence[str] | None = None
) -> int:
    """Runs a command line and returns its exit status."""
    argv = list(sys.argv[1:] if argv is None else argv)
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv.insert(0, "serve")
    args = _parser().parse_args(argv)
    try:
        status = 0
        if args.command == "serve":
            serve(create_app(_flags(args)))
        elif args.command == "solve":
            status = solve_file(args)
        else:
            for level in generate_game(args.seed):
                print(json.dumps(asdict(level)))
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


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="kaeru", description="Solves Kaeru Jump and Hiroimono puzzles.")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the page (the default)")
    for setting in fields(Settings):
        usual = f"default {setting.default}; " if setting.default else ""
        meaning = f"{setting.metadata['meaning']} ({usual}{variable(setting.name)})"
        alone = {"nargs": "?", "const": "yes"} if setting.type is bool else {}
        serving.add_argument(flag(setting.name), help=meaning, **alone)  # type: ignore[arg-type]
    add_solve_options(commands.add_parser("solve", help="solve the board in a file"))
    game = commands.add_parser("game", help="print ten levels, a JSON line each")
    game.add_argument("--seed", type=int, help="the same seed gives the same game")
    return parser


def _flags(args: Namespace) -> dict[str, object]:
    given = ((setting.name, getattr(args, setting.name)) for setting in fields(Settings))
    return {variable(name): value for name, value in given if value is not None}
