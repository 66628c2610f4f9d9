"""What runs inside a worker process: its caps, and its loop over jobs. It has no Flask."""

import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from threading import Thread
from typing import Generic, NoReturn, TypeVar

T = TypeVar("T")

MAX_MEMORY_BYTES = 600 * 1_000_000
BACKGROUND_NICENESS = 5  # about a quarter of a core's time, while a quick job wants that core
OUT_OF_MEMORY_STATUS = 12  # how a worker exits when a job passes MAX_MEMORY_BYTES


@dataclass
class Returned(Generic[T]):
    """The reply to a job that returned."""

    value: T

    def unwrap(self) -> T:
        return self.value


@dataclass
class Raised:
    """The reply to a job that raised an error. Unwrapping it raises that error in the server."""

    error: Exception

    def unwrap(self) -> NoReturn:
        try:
            raise self.error
        finally:
            del self.error  # its traceback holds us, and that cycle would keep the job's data alive


Reply = Returned[T] | Raised


def answer_jobs(pipe: Connection, max_job_seconds: float, in_background: bool) -> None:
    """Send a Reply for each job that comes down the pipe, until the server has gone.

    A job that passes a cap ends the process: by SIGPROF, or with OUT_OF_MEMORY_STATUS.
    """
    _set_limits(in_background)
    # These mean that the server has gone, or that the system allows no more threads.
    with suppress(EOFError, OSError, RuntimeError):
        Thread(target=_exit_with_server, daemon=True).start()
        try:
            while True:
                pipe.send_bytes(_answer(pipe.recv_bytes(), max_job_seconds))
        except MemoryError:
            os._exit(OUT_OF_MEMORY_STATUS)


def _answer(pickled_job: bytes, max_seconds: float) -> bytes:
    """Run a job, and return its pickled Reply."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, max_seconds)  # replaces the last job's timer
    try:
        job = pickle.loads(pickled_job)
        return pickle.dumps(Returned(job()))
    except MemoryError:
        raise
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")  # pickling drops a traceback
        return pickle.dumps(Raised(error))


def _set_limits(in_background: bool) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the other cores have workers of their own
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # elsewhere we start with it blocked
    elif in_background:
        os.nice(BACKGROUND_NICENESS)
    if sys.platform == "linux":
        import resource

        inherited, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or inherited > MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, hard_limit))


def _exit_with_server() -> None:
    """Wait for the server to end, even by SIGKILL, and then end too, even in mid-job."""
    server = multiprocessing.parent_process()
    if server:
        server.join()
        os._exit(0)
