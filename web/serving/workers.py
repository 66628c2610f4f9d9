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

import loky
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

MAX_DEFAULT_CORES = 4  # each core's workers take memory, and few hosts need more

MAX_WAITING_BOUNDED = 100
MAX_WAITING_LONG = 40
MAX_WAITING_QUICK = 1000  # more than the server has threads: a quick job is never refused

log = logging.getLogger("kaeru")


class Lanes:
    """The three lanes of one application."""

    def __init__(self, settings: Settings, *, in_processes: bool) -> None:
        def lane(
            places: int,
            seconds: float,
            max_waiting: int,
            *,
            in_background: bool,
            wait_limit: WaitLimit | None = None,
        ) -> Lane:
            cap = seconds + SPARE_JOB_SECONDS
            workers: list[Worker] = [
                WorkerProcess(max_job_seconds=cap, in_background=in_background)
                if in_processes
                else SameThread()
                for _ in range(places)
            ]
            return Lane(
                workers, max_job_seconds=cap, max_waiting=max_waiting, wait_limit=wait_limit
            )

        cores = _cores_to_use(settings)
        self.in_processes = in_processes
        self.quick = lane(cores, QUICK_SECONDS, MAX_WAITING_QUICK, in_background=False)
        self.long = lane(
            settings.max_searches,
            settings.max_time_limit,
            MAX_WAITING_LONG,
            in_background=True,
            wait_limit=LONG_WAIT,
        )
        self.bounded = lane(cores, settings.time_limit, MAX_WAITING_BOUNDED, in_background=True)
        self.large_job = Lock()
        self._closed = Event()

    def stop_idle_workers(self, unused_seconds: float = 0) -> None:
        """End the idle workers of each lane but the quick one, which a real level needs at once."""
        for lane in self.long, self.bounded:
            lane.stop_idle_workers(unused_seconds)

    def keep_stopping_unused_workers(self) -> None:
        """Give back the memory of any lane that goes unused, until `close` is called."""
        while not self._closed.wait(1):
            self.stop_idle_workers(UNUSED_SECONDS)

    def close(self) -> None:
        """End every worker process, and start no more."""
        self._closed.set()
        for lane in self.quick, self.long, self.bounded:
            for worker in lane.workers:
                worker.close()


def max_slow_requests(settings: Settings) -> int:
    """Return how many requests the long and the bounded lane can hold, running or waiting."""
    running = settings.max_searches + _cores_to_use(settings)
    return running + MAX_WAITING_LONG + MAX_WAITING_BOUNDED


def stuck_lanes() -> list[str]:
    """Return the names of the lanes that have work and are finishing none."""
    lanes = _lanes()
    by_name = {"quick": lanes.quick, "long": lanes.long, "bounded": lanes.bounded}
    return [name for name, lane in by_name.items() if lane.is_stuck()]


def install(app: Flask, settings: Settings) -> None:
    """Give the application lanes that need no processes."""
    app.extensions["lanes"] = Lanes(settings, in_processes=False)


@contextmanager
def worker_processes(app: Flask) -> Iterator[Lanes]:
    """Run the application's jobs in processes for the block, and end those after it.

    A new process imports the main script again, so that script needs a `__main__` guard.
    Raises WorkerLostError if the first one cannot start.
    """
    in_threads = app.extensions["lanes"]
    lanes = Lanes(app.extensions["settings"], in_processes=True)
    try:
        with lanes.quick.turn() as worker:
            worker.run(os.getpid, lambda: False)
        app.extensions["lanes"] = lanes
        Thread(target=lanes.keep_stopping_unused_workers, daemon=True).start()
        yield lanes
    finally:
        lanes.close()
        app.extensions["lanes"] = in_threads


def run_search(search: SearchJob[T]) -> T:
    """Return what the search returns. Raises ServerError if it is refused or its worker is lost.

    Like every job, it must be picklable: a function of a module, or a `partial` of one.
    """
    lanes = _lanes()
    with suppress(NeedsLongerError), _turn(lanes.quick) as turn:
        return turn.run(partial(briefly, search, QUICK_SECONDS))
    # It needs longer, so it starts again in the long lane.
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
    """Return --workers, or by default the cores that the process may use, within any CPU quota."""
    return settings.workers or min(int(loky.cpu_count()), MAX_DEFAULT_CORES)
