"""A crowd whose visitors leave at random: python -m bench.leaving SCREENSHOT

Each visitor asks for a page of any kind, and half of them hang up before it has come. Afterwards
every kind of page is asked for once more. Exits with 1 unless all of those are served.
"""

import argparse
import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from time import monotonic, sleep
from urllib.request import Request

from .costly_requests import FULL_BOARD, Call
from .crowd import GRADED_BOARD, repeatable_calls
from .server import TIMEOUT_SECONDS, fetch, running_server
from .usage import measuring

MAX_PATIENCE_SECONDS = 3
MAX_VISITS_PER_VISITOR = 100_000


def every_kind_of_call(screenshot: Path) -> list[Call]:
    long_search = {"rows": FULL_BOARD.rows, "count": 10**9, "time_limit": 1}
    return [
        *repeatable_calls(),
        Call("Fresh game", "play"),
        Call("Screenshot", "api/solve", screenshot.read_bytes(), "image/png"),
        Call("Preview", f"board.png?board={GRADED_BOARD}"),
        Call("Long search", "api/solve", json.dumps(long_search).encode()),
        Call("Health", "healthz"),
    ]


def leave_after(seconds: float, request: Request) -> None:
    """Send a request, and hang up without reading the reply."""
    with closing(HTTPConnection(request.host, timeout=TIMEOUT_SECONDS)) as connection:
        connection.request(request.get_method(), request.selector, request.data, request.headers)
        sleep(seconds)


def visit_until(deadline: float, url: str, calls: list[Call], seed: int) -> Counter[str]:
    """Make one random visit after another, and count how they end."""
    random = Random(seed)
    endings: Counter[str] = Counter()
    while monotonic() < deadline and endings.total() < MAX_VISITS_PER_VISITOR:
        request = random.choice(calls).request(url)
        if random.choice([True, False]):
            leave_after(random.uniform(0, MAX_PATIENCE_SECONDS), request)
            endings["left"] += 1
        else:
            endings[f"status {fetch(request).status}"] += 1
    return endings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("--people", type=int, default=12)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--workers", default="0", help="the server's setting")
    args = parser.parse_args()
    calls = every_kind_of_call(args.screenshot)
    with running_server(f"--workers={args.workers}") as server:
        deadline = monotonic() + args.seconds
        with measuring(server.pid) as usage, ThreadPoolExecutor(args.people) as pool:
            visitors = [
                pool.submit(visit_until, deadline, server.url, calls, seed)
                for seed in range(args.people)
            ]
        endings = sum((visitor.result() for visitor in visitors), Counter[str]())
        print(f"Visits: {dict(endings)}. {usage}")
        statuses = {call.name: fetch(call.request(server.url)).status for call in calls}
    print(f"Afterwards: {statuses}")
    sys.exit(set(statuses.values()) != {HTTPStatus.OK})


if __name__ == "__main__":
    main()
