"""Keeps the server answering while hard boards are searched.

Nobody can tell beforehand which board is hard, so every search is let in. One that outlasts a
short allowance needs one of a few places, and is stopped if none is free. Searches also queue for
the processor: Python runs one thread at a time anyway, and a page or a real level is answered
far sooner beside one busy thread than beside twenty.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock
from time import thread_time

from flask import current_app, request

ALLOWANCE = 0.1  # seconds of processor time; shared out when no place is free
LEAST_ALLOWANCE = 0.02
TURN = 0.005  # a search shorter than this never queues
RETRY_AFTER = {"Retry-After": "5"}


class Gate:
    def __init__(self, places: int) -> None:
        self.places = places
        self.lock = Lock()
        self.placed: set[Ticket] = set()
        self.queue: deque[Ticket] = deque()  # the first is running

    def may_go_on(self, ticket: "Ticket", used: float) -> bool:
        with self.lock:
            if ticket in self.placed:
                return True
            if len(self.placed) < self.places:
                if used > ALLOWANCE:
                    self.placed.add(ticket)
                return True
            hopeful = max(1, len(self.queue) - self.places)
            return used <= max(LEAST_ALLOWANCE, ALLOWANCE / hopeful)

    def wait_for_turn(self, ticket: "Ticket") -> None:
        with self.lock:
            ticket.called.clear()
            if ticket in self.queue:
                self.queue.remove(ticket)
            self.queue.append(ticket)
            self.queue[0].called.set()
        ticket.called.wait()

    def leave(self, ticket: "Ticket") -> None:
        with self.lock:
            self.placed.discard(ticket)
            if ticket in self.queue:
                self.queue.remove(ticket)
            if self.queue:
                self.queue[0].called.set()


class Ticket:
    """One request's searching. Pass `cancelled` to the solver, which calls it between slices."""

    def __init__(self, gate: Gate, client_left: Callable[[], bool]) -> None:
        self.gate = gate
        self.client_left = client_left
        self.called = Event()
        self.refused = False
        self.started = self.turn_began = thread_time()

    def cancelled(self) -> bool:
        now = thread_time()
        if now - self.turn_began >= TURN and not self.refused:
            self.refused = not self.gate.may_go_on(self, now - self.started)
            if not self.refused:
                self.gate.wait_for_turn(self)
                self.turn_began = now
        return self.refused or self.client_left()


def client_left() -> Callable[[], bool]:
    """A test of whether the client of this request has gone. Any thread may make it."""
    test: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return test


@contextmanager
def admitted() -> Iterator[Ticket]:
    gate: Gate = current_app.extensions["gate"]
    ticket = Ticket(gate, client_left())
    try:
        yield ticket
    finally:
        gate.leave(ticket)
