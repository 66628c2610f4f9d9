"""Work that can be paused, and the two ways to limit it: a budget and a clock.

A search is a generator. Every few milliseconds it yields the *work* done since it last did,
counted in units that take very roughly half a microsecond. Searches are scheduled by that count, so
the same request always gives the same answer; the clock only decides when to give up.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto
from time import monotonic, thread_time
from typing import TypeVar

from ..puzzle import Route

T = TypeVar("T")


class Outcome(Enum):
    """How a search ends. Only the first is a proof."""

    EXHAUSTED = auto()  # it has yielded every route that there is
    WITHDRAWN = auto()  # it gave up, so there may be more routes


Work = Generator[int, None, T]  # yields work, then returns its answer
Search = Generator[int | Route, None, Outcome]  # yields work and routes

SLICE_WORK = 2_000  # the work that a search aims to do between two yields
UNLIMITED_SECONDS = 1e9

_time_source: ContextVar[Callable[[], float]] = ContextVar("time_source", default=monotonic)


@contextmanager
def counting_processor_time() -> Iterator[None]:
    """Make each Clock that is started in the block count this thread's processor time.

    It otherwise counts real time, which other work on the machine can eat into.
    """
    token = _time_source.set(thread_time)
    try:
        yield
    finally:
        _time_source.reset(token)


class Clock:
    """The time that one request may take. It also runs out once `cancelled()` is true."""

    def __init__(self, seconds: float, cancelled: Callable[[], bool] | None = None) -> None:
        self.now = _time_source.get()
        self.started = self.now()
        self.deadline = self.started + seconds
        self.cancelled = cancelled

    @property
    def elapsed(self) -> float:
        """The seconds since the clock was made."""
        return self.now() - self.started

    @property
    def remaining(self) -> float:
        """The seconds until the deadline, which are negative once it has passed."""
        return self.deadline - self.now()

    def within(self, seconds: float) -> "Clock":
        """Return a clock for one part of the request: `seconds`, or what remains if less."""
        return Clock(min(seconds, self.remaining), self.cancelled)

    def run(self, work: Work[object], seconds: float = UNLIMITED_SECONDS) -> bool:
        """Do the work until it ends or time is up, for `seconds` at most. Return if it ended."""
        deadline = min(self.deadline, self.now() + seconds)
        for _ in work:
            if self.cancelled and self.cancelled():
                self.deadline = deadline = 0
            if self.now() >= deadline:
                return False
        return True


def to_the_end(work: Work[T]) -> T:
    """Do all of some work that has bounds of its own, and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def within_budget(limit: int, work: Work[object]) -> Work[bool]:
    """Do the work, but stop once more than `limit` units are done. Return whether it ended."""
    for done in work:
        yield done
        limit -= done
        if limit < 0:
            return False
    return True
