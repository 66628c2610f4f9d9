"""A lane: a fixed number of places to run jobs in, and the queue for them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, LifoQueue
from threading import BoundedSemaphore
from time import monotonic
from typing import Protocol, TypeVar

T = TypeVar("T")


class LaneFullError(Exception):
    """A job was refused. The message says why, for the log."""


class Worker(Protocol):
    """Where a job runs: a WorkerProcess, or a SameThread."""

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T: ...

    def stop(self) -> None: ...


class SameThread:
    """Runs a job in the thread that asks, for an application that has no worker processes."""

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        return job()

    def stop(self) -> None:
        """There is no process to end."""


@dataclass(frozen=True)
class WaitLimit:
    """When to give up on a queue whose jobs may never end."""

    stalled_seconds: float  # in which no job has finished
    total_seconds: float


class Lane:
    """Hands out its workers in the order in which they are asked for."""

    def __init__(
        self, workers: list[Worker], *, max_waiting: int, wait_limit: WaitLimit | None = None
    ) -> None:
        self.workers = workers
        self.wait_limit = wait_limit
        self._admitted = BoundedSemaphore(len(workers) + max_waiting)
        self._finished_count = 0
        self._idle: LifoQueue[Worker] = LifoQueue()  # reused first, so a quiet server starts few
        for worker in workers:
            self._idle.put(worker)

    @contextmanager
    def turn(self) -> Iterator[Worker]:
        """Wait for a worker, and hold it for the block. Raises LaneFullError if none comes."""
        if not self._admitted.acquire(blocking=False):
            raise LaneFullError("the queue is full")
        try:
            worker = self._wait_for_worker()
            try:
                yield worker
            finally:
                self._finished_count += 1
                self._idle.put(worker)
        finally:
            self._admitted.release()

    def _wait_for_worker(self) -> Worker:
        if not self.wait_limit:
            return self._idle.get()
        deadline = monotonic() + self.wait_limit.total_seconds
        while monotonic() < deadline:
            finished_before = self._finished_count
            with suppress(Empty):
                return self._idle.get(timeout=self.wait_limit.stalled_seconds)
            if self._finished_count == finished_before:
                break
        raise LaneFullError("no place came free")
