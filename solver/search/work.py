"""How searches share the processor, and the clock that says when a request is out of time.

A search is a generator. Every few milliseconds it yields the work done since it last did,
counted in steps that take very roughly half a microsecond. Searches take turns by that count, so
the same request always gives the same answer; the clock only decides when to give up.
"""

from collections.abc import Callable, Generator
from enum import Enum, auto
from time import monotonic
from typing import NamedTuple, TypeVar

from ..puzzle import Route

T = TypeVar("T")


class Outcome(Enum):
    """How a search ends. Only the first is a proof."""

    EXHAUSTED = auto()  # it has yielded every route that there is
    WITHDRAWN = auto()  # it has nothing more to offer, and says nothing of what is left


Work = Generator[int, None, T]  # yields work, then returns its answer
Search = Generator[int | Route, None, Outcome]  # yields work and routes

SLICE_WORK = 2_000  # the work that a search aims to do between two yields
UNLIMITED_SECONDS = 1e9  # seconds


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

    def within(self, seconds: float) -> "Clock":
        """A clock for one part of the request."""
        return Clock(min(seconds, self.remaining), self.cancelled)

    def run(self, work: Work[object], seconds: float = UNLIMITED_SECONDS) -> bool:
        """Do the work, within the time that remains and within `seconds`. Says if it finished."""
        deadline = min(self.deadline, monotonic() + seconds)
        for _ in work:
            if self.cancelled and self.cancelled():
                self.deadline = deadline = 0
            if monotonic() >= deadline:
                return False
        return True


def advance(search: Search) -> int | Route | Outcome:
    """What the search yields next, or how it ended. One that ends without saying has withdrawn."""
    try:
        return next(search)
    except StopIteration as end:
        return Outcome.EXHAUSTED if end.value is Outcome.EXHAUSTED else Outcome.WITHDRAWN


def next_route(search: Search) -> Work[Route | Outcome]:
    while isinstance(item := advance(search), int):
        yield item
    return item


def within_search(limit: float, search: Search) -> Search:
    """The search, which withdraws once it has done `limit` of work."""
    while limit >= 0:
        if isinstance(item := advance(search), Outcome):
            return item
        limit -= item if isinstance(item, int) else 0
        yield item
    return Outcome.WITHDRAWN


def within_budget(limit: int, work: Work[object]) -> Work[bool]:
    """Do the work, but no more than `limit` of it. Says whether it finished."""
    for done in work:
        yield done
        limit -= done
        if limit < 0:
            return False
    return True


class Entrant(NamedTuple):
    search: Search
    wait: float = 0  # the work that the others do before it joins
    share: float = 1  # of the work from then on


def take_turns(*entrants: Entrant) -> Search:
    """Run searches side by side, until one is exhausted or all have withdrawn."""
    running, due = list(entrants), [entrant.wait for entrant in entrants]
    while running:
        turn = due.index(min(due))
        item = advance(running[turn].search)
        if item is Outcome.EXHAUSTED:
            return item
        if item is Outcome.WITHDRAWN:
            del running[turn], due[turn]
            continue
        if isinstance(item, int):
            due[turn] += item / running[turn].share
        yield item
    return Outcome.WITHDRAWN
