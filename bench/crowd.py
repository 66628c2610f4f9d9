"""Shows what a crowd does to a server on loopback: python -m bench.crowd SCREENSHOT [LEVELS]

First a classroom asks for the same thing at once, and each page is compared with one that was
asked for alone. Then one player solves levels through the form: alone, beside a flood of large
previews, and beside a flood of endless searches. The server has its default settings.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from itertools import cycle, repeat
from pathlib import Path
from statistics import median
from threading import Barrier
from time import monotonic, sleep
from urllib.request import Request

from kaeru.solver import generate_puzzles
from kaeru.solver.formats import read_query, write_boards
from kaeru.solver.formats.codes import write_code

from .costly_requests import FULL_BOARD, Call
from .load import form_body, long_searches, read_levels
from .server import Reply, add_beside_option, each_checkout, fetch, fetch_until, running_server
from .worker import Json

WATCH_PATH = "watch?board=goishi/8/8/ujofdvvf04cie&row=3&col=5&dir=right"  # the Hard example
GRADED_BOARD = "goishi/7/6/i800873to"  # slow to grade
SHEET_PUZZLES = 12
FLOOD_LEAD_SECONDS = 1  # a flood starts this long before the player does
PLAYER_PAUSE_SECONDS = 0.05


def repeatable_calls() -> list[Call]:
    """Return the requests whose reply should be the same every time."""
    experts = generate_puzzles(count=SHEET_PUZZLES, seed=0, grade="expert")
    first_jump = {"rows": read_query({"board": GRADED_BOARD}).rows, "route": []}
    return [
        Call("Watch", WATCH_PATH),
        Call("Sheet of twelve expert puzzles", f"sheet?boards={write_boards(experts)}"),
        Call("Graded answer", f"?board={GRADED_BOARD}&solve=1"),
        Call("Hint in the solver", f"?board={GRADED_BOARD}&hint=1"),
        Call("Hint in the game", "play/hint", json.dumps(first_jump).encode()),
    ]


def served(replies: Sequence[Reply]) -> list[Reply]:
    return [reply for reply in replies if reply.status == HTTPStatus.OK]


def crowd_row(url: str, call: Call, people: int, *, compare: bool) -> str:
    """Send a call alone and then from all the people at once. Return a row of the table.

    Raises RuntimeError if the call is not served alone.
    """
    alone = fetch(call.request(url))
    if alone.status != HTTPStatus.OK:
        raise RuntimeError(f"{call.name} got status {alone.status} on an idle server")
    everybody_ready = Barrier(people)

    def ask(request: Request) -> Reply:
        everybody_ready.wait()
        return fetch(request)

    requests = [call.request(url) for _ in range(people)]
    began = monotonic()
    with ThreadPoolExecutor(people) as pool:
        pages = served(list(pool.map(ask, requests)))
    seconds = monotonic() - began
    identical = [page.body for page in pages].count(alone.body) if compare else ""
    return f"| {call.name} | {len(pages)} | {identical} | {alone.seconds:.2f} | {seconds:.2f} |"


def print_crowds(url: str, calls: list[Call], screenshot: Path, people: int) -> None:
    """Print how a crowd fares with each of the calls, with new games and with a screenshot."""
    print(f"| {people} at once | Served | Identical | One alone, s | All, s |")
    print("|---|--:|--:|--:|--:|")
    for call in calls:
        print(crowd_row(url, call, people, compare=True), flush=True)
    picture = Call("Screenshot", "api/solve", screenshot.read_bytes(), "image/png")
    for call in Call("Fresh game", "play"), picture:
        print(crowd_row(url, call, people, compare=False), flush=True)


def play_beside(
    floods: Sequence[Iterator[Request]], forms: list[Request], seconds: float
) -> tuple[list[Reply], list[Reply]]:
    """Send the forms for `seconds`, beside a client for each flood.

    Returns the player's replies and the floods', once every request has been answered.
    """
    lead_seconds = FLOOD_LEAD_SECONDS if floods else 0
    deadline = monotonic() + lead_seconds + seconds
    with ThreadPoolExecutor(max(1, len(floods))) as pool:
        clients = [pool.submit(fetch_until, deadline, flood) for flood in floods]
        sleep(lead_seconds)
        played = fetch_until(deadline, cycle(forms), PLAYER_PAUSE_SECONDS)
    return played, [reply for client in clients for reply in client.result()]


def print_floods(url: str, levels: list[Json], clients: int, seconds: float) -> None:
    """Print a level's time alone and beside each flood. A refused level counts in the times too."""
    forms = [Request(url, form_body(level)) for level in levels]
    fetch(forms[0])  # the first use of a template is slow
    preview_url = f"{url}board.png?board={write_code(FULL_BOARD.rows)}"
    situations: dict[str, list[Iterator[Request]]] = {
        "Alone": [],
        "Beside large previews": [repeat(Request(preview_url)) for _ in range(clients)],
        "Beside endless searches": [long_searches(url, seed) for seed in range(clients)],
    }
    print("\n| A level | Served | Median ms | Times alone | Worst ms | Flood served |")
    print("|---|--:|--:|--:|--:|--:|")
    medians_ms = {}
    for name, floods in situations.items():
        played, flooded = play_beside(floods, forms, seconds)
        times_ms = [reply.seconds * 1000 for reply in played]
        medians_ms[name] = median(times_ms)
        cells = [
            name,
            f"{len(served(played))} of {len(played)}",
            f"{medians_ms[name]:.1f}",
            f"{medians_ms[name] / medians_ms['Alone']:.1f}",
            f"{max(times_ms):.0f}",
            f"{len(served(flooded))} of {len(flooded)}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", type=Path)
    parser.add_argument("levels", nargs="?", type=Path, help="by default, a generated game")
    parser.add_argument("--people", type=int, default=30, help="in a crowd; 0 for no crowds")
    parser.add_argument("--clients", type=int, default=12, help="in a flood; 0 for no floods")
    parser.add_argument("--seconds", type=float, default=3, help="of play, alone and in each flood")
    add_beside_option(parser)
    args = parser.parse_args()
    calls = repeatable_calls() if args.people else []
    levels = read_levels(args.levels)
    for checkout in each_checkout(args.beside):
        with running_server(checkout=checkout) as server:
            if args.people:
                print_crowds(server.url, calls, args.screenshot, args.people)
            if args.clients:
                print_floods(server.url, levels, args.clients, args.seconds)


if __name__ == "__main__":
    main()
