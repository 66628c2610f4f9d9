"""How well time and memory limits are kept: python -m bench.limits FILE SECONDS [STRIDE]

Each board gets everything that can be asked, with a free start too, so that the time runs out.
"""

import sys
from pathlib import Path

from .compare import SOLVERS
from .worker import Json, Worker, read_boards

DEMANDS: list[Json] = [
    {"count": 10**9, "explain": True, "starts": True},
    {"order": "classic", "explain": True},
    {"start": None, "facing": None, "routes": 10_000, "explain": True, "starts": True},
]


def main(path: str, limit: str, stride: str = "1") -> None:
    seconds, worker, times = float(limit), Worker(SOLVERS["Kaeru Jump"]), []
    for number, board in enumerate(read_boards(Path(path))[:: int(stride)]):
        worker.ask(board | DEMANDS[number % len(DEMANDS)] | {"time_limit": seconds}, seconds + 60)
        times.append(worker.waited)
    worker.stop()
    spent = sum(time > 0.9 * seconds for time in times)
    print(f"{spent} of {len(times)} requests used up their {seconds:g} s")
    print(f"worst overrun {(max(times) - seconds) * 1000:.0f} ms; peak {worker.megabytes:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
