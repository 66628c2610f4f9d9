"""How searches share the processor, and the only place where the clock is read.

A search is a generator. Every few milliseconds it yields the work done since it last did,
counted in steps that take very roughly half a microsecond. Searches take turns by that count, so
the same request always gives the same answer; the clock only decides when to give up.
"""

from collections.abc import Callable, Generator, Iterator
from time import monotonic
from typing import TypeVar

from .puzzle import Route

T = TypeVar("T")

Work = Generator[int, None, T]  # yields work, then returns its answer
Search = Iterator[int | Route]  # yields work and routes; it ends only when no route is left

SLICE = 2_000  # the work that a search aims to do between two yields
FOR_EVER = 1e9  # seconds


class Clock:
    """The time that one request may take."""

    def __init__(self, seconds: float, cancelled: Callable[[], bool] | None = None) -> None:
        self.started = monotonic()
        self.deadline = self.started + seconds
        self.cancelled = cancelled

    @property
    def elapsed(self) -> float:
        return monotonic() - self.started

    @property
    def remaining(self) -> float:
        return self.deadline - monotonic()

    def run(self, work: Work[object], seconds: float = FOR_EVER) -> bool:
        """Do the work, within the time that remains and within `seconds`. Says if it finished."""
        deadline = min(self.deadline, monotonic() + seconds)
        for _ in work:
            if self.cancelled and self.cancelled():
                self.deadline = deadline = 0
            if monotonic() >= deadline:
                return False
        return True


def next_route(search: Search) -> Work[Route | None]:
    """The search's next route, or None once it has proved that there is none."""
    for item in search:
        if not isinstance(item, int):
            return item
        yield item
    return None


def within(limit: int, work: Work[object]) -> Work[bool]:
    """Do the work, but no more than `limit` of it. Says whether it finished."""
    for done in work:
        yield done
        limit -= done
        if limit < 0:
            return False
    return True


def take_turns(*entries: tuple[Search, int, float]) -> Search:
    """Run searches side by side until one of them ends.

    Each entry is a search, the work that it waits before joining, and its share from then on.
    """
    due = [float(wait) for _, wait, _ in entries]
    while True:
        turn = due.index(min(due))
        search, _, share = entries[turn]
        item = next(search, None)
        if item is None:
            return
        if isinstance(item, int):
            due[turn] += item / share
        yield item
