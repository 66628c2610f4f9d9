"""How well time and memory limits are kept: python -m bench.limits FILE SECONDS [STRIDE]

Every STRIDE-th board is sent with options so costly that the time usually runs out.
"""

import sys
from itertools import cycle
from pathlib import Path

from .worker import Json, Worker, read_boards, solve_command

COSTLY_OPTIONS: list[Json] = [
    {"count": 10**9, "explain": True, "starts": True},
    {"order": "classic", "explain": True},
    {"start": None, "facing": None, "routes": 10_000, "explain": True, "starts": True},
]
MAX_OVERRUN_SECONDS = 60  # then the solver is killed
USED_UP_SHARE = 0.9  # a request that took more of its limit than this ran out of time


def main(path: str, limit: str, stride: str = "1") -> None:
    limit_seconds = float(limit)
    boards = read_boards(Path(path))[:: int(stride)]
    worker = Worker(solve_command())
    reply_seconds = []
    for board, options in zip(boards, cycle(COSTLY_OPTIONS)):
        request = board | options | {"time_limit": limit_seconds}
        worker.ask(request, limit_seconds + MAX_OVERRUN_SECONDS)
        reply_seconds.append(worker.reply_seconds)
    worker.stop()
    used_up = [seconds for seconds in reply_seconds if seconds > USED_UP_SHARE * limit_seconds]
    overrun_ms = (max(reply_seconds) - limit_seconds) * 1000
    print(f"{len(used_up)} of {len(boards)} requests used up their {limit_seconds:g} s")
    print(f"worst overrun {overrun_ms:.0f} ms; peak {worker.peak_mb:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
