"""Starts a server on loopback, floods it with long searches, and solves levels meanwhile.

Memory and processor time are those of all the server's processes. Needs Linux.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from statistics import median
from time import monotonic
from urllib.parse import urlencode
from urllib.request import Request

from kaeru.solver import Puzzle, generate_game

from .families import board
from .server import Reply, Server, add_beside_option, each_checkout, fetch_until, running_server
from .usage import idle_usage, measuring
from .worker import Json, read_boards

TIME_LIMIT_SECONDS = 5  # the server's default
SLOW_FAMILIES = "planted-64-1500", "thin-64-240", "planted-30-400", "uniform-40-200"
PAUSE_BETWEEN_LEVELS_SECONDS = 0.2


def long_searches(url: str, seed: int) -> Iterator[Request]:
    """Return an endless supply of API requests that run until their time limit."""
    costly_options = {"count": 10**9, "starts": True}
    bodies = [json.dumps(board(name, seed) | costly_options) for name in SLOW_FAMILIES]
    return cycle([Request(f"{url}api/solve", body.encode()) for body in bodies])


def read_levels(path: Path | None) -> list[Json]:
    """Return the levels in a file of JSON lines or, with no file, those of a generated game."""
    return read_boards(path) if path else [asdict(level) for level in generate_game(0)]


def form_body(level: Json) -> bytes:
    """Return what the editor's form posts for a level. The form counts from 1."""
    puzzle = Puzzle(level["rows"])
    start_row, start_col = level["start"]
    fields = {
        "rows": puzzle.height,
        "cols": puzzle.width,
        "row": start_row + 1,
        "col": start_col + 1,
        "dir": level["facing"],
        "stone": [f"{row + 1},{col + 1}" for row, col in puzzle.stones],
    }
    return urlencode(fields, doseq=True).encode()


def report(name: str, replies: list[Reply]) -> None:
    """Print the count and the times of the replies with each status."""
    seconds_by_status = defaultdict(list)
    for reply in replies:
        seconds_by_status[reply.status].append(reply.seconds)
    for status, seconds in sorted(seconds_by_status.items()):
        times = f"median {median(seconds):.3f} s, worst {max(seconds):.3f} s"
        print(f"{name}, {len(seconds)} x {status}: {times}")


def flood(server: Server, levels: list[Json], clients: int, seconds: float) -> None:
    """Solve levels beside clients that send long searches, and print the times and the usage."""
    forms = cycle([Request(server.url, form_body(level)) for level in levels])
    floods = [long_searches(server.url, seed) for seed in range(clients)]
    with measuring(server.pid) as usage, ThreadPoolExecutor(clients + 1) as pool:
        deadline = monotonic() + seconds
        flooders = [pool.submit(fetch_until, deadline, requests) for requests in floods]
        player = pool.submit(fetch_until, deadline, forms, PAUSE_BETWEEN_LEVELS_SECONDS)
    report("Long searches", [reply for client in flooders for reply in client.result()])
    report("Levels through the form", player.result())
    print(f"Under load: {usage}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="?", type=Path, help="by default, a generated game")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=600)
    add_beside_option(parser)
    args = parser.parse_args()
    levels = read_levels(args.levels)
    for checkout in each_checkout(args.beside):
        with running_server(f"--time-limit={TIME_LIMIT_SECONDS}", checkout=checkout) as server:
            print(f"Idle at the start: {idle_usage(server.pid)}")
            flood(server, levels, args.clients, args.seconds)
            print(f"Idle at the end: {idle_usage(server.pid)}")


if __name__ == "__main__":
    main()
