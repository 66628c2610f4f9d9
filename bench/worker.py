"""Runs a solver in a process of its own, which answers one JSON request a line. Needs a Unix."""

import json
import os
import select
import sys
from pathlib import Path
from subprocess import PIPE, Popen
from time import monotonic
from typing import Any

THIS_CHECKOUT = Path(__file__).resolve().parent.parent
WARM_UP_REQUEST = {"rows": ["##"], "start": [0, 0], "facing": "up", "time_limit": 9}
START_UP_SECONDS = 60
MAXRSS_UNITS_PER_MB = 1e6 if sys.platform == "darwin" else 1e3  # bytes on macOS, kB on Linux

Json = dict[str, Any]


def kaeru_command(checkout: Path = THIS_CHECKOUT) -> list[str]:
    """Return the `kaeru` command of a checkout, which may be of an older release."""
    return [sys.executable, str(checkout.resolve() / "app.py")]


def solve_command(checkout: Path = THIS_CHECKOUT) -> list[str]:
    """Return the command that makes a checkout answer JSON requests from standard input."""
    return [*kaeru_command(checkout), "solve", "--jsonl", "-"]


def read_boards(path: Path) -> list[Json]:
    """Return the objects in a file of JSON lines."""
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class Worker:
    """A solver's process. It starts at the first request, and again after a time-out."""

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.process: Popen[str] | None = None
        self.peak_mb = 0.0  # known once the process has stopped
        self.reply_seconds = 0.0  # how long the latest reply took

    def ask(self, request: Json, timeout_seconds: float) -> Json | None:
        """Return the reply, or stop the process and return None if the reply is late.

        Starting the process is not timed.
        """
        if not self.process:
            self.process = Popen(
                self.command, stdin=PIPE, stdout=PIPE, text=True, cwd=THIS_CHECKOUT
            )
            self.ask(WARM_UP_REQUEST, START_UP_SECONDS)
        assert self.process.stdin
        assert self.process.stdout
        began = monotonic()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        readable, _, _ = select.select([self.process.stdout], [], [], timeout_seconds)
        if not readable:
            self.stop()
            return None
        line = self.process.stdout.readline()
        self.reply_seconds = monotonic() - began
        reply: Json = json.loads(line)
        return reply

    def stop(self) -> None:
        """End the process, if there is one, and record its peak memory."""
        if not self.process:
            return
        self.process.kill()
        _, _, usage = os.wait4(self.process.pid, 0)
        self.peak_mb = max(self.peak_mb, usage.ru_maxrss / MAXRSS_UNITS_PER_MB)
        self.process.communicate()
        self.process = None
