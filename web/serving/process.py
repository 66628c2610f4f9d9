"""One worker process, as the server sees it. `child.py` is what runs inside.

A worker has one pipe, and only the process holds its far end. So whenever the process dies, even
in the middle of a message, the server's next read or write fails at once.
"""

import mmap
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import RLock
from typing import NamedTuple, TypeVar

from .child import OUT_OF_MEMORY_STATUS, Reply, answer_jobs

T = TypeVar("T")

# A process that holds more after a job is replaced. A screenshot leaves up to 110 MB, and a new
# process for each would halve the speed.
MAX_IDLE_BYTES = 130 * 1_000_000
POLL_SECONDS = 0.1  # how often a running job's client is looked for
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

# Held to start or reap any worker. Starting one makes multiprocessing reap all that have died, and
# a second thread that is reaping one of those would miss its exit status.
_children_lock = RLock()


class WorkerLostError(Exception):
    """The process could not start, or died in the middle of a job."""


class CapPassedError(WorkerLostError):
    """The job needed more memory or processor time than a worker is allowed."""


class JobAbandonedError(Exception):
    """The job was stopped, because nobody is waiting for it any more."""


class _Child(NamedTuple):
    process: BaseProcess
    pipe: Connection


class WorkerProcess:
    """Runs one job at a time in a process that starts on first use, and again after a loss.

    Only the thread that holds the worker may call `run` or `stop`. Any thread may call the rest.
    """

    def __init__(self, *, max_job_seconds: float, in_background: bool) -> None:
        self.max_job_seconds = max_job_seconds  # of processor time
        self.in_background = in_background
        self.pid: int | None = None  # of the latest process
        self._child: _Child | None = None
        self._is_closed = False

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        """Return what `job()` returns in the process, or raise what it raises.

        The job and its result must be picklable. Raises WorkerLostError, or JobAbandonedError
        once `is_abandoned()` is true. Either way the next job gets a new process.
        """
        pipe = self._living_child().pipe
        try:
            pipe.send(job)
            while not pipe.poll(POLL_SECONDS):
                if is_abandoned():
                    self.stop()
                    raise JobAbandonedError
            reply: Reply[T] = pipe.recv()
        except (EOFError, OSError):
            raise self._loss() from None
        if self._resident_bytes() > MAX_IDLE_BYTES:
            self.stop()
        return reply.unwrap()

    def stop(self) -> None:
        """End the process, whatever it is doing. The next job starts another."""
        with _children_lock:
            if self._child:
                self._child.process.kill()
                self._child.process.join()
                self._child.pipe.close()
                self._child = None

    def close(self) -> None:
        """End the process for good. A job that is running, or comes later, is abandoned."""
        with _children_lock:
            self._is_closed = True
            if self._child:
                self._child.process.kill()

    def is_computing(self) -> bool:
        """Return whether the process is on a core or queued for one. Only Linux can tell."""
        after_name = self._proc_file("stat").rpartition(")")[2]
        return after_name.startswith(" R")

    def _living_child(self) -> _Child:
        """Return the process, or a new one. One that died while idle is no fault of this job."""
        with _children_lock:
            if self._is_closed:
                raise JobAbandonedError
            if not (self._child and self._child.process.is_alive()):
                self.stop()
                self._child = self._start()
                self.pid = self._child.process.pid
            return self._child

    def _start(self) -> _Child:
        context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
        try:
            our_end, its_end = context.Pipe()
            arguments = (its_end, self.max_job_seconds, self.in_background)
            process = context.Process(target=answer_jobs, args=arguments)
            with its_end, _stop_signals_blocked():
                process.start()
        except OSError as error:
            raise WorkerLostError(f"a process could not start: {error}") from error
        return _Child(process, our_end)

    def _loss(self) -> Exception:
        """Clear away a process whose pipe has broken, and return the error that says why."""
        assert self._child
        process = self._child.process
        self.stop()
        if self._is_closed:
            return JobAbandonedError()
        if process.exitcode == OUT_OF_MEMORY_STATUS:
            return CapPassedError(f"process {self.pid} ran out of memory")
        if sys.platform != "win32" and process.exitcode == -signal.SIGPROF:
            return CapPassedError(f"process {self.pid} ran out of time")
        return WorkerLostError(f"process {self.pid} died")

    def _resident_bytes(self) -> int:
        """Return the memory that the process holds, or 0 where the system does not say."""
        sizes_in_pages = self._proc_file("statm").split()
        return int(sizes_in_pages[1]) * mmap.PAGESIZE if sizes_in_pages else 0

    def _proc_file(self, name: str) -> str:
        """Return what Linux says of the process, or "" if it is gone or this is not Linux."""
        try:
            return Path(f"/proc/{self.pid}/{name}").read_text()
        except OSError:
            return ""


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """Make a process that starts in the block deaf to Ctrl-C and SIGTERM, from its first moment.

    A terminal or a service manager sends those to every process. They are meant for the server,
    which then ends its workers.
    """
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # the first `start` would do this, and unblock the signals
    earlier_mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier_mask)
