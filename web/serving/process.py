"""One worker process: how it is started and stopped, and the caps that it runs under."""

import mmap
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

MAX_MEMORY_BYTES = 600 * 1_000_000  # twice what the largest picture needs
# A process that holds more after a job is replaced. A screenshot leaves up to 110 MB, and a new
# process for each would halve the speed.
MAX_IDLE_BYTES = 130 * 1_000_000
POLL_SECONDS = 0.1  # how often a running job's client is looked for
BACKGROUND_NICENESS = 5  # about a quarter of a core's time, while a quick job wants that core


class WorkerLostError(Exception):
    """The process could not start, or died or passed a cap in the middle of a job."""


class JobAbandonedError(Exception):
    """The job was stopped, because nobody is waiting for it any more."""


class WorkerProcess:
    """Runs one job at a time in a process that starts on first use, and again after a loss.

    Each has an executor to itself, because an executor fails all of its jobs when one of its
    processes dies, and cannot stop a single running job.
    """

    def __init__(self, *, max_job_seconds: float, in_background: bool) -> None:
        self.max_job_seconds = max_job_seconds  # of processor time
        self.in_background = in_background
        self._executor: ProcessPoolExecutor | None = None
        self.pid: int | None = None

    def run(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> T:
        """Return what `job()` returns in the process, or raise what it raises.

        The job and its result must be picklable. Raises WorkerLostError, or JobAbandonedError
        once `is_abandoned()` is true. Either way the next job gets a new process.
        """
        try:
            # A variable for the future would form a cycle with its error, and keep the job alive.
            return self._run_to_end(job, is_abandoned).result()
        except (BrokenProcessPool, MemoryError) as error:
            cause = "ran out of memory" if isinstance(error, MemoryError) else "died"
            message = f"process {self.pid} {cause}"
            self.stop()
            raise WorkerLostError(message) from error

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        executor, self._executor = self._executor, None
        if not executor:  # it has ended, and its pid may be another's by now
            return
        for process in multiprocessing.active_children():
            if process.pid == self.pid:
                process.kill()
        executor.shutdown(cancel_futures=True)

    def _run_to_end(self, job: Callable[[], T], is_abandoned: Callable[[], bool]) -> Future[T]:
        """Return the job's finished future, and end the process if it is left holding much."""
        future = self._submit(job)
        while not wait([future], POLL_SECONDS).done:
            if is_abandoned():
                self.stop()
                raise JobAbandonedError
        if self._resident_bytes() > MAX_IDLE_BYTES:
            self.stop()
        return future

    def _resident_bytes(self) -> int:
        """Return the memory that the process holds, or 0 where the system does not say."""
        try:
            pages = Path(f"/proc/{self.pid}/statm").read_text().split()[1]
        except OSError:
            return 0
        return int(pages) * mmap.PAGESIZE

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        if self._executor:
            with suppress(BrokenProcessPool):  # it died while idle, which is no fault of this job
                return self._executor.submit(_run_capped, job, self.max_job_seconds)
            self.stop()
        try:
            executor = ProcessPoolExecutor(
                max_workers=1,
                mp_context=multiprocessing.get_context("spawn"),  # forking is unsafe beside threads
                initializer=_set_up_process,
                initargs=(self.in_background,),
            )
            self.pid = executor.submit(os.getpid).result()
        except OSError as error:
            raise WorkerLostError(f"a process could not start: {error}") from error
        self._executor = executor
        return executor.submit(_run_capped, job, self.max_job_seconds)


# What follows runs in the worker process.


def _set_up_process(in_background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    Thread(target=_exit_with_parent, daemon=True).start()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the other cores have workers of their own
    if sys.platform != "win32" and in_background:
        os.nice(BACKGROUND_NICENESS)
    if sys.platform == "linux":
        import resource

        inherited, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or inherited > MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, hard_limit))


def _exit_with_parent() -> None:
    """Wait for the server to end, even by SIGKILL, and then end too."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(0)


def _run_capped(job: Callable[[], T], max_seconds: float) -> T:
    """Run the job. After `max_seconds` of processor time, SIGPROF ends the process."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, max_seconds)  # replaces the last job's timer
    return job()
