"""Where the page stops in the listing, as a debugger would.

Each event of a search is a stop. More stops follow it, for the calls and returns that leave
the board as it is. Links count the events, so adding a stop never changes what a link shows.
"""

from typing import NamedTuple

from .source import listing
from .tracing import ARRIVING, DEAD_ENDS, LEAVING, Event


class Stop(NamedTuple):
    """A line that `solve` executes. Its kind is that of its event, or if it follows one:

    call                 the recursive call is made
    pruned, exhausted    a call returns False, after looking ahead or after its last choice
    passed_up            a call gets True back, and returns True
    finished             the first call does so
    """

    kind: str
    line: int  # of the listing, from 0
    step: int  # the index of the latest event
    then: int  # how many stops after that event's own


class _Lines(NamedTuple):
    """The places of the listing's statements, from 0."""

    define: int
    succeed: int
    look_ahead: int
    prune: int
    choose: int
    recurse: int
    pass_up: int
    undo: int
    give_up: int


def list_stops(events: list[Event], *, look_ahead: bool) -> list[Stop]:
    """Return the stops of a search in order. Its events may be cut short."""
    lines = _find_lines(look_ahead=look_ahead)
    found = []
    for step in range(len(events)):
        for then, (kind, line) in enumerate(_executed(events, step, lines)):
            found.append(Stop(kind, line, step, then))
    return found


def _executed(events: list[Event], step: int, lines: _Lines) -> list[tuple[str, int]]:
    """Return the kind and the line of each stop from this event up to the next."""
    event = events[step]
    kind = event.kind
    # The first call's `return False` is an event of its own. Any other's comes before an undo.
    is_undone_next = step + 1 < len(events) and events[step + 1].kind in LEAVING

    if kind in ARRIVING:
        return [(kind, lines.choose), ("call", lines.recurse)]
    if kind in LEAVING:
        returning = [("exhausted", lines.give_up)] if is_undone_next else []
        return [(kind, lines.undo), *returning]
    if event.is_foreseen:
        returning = [("pruned", lines.prune)] if is_undone_next else []
        return [(kind, lines.look_ahead), *returning]
    if kind in DEAD_ENDS:
        return [(kind, lines.give_up)]
    if kind == "unsolvable":
        return [(kind, lines.prune if events[step - 1].is_foreseen else lines.give_up)]
    if kind == "solved":
        return [(kind, lines.succeed), *_passing_up(events, lines)]
    return [(kind, lines.define)]


def _passing_up(events: list[Event], lines: _Lines) -> list[tuple[str, int]]:
    """Return a stop for each call that is still waiting when the route is found."""
    calls = sum(event.kind in ARRIVING for event in events)
    returns = sum(event.kind in LEAVING for event in events)
    waiting = calls - returns
    if waiting == 0:
        return []
    inner_calls = [("passed_up", lines.pass_up)] * (waiting - 1)
    return [*inner_calls, ("finished", lines.pass_up)]


def _find_lines(*, look_ahead: bool) -> _Lines:
    """Find the statements in the listing. Those that it lacks are at its last line."""
    texts = [text.strip() for text in listing(look_ahead=look_ahead).splitlines()]
    last = len(texts) - 1

    def find(beginning: str) -> int:
        return next((line for line, text in enumerate(texts) if text.startswith(beginning)), last)

    return _Lines(
        define=find("def solve"),
        succeed=find("return True"),
        look_ahead=find("if hopeless"),
        prune=find("return False"),
        choose=find("route.append"),
        recurse=find("if solve"),
        pass_up=find("if solve") + 1,
        undo=find("route.pop"),
        give_up=last,
    )
