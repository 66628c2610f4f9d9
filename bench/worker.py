"""A solver in a process of its own, which answers a JSON request a line. Needs a Unix."""

import json
import os
import select
import sys
from pathlib import Path
from subprocess import PIPE, Popen
from time import monotonic
from typing import Any

HOME = Path(__file__).resolve().parent.parent
KAERU = [sys.executable, str(HOME / "app.py")]
WARM_UP = {"rows": ["##"], "start": [0, 0], "facing": "up", "time_limit": 9}

Json = dict[str, Any]


def read_boards(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class Worker:
    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.process: Popen[str] | None = None
        self.megabytes = 0.0  # the peak, known once the process has stopped
        self.waited = 0.0  # seconds, for the latest reply

    def ask(self, request: Json, patience: float) -> Json | None:
        """The reply, or None if it takes too long. Starting up is not timed."""
        if not self.process:
            self.process = Popen(self.command, stdin=PIPE, stdout=PIPE, text=True, cwd=HOME)
            self.ask(WARM_UP, 60)
        assert self.process.stdin
        assert self.process.stdout
        began = monotonic()
        print(json.dumps(request), file=self.process.stdin, flush=True)
        if select.select([self.process.stdout], [], [], patience)[0]:
            line = self.process.stdout.readline()
            self.waited = monotonic() - began
            reply: Json = json.loads(line)
            return reply
        self.stop()
        return None

    def stop(self) -> None:
        if process := self.process:
            process.kill()
            peak = os.wait4(process.pid, 0)[2].ru_maxrss
            self.megabytes = max(self.megabytes, peak / (1e6 if sys.platform == "darwin" else 1e3))
            process.communicate()
            self.process = None
