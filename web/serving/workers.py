"""Where a view's heavy work runs. Load may delay a request or refuse it, but never changes it.

There are three lanes, so that no kind of work holds up another:

    quick     every search first gets QUICK_SECONDS here, which is plenty for a real level
    long      a search that needs more starts again here, in one of --max-searches places
    bounded   work that always ends soon (a picture, a game, a sheet, Watch, a preview)

Under `kaeru serve` each place in a lane is a process. Anywhere else, as under `flask run`, a job
waits in the same way and then runs in its request's thread.
"""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from threading import Event, Lock, Thread
from typing import TypeVar

from flask import Flask, current_app, request

from ..messages import ServerError
from ..settings import Settings
from .jobs import NeedsLongerError, SearchJob, briefly, on_processor_time
from .lane import Lane, LaneFullError, SameThread, WaitLimit, Worker
from .process import JobAbandonedError, WorkerLostError, WorkerProcess

T = TypeVar("T")

QUICK_SECONDS = 0.05
SHORT_TEXT_LENGTH = 2000  # a text of up to this length is read in about the time of a quick search
LONG_WAIT = WaitLimit(stalled_seconds=3, total_seconds=15)
SPARE_JOB_SECONDS = 20  # beyond a job's own time limit; a worker that takes longer is ended
UNUSED_SECONDS = 30  # after which the workers of the long or the bounded lane are ended

MAX_WAITING_BOUNDED = 100
MAX_WAITING_LONG = 40
MAX_WAITING_QUICK = 1000  # more than the server has threads: a quick job is never refused

log = logging.getLogger("kaeru")


class Lanes:
    """The three lanes of one application."""

    def __init__(self, settings: Settings, *, in_processes: bool) -> None:
        def workers(count: int, seconds: float, *, in_background: bool) -> list[Worker]:
            if not in_processes:
                return [SameThread() for _ in range(count)]
            cap = seconds + SPARE_JOB_SECONDS
            return [
                WorkerProcess(max_job_seconds=cap, in_background=in_background)
                for _ in range(count)
            ]

        cores = _cores_to_use(settings)
        self.in_processes = in_processes
        self.quick = Lane(
            workers(cores, QUICK_SECONDS, in_background=False), max_waiting=MAX_WAITING_QUICK
        )
        self.long = Lane(
            workers(settings.max_searches, settings.max_time_limit, in_background=True),
            max_waiting=MAX_WAITING_LONG,
            wait_limit=LONG_WAIT,
        )
        self.bounded = Lane(
            workers(cores, settings.time_limit, in_background=True),
            max_waiting=MAX_WAITING_BOUNDED,
        )
        self.large_job = Lock()
        self._stopped = Event()

    def stop_idle_workers(self, unused_seconds: float = 0) -> None:
        """End the idle workers of each lane but the quick one, which a real level needs at once."""
        for lane in self.long, self.bounded:
            lane.stop_idle_workers(unused_seconds)

    def keep_stopping_unused_workers(self) -> None:
        """Give back the memory of any lane that goes unused, until `stop` is called."""
        while not self._stopped.wait(1):
            self.stop_idle_workers(UNUSED_SECONDS)

    def stop(self) -> None:
        """End every worker process."""
        self._stopped.set()
        for lane in self.quick, self.long, self.bounded:
            for worker in lane.workers:
                worker.stop()


def max_slow_requests(settings: Settings) -> int:
    """Return how many requests the long and the bounded lane can hold, running or waiting."""
    running = settings.max_searches + _cores_to_use(settings)
    return running + MAX_WAITING_LONG + MAX_WAITING_BOUNDED


def install(app: Flask, settings: Settings) -> None:
    """Give the application lanes that need no processes."""
    app.extensions["lanes"] = Lanes(settings, in_processes=False)


@contextmanager
def worker_processes(app: Flask) -> Iterator[Lanes]:
    """Run the application's jobs in processes for the block, and end those after it.

    A new process imports the main script again, so that script needs a `__main__` guard.
    """
    in_threads = app.extensions["lanes"]
    lanes = Lanes(app.extensions["settings"], in_processes=True)
    try:
        with lanes.quick.turn() as worker:
            worker.run(os.getpid, lambda: False)
        app.extensions["lanes"] = lanes
        Thread(target=lanes.keep_stopping_unused_workers, daemon=True).start()
    except WorkerLostError as error:
        log.warning(
            "Worker processes cannot start (%s), so all work shares one core and has no cap on"
            " memory. They need a writable /dev/shm.",
            error,
        )
    try:
        yield lanes
    finally:
        lanes.stop()
        app.extensions["lanes"] = in_threads


def run_search(search: SearchJob[T]) -> T:
    """Return what the search returns. Raises ServerError if it is refused or its worker is lost.

    Like every job, it must be picklable: a function of a module, or a `partial` of one.
    """
    lanes = _lanes()
    with suppress(NeedsLongerError), _turn(lanes.quick) as turn:
        return turn.run(partial(briefly, search, QUICK_SECONDS))
    # A process is killed when its client leaves. A thread has to be asked to stop.
    cancelled = None if lanes.in_processes else _client_left()
    with _turn(lanes.long) as turn:
        return turn.run(partial(search, cancelled=cancelled))


def run_bounded(job: Callable[[], T]) -> T:
    """Return what the job returns, after waiting its turn. Raises ServerError as above."""
    with bounded_turn() as turn:
        return turn.run(job)


def run_reader(job: Callable[[], T], text_length: int) -> T:
    """Like `run_bounded`, for reading a text. A short one need not wait behind slow jobs."""
    lane = _lanes().quick if text_length <= SHORT_TEXT_LENGTH else _lanes().bounded
    with _turn(lane) as turn:
        return turn.run(job)


class Turn:
    """One request's hold on a worker."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker

    def run(self, job: Callable[[], T]) -> T:
        """Return what the job returns, unless the client leaves first."""
        client_left = _client_left()
        if client_left():
            raise JobAbandonedError
        return self.worker.run(partial(on_processor_time, job), client_left)


@contextmanager
def room_for_large_job() -> Iterator[None]:
    """Hold this round a job of hundreds of MB. One runs at a time, and idle workers make way."""
    lanes = _lanes()
    with lanes.large_job:
        lanes.stop_idle_workers()
        yield


def bounded_turn() -> AbstractContextManager[Turn]:
    """Wait for a turn in the bounded lane, for a view that makes its job only once it has one."""
    return _turn(_lanes().bounded)


@contextmanager
def _turn(lane: Lane) -> Iterator[Turn]:
    """Hold a worker for the block. A refusal or a loss is logged, and raised as ServerError."""
    try:
        with lane.turn() as worker:
            yield Turn(worker)
    except LaneFullError as error:
        log.warning("Refused a request for %r: %s", request.path, error)
        raise ServerError("busy") from None
    except WorkerLostError as error:
        log.error("Lost a worker during a request for %r: %s", request.path, error)
        raise ServerError("worker_lost") from None
    except JobAbandonedError:
        raise ServerError("busy") from None  # nobody will read the reply


def _lanes() -> Lanes:
    lanes: Lanes = current_app.extensions["lanes"]
    return lanes


def _client_left() -> Callable[[], bool]:
    """Return a test of whether this request's client has gone. Only waitress can tell."""
    test: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return test


def _cores_to_use(settings: Settings) -> int:
    if settings.workers:
        return settings.workers
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
