"""Times the costliest requests that we can build: python -m bench.worst SCREENSHOT

Each goes alone to a server on loopback whose searches get a second. The time to read an ordinary
SCREENSHOT is printed for scale. Then all of them flood the server for `--seconds`. Memory and
processor time are those of all the server's processes. Needs Linux.
"""

import argparse
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep

from kaeru.web.serving.workers import UNUSED_SECONDS

from .costly_requests import Call, all_calls
from .server import (
    Reply,
    Server,
    add_beside_option,
    each_checkout,
    fetch,
    fetch_until,
    running_server,
)
from .usage import Usage, idle_usage, measuring

FLOOD_CLIENTS = 4
SCREENSHOT_READINGS = 5
REST_SECONDS = UNUSED_SECONDS + 5  # long enough for the server to end its unused workers


def measure(server: Server, call: Call) -> tuple[int, Usage]:
    """Send one request. Return the HTTP status, and what the server used meanwhile."""
    with measuring(server.pid) as usage:
        reply = fetch(call.request(server.url))
    return reply.status, usage


def one_at_a_time(server: Server, calls: list[Call], screenshot: Path) -> None:
    """Print what an ordinary screenshot costs, and then a table of what each call costs."""
    ordinary = Call("Screenshot", "api/solve", screenshot.read_bytes(), "image/png")
    readings = [measure(server, ordinary) for _ in range(SCREENSHOT_READINGS)]
    ordinary_seconds = median(usage.processor_seconds for _, usage in readings)
    print(f"Reading {screenshot.name} takes {ordinary_seconds:.2f} s")
    print("| Request | Status | Processor seconds | Peak MB |")
    for call in calls:
        status, usage = measure(server, call)
        costs = f"{usage.processor_seconds:.2f} | {usage.peak_mb:.0f}"
        print(f"| {call.name} | {status} | {costs} |", flush=True)


def flood(server: Server, calls: list[Call], seconds: float) -> None:
    """Send random calls from several clients, and print the statuses and the server's usage."""
    deadline = monotonic() + seconds

    def client(seed: int) -> list[Reply]:
        random = Random(seed)
        requests = (random.choice(calls).request(server.url) for _ in count())
        return fetch_until(deadline, requests)

    with measuring(server.pid) as usage, ThreadPoolExecutor(FLOOD_CLIENTS) as pool:
        clients = list(pool.map(client, range(FLOOD_CLIENTS)))
    statuses = Counter(reply.status for replies in clients for reply in replies)
    counts = ", ".join(f"{number} x {status}" for status, number in sorted(statuses.items()))
    print(f"Flood of {statuses.total()} requests ({counts}): {usage}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("--seconds", type=float, default=600, help="of the flood; 0 for none")
    parser.add_argument("--no-table", action="store_true", help="do not send each request alone")
    parser.add_argument("--only", default="", help="a pattern for the names of requests")
    add_beside_option(parser)
    args = parser.parse_args()
    calls = [call for call in all_calls() if re.search(args.only, call.name)]
    if not calls:
        parser.error(f"no request's name matches {args.only!r}")
    for checkout in each_checkout(args.beside):
        with running_server("--time-limit=1", "--max-time-limit=1", checkout=checkout) as server:
            print(f"Idle at the start: {idle_usage(server.pid)}", flush=True)
            if not args.no_table:
                one_at_a_time(server, calls, args.screenshot)
            if args.seconds:
                flood(server, calls, args.seconds)
            print(f"Just afterwards: {idle_usage(server.pid)}")
            sleep(REST_SECONDS)
            print(f"Idle, {REST_SECONDS} s later: {idle_usage(server.pid)}")


if __name__ == "__main__":
    main()
