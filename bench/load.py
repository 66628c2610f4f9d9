"""Starts a server on loopback, floods it with long searches, and solves levels meanwhile."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from statistics import median
from subprocess import check_output
from time import monotonic, sleep
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import Request

from kaeru.solver import Puzzle, generate_game

from .families import board
from .server import running_server, send
from .worker import Json, read_boards

TIME_LIMIT_SECONDS = 5  # the server's default
SLOW_FAMILIES = "planted-64-1500", "thin-64-240", "planted-30-400", "uniform-40-200"
PAUSE_BETWEEN_LEVELS_SECONDS = 0.2
GAMES_AT_ONCE = 30  # a classroom
MEMORY_SAMPLES = 300


class Reply(NamedTuple):
    status: int
    seconds: float


def post_until(
    deadline: float, url: str, bodies: Iterator[bytes], pause_seconds: float = 0
) -> list[Reply]:
    """Post one body after another until `monotonic()` reaches the deadline."""
    replies = []
    while monotonic() < deadline:
        began = monotonic()
        status = send(Request(url, next(bodies)))
        replies.append(Reply(status, monotonic() - began))
        sleep(pause_seconds)
    return replies


def long_searches(seed: int) -> Iterator[bytes]:
    """Return an endless supply of API requests that run until their time limit."""
    costly_options = {"count": 10**9, "starts": True}
    requests = [board(name, seed) | costly_options for name in SLOW_FAMILIES]
    return cycle([json.dumps(request).encode() for request in requests])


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


def time_new_games(url: str) -> None:
    """Ask for many new games at once, and print how long they took. All must be served."""
    requests = [Request(f"{url}play") for _ in range(GAMES_AT_ONCE)]
    began = monotonic()
    with ThreadPoolExecutor(GAMES_AT_ONCE) as pool:
        statuses = set(pool.map(send, requests))
    assert statuses == {200}, statuses
    print(f"{GAMES_AT_ONCE} new games at once: all served in {monotonic() - began:.1f} s")


def sample_memory_mb(pid: int, seconds: float) -> list[int]:
    """Return the resident size of a process, at even intervals over `seconds`."""
    samples_mb = []
    for _ in range(MEMORY_SAMPLES):
        sleep(seconds / MEMORY_SAMPLES)
        resident_kb = int(check_output(["ps", "-o", "rss=", "-p", str(pid)]))
        samples_mb.append(resident_kb // 1000)
    return samples_mb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="?", type=Path, help="by default, a generated game")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=600)
    args = parser.parse_args()
    levels = read_boards(args.levels) if args.levels else list(map(asdict, generate_game(0)))
    forms = cycle(map(form_body, levels))
    floods = [long_searches(seed) for seed in range(args.clients)]
    with (
        running_server(f"--time-limit={TIME_LIMIT_SECONDS}") as server,
        ThreadPoolExecutor(args.clients + 1) as pool,
    ):
        time_new_games(server.url)
        deadline = monotonic() + args.seconds
        api_url = f"{server.url}api/solve"
        flooders = [pool.submit(post_until, deadline, api_url, flood) for flood in floods]
        player = pool.submit(post_until, deadline, server.url, forms, PAUSE_BETWEEN_LEVELS_SECONDS)
        samples_mb = sample_memory_mb(server.pid, args.seconds)
        report("Long searches", [reply for client in flooders for reply in client.result()])
        report("Levels through the form", player.result())
    steady_mb = max(samples_mb[MEMORY_SAMPLES // 10 :])
    print(f"Memory: peak {max(samples_mb)} MB; at most {steady_mb} MB after the first tenth")


if __name__ == "__main__":
    main()
