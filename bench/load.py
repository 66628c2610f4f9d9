"""Starts a server on loopback, floods it with long searches, and solves levels meanwhile."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen, check_output
from time import monotonic, sleep
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from kaeru.solver import Puzzle, generate_game

from .families import board
from .worker import KAERU, Json, read_boards

LIMIT = 5  # seconds, the server's default
LONG = "planted-64-1500", "thin-64-240", "planted-30-400", "uniform-40-200"


class Reply(NamedTuple):
    status: int
    seconds: float


def keep_asking(url: str, bodies: Iterator[bytes], until: float, rest: float = 0) -> list[Reply]:
    replies, opener = [], build_opener(ProxyHandler({}))
    while (began := monotonic()) < until:
        try:
            reply = opener.open(url, next(bodies))
        except HTTPError as refusal:
            reply = refusal
        with reply:
            reply.read()
        replies.append(Reply(reply.status, monotonic() - began))
        sleep(rest)
    return replies


def long_searches(client: int) -> Iterator[bytes]:
    endless = {"count": 10**9, "starts": True}
    return cycle([json.dumps(board(name, client) | endless).encode() for name in LONG])


def form(level: Json) -> bytes:
    puzzle, (row, col) = Puzzle(level["rows"]), level["start"]
    fields = {"rows": puzzle.height, "cols": puzzle.width, "row": row + 1, "col": col + 1}
    stones = [f"{r + 1},{c + 1}" for r, c in puzzle.stones]
    return urlencode({**fields, "dir": level["facing"], "stone": stones}, doseq=True).encode()


def report(name: str, replies: list[Reply]) -> None:
    for status, count in sorted(Counter(reply.status for reply in replies).items()):
        times = [reply.seconds for reply in replies if reply.status == status]
        print(f"{name}, {count} x {status}: median {median(times):.3f} s, worst {max(times):.3f} s")


def classroom(url: str) -> None:
    def play(_: int) -> None:
        build_opener(ProxyHandler({})).open(f"{url}play").close()

    began = monotonic()
    with ThreadPoolExecutor(30) as pupils:
        list(pupils.map(play, range(30)))
    print(f"Thirty new games at once: all served in {monotonic() - began:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="?", type=Path, help="by default, a generated game")
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=600)
    args = parser.parse_args()
    levels = read_boards(args.levels) if args.levels else list(map(asdict, generate_game(0)))
    floods = [long_searches(client) for client in range(args.clients)]
    command = [*KAERU, "--host=127.0.0.1", "--port=0", f"--time-limit={LIMIT}"]
    with Popen(command, stdout=PIPE, text=True) as server, ThreadPoolExecutor(99) as pool:
        try:
            assert server.stdout
            url = re.findall(r"http\S+", server.stdout.readline())[0]
            classroom(url)
            until = monotonic() + args.seconds
            long = [pool.submit(keep_asking, f"{url}api/solve", flood, until) for flood in floods]
            quick = pool.submit(keep_asking, url, cycle(map(form, levels)), until, 0.2)
            peaks = []
            for _ in range(10):
                sizes = []
                for _ in range(30):
                    sleep(args.seconds / 300)
                    sizes.append(int(check_output(["ps", "-o", "rss=", "-p", str(server.pid)])))
                peaks.append(max(sizes) // 1000)
            report("Long searches", [reply for client in long for reply in client.result()])
            report("Levels through the form", quick.result())
            print("Peak MB in each tenth of the run:", *peaks)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
