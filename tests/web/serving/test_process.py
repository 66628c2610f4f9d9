"""One worker process: whenever it dies, it costs one job at most."""

import gc
import os
import signal
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Timer

import pytest

from kaeru.web.serving.process import CapPassedError, JobAbandonedError, WorkerLostError
from tests.web.serving.processes import die_in_mid_reply, linux_only, state_of, wait_until

pytestmark = linux_only


def run(worker, job):
    return worker.run(job, is_abandoned=lambda: False)


@pytest.mark.parametrize(
    ("job", "error", "words"),
    [
        (partial(bytearray, 700_000_000), CapPassedError, "out of memory"),
        (partial(sum, range(10**12)), CapPassedError, "out of time"),
        (partial(signal.raise_signal, signal.SIGKILL), WorkerLostError, "died"),
        (die_in_mid_reply, WorkerLostError, "died"),
    ],
    ids=["memory", "time", "killed before its reply", "killed during its reply"],
)
def test_a_lost_worker_is_replaced(worker, job, error, words):
    first = run(worker, os.getpid)
    with pytest.raises(WorkerLostError, match=words) as loss:
        run(worker, job)
    assert loss.type is error
    assert run(worker, os.getpid) != first


def test_a_worker_killed_while_a_large_job_is_being_sent_is_replaced(worker):
    first = run(worker, os.getpid)
    os.kill(first, signal.SIGSTOP)  # it reads nothing, so the job stays in the pipe
    Timer(0.3, os.kill, (first, signal.SIGKILL)).start()
    with pytest.raises(WorkerLostError, match="died"):
        run(worker, partial(len, bytes(20_000_000)))
    assert run(worker, partial(len, bytes(20_000_000))) == 20_000_000


def test_a_worker_killed_after_its_reply_fails_no_job(worker):
    first = run(worker, os.getpid)
    os.kill(first, signal.SIGKILL)
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert run(worker, os.getpid) != first


def test_a_worker_that_keeps_much_memory_is_replaced(worker):
    first = run(worker, os.getpid)
    assert run(worker, os.getpid) == first
    run(worker, partial(exec, "import sys; sys.kept = b'x' * 125_000_000"))
    assert run(worker, os.getpid) != first


def test_an_error_comes_back_with_its_traceback(worker):
    with pytest.raises(ValueError, match=r"(?s)not a number.*In the worker.*Traceback"):
        run(worker, partial(int, "not a number"))


def test_a_failed_job_is_freed_without_the_garbage_collector(worker):
    job = partial(int, "not a number")
    reference = weakref.ref(job)
    gc.disable()
    try:
        with suppress(ValueError):
            run(worker, job)
        del job
        assert reference() is None
    finally:
        gc.enable()


def test_an_abandoned_job_ends_its_process(worker):
    with pytest.raises(JobAbandonedError):
        worker.run(partial(time.sleep, 600), is_abandoned=lambda: True)
    assert state_of(worker.pid) is None


def test_closing_abandons_the_running_job_and_any_later_one(worker):
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run, worker, partial(time.sleep, 600))
        wait_until(lambda: worker.pid)
        worker.close()
    assert isinstance(running.exception(), JobAbandonedError)
    with pytest.raises(JobAbandonedError):
        run(worker, os.getpid)


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGTERM])
def test_a_worker_leaves_signals_to_the_server(worker, stop_signal):
    assert run(worker, partial(signal.raise_signal, stop_signal)) is None


def test_a_process_that_cannot_start_fails_one_job(worker, monkeypatch):
    def no_more_processes(_):
        raise BlockingIOError("no more processes")

    with monkeypatch.context() as patch, pytest.raises(WorkerLostError, match="could not start"):
        patch.setattr("multiprocessing.context.SpawnProcess.start", no_more_processes)
        run(worker, os.getpid)
    assert run(worker, os.getpid) == worker.pid
