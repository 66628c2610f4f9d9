"""Counts the boards of a batch, and shows the count while a person is watching."""

import sys
from collections import Counter


class Progress:
    def __init__(self) -> None:
        self.tally: Counter[str] = Counter()  # by status, or "bad"
        self.watched = bool(sys.stderr and sys.stderr.isatty())

    def clear(self) -> None:
        """Makes way for output."""
        if self.watched and self.tally:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def add(self, status: str) -> None:
        self.tally[status] += 1
        if self.watched:
            counts = ", ".join(f"{count} {status}" for status, count in self.tally.items())
            print(f"{self.tally.total()} done: {counts}", end="", file=sys.stderr, flush=True)

    def finish(self) -> None:
        if self.watched:
            print(file=sys.stderr)
