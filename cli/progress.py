"""Counts the boards of a batch, and shows the count if standard error is a terminal."""

import sys
from collections import Counter

from .exit_status import ExitStatus

BAD = "bad"  # counted beside the solver's statuses: a board or request that was refused
ERASE_LINE = "\r\x1b[K"


class Progress:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()  # by status, or BAD
        self.on_terminal = sys.stderr is not None and sys.stderr.isatty()

    def clear(self) -> None:
        """Erase the progress line. Call this before printing anything else."""
        if self.on_terminal and self.counts:
            print(ERASE_LINE, end="", file=sys.stderr, flush=True)

    def add(self, status: str) -> None:
        """Count one more board, and show the progress line."""
        self.counts[status] += 1
        if self.on_terminal:
            counts = ", ".join(f"{count} {name}" for name, count in self.counts.items())
            print(f"{self.counts.total()} done: {counts}", end="", file=sys.stderr, flush=True)

    def finish(self) -> ExitStatus:
        """End the progress line, and return the batch's exit status: OK unless a board was bad."""
        if self.on_terminal:
            print(file=sys.stderr)
        return ExitStatus.BAD_INPUT if self.counts[BAD] else ExitStatus.OK
