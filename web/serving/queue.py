"""Bounded work, such as reading a picture or making a game, waits its turn."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TypeVar

from flask import abort, current_app

from .gate import client_left

T = TypeVar("T")

WAITING_ROOM = 100  # requests in each queue; the server has a thread for each, so no page waits
QUEUES = "reading", "making"  # pictures and levels, which do not hold each other up


class Queue:
    """One thread does all the work, which keeps memory to what one piece of it needs."""

    def __init__(self) -> None:
        self.worker = ThreadPoolExecutor(1)
        self.seats = BoundedSemaphore(WAITING_ROOM)

    def in_turn(self, work: Callable[[], T]) -> T:
        """Does the work once all before it is done, unless its client has left by then."""
        if not self.seats.acquire(blocking=False):
            abort(503)
        try:
            gone = client_left()
            return self.worker.submit(lambda: abort(503) if gone() else work()).result()
        finally:
            self.seats.release()


def in_turn(name: str, work: Callable[[], T]) -> T:
    queue: Queue = current_app.extensions["queues"][name]
    return queue.in_turn(work)
