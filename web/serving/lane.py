"""A lane: a fixed number of places to run jobs in, and the queue for them."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition
from time import monotonic
from typing import Protocol, TypeVar

T = TypeVar("T")


class LaneFullError(Exception):
    """A job was refused. The message says why, for the log."""


class Worker(Protocol):
    """Where a job runs: a WorkerProcess, or a SameThread."""

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T: ...

    def stop(self) -> None: ...

    def close(self) -> None: ...

    def is_computing(self) -> bool: ...


class SameThread:
    """Runs a job in the thread that asks, for an application that has no worker processes."""

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        return job()

    def stop(self) -> None:
        """There is no process to end."""

    def close(self) -> None:
        """There is no process to end."""

    def is_computing(self) -> bool:
        """A thread cannot tell."""
        return False


@dataclass(frozen=True)
class WaitLimit:
    """When to give up on a queue whose jobs may never end."""

    stalled_seconds: float  # in which no job has finished
    total_seconds: float


class Lane:
    """Hands out its workers in the order in which they are asked for."""

    def __init__(
        self,
        workers: list[Worker],
        *,
        max_job_seconds: float,
        max_waiting: int,
        wait_limit: WaitLimit | None = None,
    ) -> None:
        self.workers = workers
        self.max_job_seconds = max_job_seconds
        self.max_waiting = max_waiting
        self.wait_limit = wait_limit
        self._changed = Condition()  # guards the four below
        self._idle = list(workers)  # the latest is reused first, so a quiet server starts few
        self._waiting: deque[object] = deque()
        self._last_finished = monotonic()
        self._busy_since = monotonic()  # when work last came while there was none

    @contextmanager
    def turn(self) -> Iterator[Worker]:
        """Wait for a worker, and hold it for the block. Raises LaneFullError if none comes."""
        with self._changed:
            if not self._has_work():
                self._busy_since = monotonic()
            worker = self._wait_for_worker()
        try:
            yield worker
        finally:
            with self._changed:
                self._idle.append(worker)
                self._last_finished = monotonic()
                self._changed.notify_all()

    def stop_idle_workers(self, unused_seconds: float = 0) -> None:
        """End the workers that have no job, unless a job has finished within `unused_seconds`."""
        with self._changed:
            if monotonic() - self._last_finished >= unused_seconds:
                for worker in self._idle:
                    worker.stop()

    def is_stuck(self) -> bool:
        """Return whether the lane has work, and has finished none for longer than a job may take.

        A job's cap counts processor time, so one that shares its core takes longer by the clock.
        A lane with a worker that is still computing is therefore only busy.
        """
        if any(worker.is_computing() for worker in self.workers):
            return False
        with self._changed:
            last_progress = max(self._busy_since, self._last_finished)
            return self._has_work() and monotonic() - last_progress > self.max_job_seconds

    def _has_work(self) -> bool:
        return len(self._idle) < len(self.workers)

    def _wait_for_worker(self) -> Worker:
        # Each idle worker is about to go to someone at the head of the queue.
        if len(self._waiting) >= self.max_waiting + len(self._idle):
            raise LaneFullError("the queue is full")
        ticket, arrived = object(), monotonic()
        self._waiting.append(ticket)
        try:
            while not (self._idle and self._waiting[0] is ticket):
                self._changed.wait(self._seconds_left(arrived))
            return self._idle.pop()
        finally:
            self._waiting.remove(ticket)
            self._changed.notify_all()

    def _seconds_left(self, arrived: float) -> float | None:
        """Return how much longer a job may wait, or None for ever. Raises LaneFullError at 0."""
        if not self.wait_limit:
            return None
        stalled_at = max(arrived, self._last_finished) + self.wait_limit.stalled_seconds
        seconds = min(stalled_at, arrived + self.wait_limit.total_seconds) - monotonic()
        if seconds <= 0:
            raise LaneFullError("no place came free")
        return seconds
