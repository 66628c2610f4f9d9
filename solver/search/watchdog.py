"""Ends a slice of SAT solving where its budget cannot be trusted to.

python-sat reads a budget as a C `long` into a 64-bit variable. Where a `long` has 32 bits, as on
Windows, the upper half is whatever was in memory, so the budget can be endless.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Event, Lock, Thread
from time import monotonic, sleep

NEEDED = struct.calcsize("l") < 8
LONGEST_SLICE = 0.01  # seconds

_lock = Lock()
_watched: dict[Callable[[], None], float] = {}  # how to interrupt each slice, and when it began
_awake = Event()


@contextmanager
def watching(interrupt: Callable[[], None]) -> Iterator[None]:
    """Calls `interrupt` if the block takes too long, and never once it has ended."""
    _start()
    with _lock:
        _watched[interrupt] = monotonic()
        _awake.set()
    try:
        yield
    finally:
        with _lock:
            del _watched[interrupt]


@cache
def _start() -> None:
    Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while _awake.wait():
        sleep(LONGEST_SLICE / 2)
        with _lock:
            for interrupt, began in _watched.items():
                if monotonic() - began > LONGEST_SLICE:
                    interrupt()
            if not _watched:
                _awake.clear()
