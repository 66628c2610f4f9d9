"""A portfolio: several searches of one puzzle that run in round robin, by the work they report."""

from typing import NamedTuple

from ..puzzle import Route
from .work import Outcome, Search, Work


class Member(NamedTuple):
    """One search in a portfolio."""

    search: Search
    delay_work: float = 0  # how much each of the others does before this one joins
    share: float = 1  # a member with twice the share gets to do twice the work


def round_robin(*members: Member) -> Search:
    """Yield what the members yield, always running the one that is furthest behind its share.

    End as exhausted as soon as one member does, or as withdrawn once all have withdrawn.
    """
    running = list(members)
    progress = [member.delay_work for member in members]
    while running:
        turn = progress.index(min(progress))
        item = advance(running[turn].search)
        if item is Outcome.EXHAUSTED:
            return item
        if item is Outcome.WITHDRAWN:
            del running[turn], progress[turn]
            continue
        if isinstance(item, int):
            progress[turn] += item / running[turn].share
        yield item
    return Outcome.WITHDRAWN


def advance(search: Search) -> int | Route | Outcome:
    """Return what the search yields next, or how it ended. Ending with no outcome is withdrawal."""
    try:
        return next(search)
    except StopIteration as end:
        return Outcome.EXHAUSTED if end.value is Outcome.EXHAUSTED else Outcome.WITHDRAWN


def next_route(search: Search) -> Work[Route | Outcome]:
    """Run the search up to its next route. Return that, or the outcome if it ends first."""
    while True:
        item = advance(search)
        if not isinstance(item, int):
            return item
        yield item


def run_for(max_work: float, search: Search) -> Search:
    """Yield what the search yields, but withdraw once it has done more than `max_work`.

    The search is left open, so it can be resumed later.
    """
    while max_work >= 0:
        item = advance(search)
        if isinstance(item, Outcome):
            return item
        if isinstance(item, int):
            max_work -= item
        yield item
    return Outcome.WITHDRAWN
