"""Worker processes: load never changes an answer, and no job can hurt another."""

import gc
import json
import os
import signal
import sys
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread
from urllib.request import Request, urlopen

import pytest

from app import create_app
from kaeru.solver import solve
from kaeru.solver.search import Clock, counting_processor_time
from kaeru.web import pictures, uploads
from kaeru.web.serving import workers
from kaeru.web.serving.jobs import NeedsLongerError, briefly
from kaeru.web.serving.lane import Lane, LaneFullError, SameThread, WaitLimit
from kaeru.web.serving.process import JobAbandonedError, WorkerLostError, WorkerProcess
from testkit.drawn import Style, draw, saved
from tests.helpers import ENDLESS, KAERU, LEVEL, link_to, moves_on, serving, ticks_on, words_on

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or RLIMIT_DATA")
ENDLESS_LINK = link_to(ENDLESS, solve=1, count=1, time=60)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def state_of(pid):
    """R for running, S for sleeping, Z for dead; and None once it is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return None


def next_pid(lane):
    """The process that runs the lane's next job."""
    with lane.turn() as worker:
        return worker.run(os.getpid, lambda: False)


@pytest.fixture
def worker():
    process = WorkerProcess(max_job_seconds=1, in_background=False)
    yield process
    process.stop()


@linux_only
def test_a_worker_killed_in_a_job_fails_that_request_alone(caplog):
    app = create_app({"KAERU_MAX_SEARCHES": 2})
    with workers.worker_processes(app), ThreadPoolExecutor(2) as pool:
        places = app.extensions["lanes"].long.workers
        doomed = pool.submit(app.test_client().get, ENDLESS_LINK)
        wait_until(lambda: any(place.pid and state_of(place.pid) == "R" for place in places))
        [pid] = [place.pid for place in places if place.pid]
        neighbour = pool.submit(app.test_client().get, link_to(ENDLESS, solve=1, count=1, time=1))
        wait_until(lambda: all(place.pid for place in places))
        os.kill(pid, signal.SIGKILL)

        page = doomed.result()
        assert (page.status_code, ticks_on(page)) == (500, ENDLESS.stones)
        assert "had to stop this request" in words_on(page)
        assert f"process {pid} died" in caplog.text
        assert moves_on(neighbour.result())
        assert moves_on(app.test_client().get(link_to(ENDLESS, solve=1, count=1, time=0.3)))


@linux_only
@pytest.mark.parametrize(
    "job",
    [partial(bytearray, 700_000_000), partial(sum, range(10**12)), partial(os._exit, 1)],
    ids=["memory", "time", "exit"],
)
def test_a_worker_past_a_cap_is_replaced(worker, job):
    first = worker.run(os.getpid, lambda: False)
    with pytest.raises(WorkerLostError):
        worker.run(job, lambda: False)
    assert worker.run(os.getpid, lambda: False) != first


@linux_only
def test_a_worker_that_keeps_much_memory_is_replaced(worker):
    first = worker.run(os.getpid, lambda: False)
    assert worker.run(os.getpid, lambda: False) == first
    worker.run(partial(exec, "import sys; sys.kept = b'x' * 120_000_000"), lambda: False)
    assert worker.run(os.getpid, lambda: False) != first


def test_a_failed_job_is_freed_without_the_garbage_collector(worker):
    job = partial(int, "not a number")
    reference = weakref.ref(job)
    gc.disable()
    try:
        with suppress(ValueError):
            worker.run(job, lambda: False)
        del job
        wait_until(lambda: reference() is None)
    finally:
        gc.enable()


@linux_only
def test_unused_workers_end_but_the_quick_lane_stays_ready(monkeypatch):
    monkeypatch.setattr(workers, "UNUSED_SECONDS", 0)
    with workers.worker_processes(create_app()) as lanes:
        quick, long, bounded = map(next_pid, (lanes.quick, lanes.long, lanes.bounded))
        wait_until(lambda: state_of(long) is None and state_of(bounded) is None)
        assert next_pid(lanes.quick) == quick
        assert next_pid(lanes.bounded) != bounded


@linux_only
def test_a_worker_in_use_or_lately_used_is_kept(worker):
    lane = Lane([worker], max_waiting=1)
    first = next_pid(lane)
    lane.stop_idle_workers(unused_seconds=600)
    with lane.turn():
        lane.stop_idle_workers()
    assert next_pid(lane) == first


@linux_only
def test_idle_workers_make_way_for_a_large_job():
    app = create_app()
    with workers.worker_processes(app) as lanes, app.app_context():
        idle = next_pid(lanes.long)
        with workers.room_for_large_job():
            assert state_of(idle) is None


@linux_only
def test_a_worker_that_died_while_idle_fails_no_job(worker):
    first = worker.run(os.getpid, lambda: False)
    os.kill(first, signal.SIGKILL)
    wait_until(lambda: state_of(first) is None)
    assert worker.run(os.getpid, lambda: False) != first


@linux_only
def test_an_abandoned_job_ends_its_process(worker):
    with pytest.raises(JobAbandonedError):
        worker.run(partial(time.sleep, 600), lambda: True)
    assert state_of(worker.pid) is None


@linux_only
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_server(ending):
    with serving(*KAERU) as server:
        body = json.dumps({"rows": ENDLESS.rows, "count": 10**9, "time_limit": 0.3})
        urlopen(Request(f"{server.address}/api/solve", body.encode())).close()
        lists = Path(f"/proc/{server.pid}/task").glob("*/children")
        children = [pid for path in lists for pid in path.read_text().split()]
        assert len(children) >= 2
        server.send_signal(ending)
        wait_until(lambda: all(state_of(pid) in (None, "Z") for pid in children))


def test_a_quick_search_gives_a_whole_answer_or_none():
    assert briefly(partial(solve, LEVEL), 60).route
    with pytest.raises(NeedsLongerError):
        briefly(partial(solve, ENDLESS, count=10**9), 0.01)


def test_waiting_is_not_taken_from_a_limit():
    with counting_processor_time():
        in_a_job = Clock(0.2)
    elsewhere = Clock(0.2)
    time.sleep(0.25)
    assert elsewhere.remaining < 0 < in_a_job.remaining


@pytest.mark.parametrize(
    "path",
    [
        "/?board=goishi/7/6/i800873to&solve=1",
        "/?board=goishi/7/6/i800873to&hint=2",
        "/watch?board=goishi/4/4/ec30",
        "/sheet?boards=5-3-7t0_4-4-1n5g_6-3-g5dc",
    ],
)
def test_a_crowd_gets_the_page_that_one_gets_alone(address, path):
    def fetch(_):
        with urlopen(address + path) as reply:
            return reply.read()

    alone = fetch(0)
    with ThreadPoolExecutor(12) as crowd:
        assert set(crowd.map(fetch, range(12))) == {alone}


def test_a_full_queue_refuses_and_a_waiting_job_gets_its_turn():
    lane, served = Lane([SameThread()], max_waiting=1), Event()

    def wait_for_a_turn():
        with lane.turn():
            served.set()

    waiting = Thread(target=wait_for_a_turn)
    with lane.turn():
        waiting.start()
        wait_until(lambda: lane._waiting)
        with pytest.raises(LaneFullError, match="queue is full"), lane.turn():
            pass
        assert not served.is_set()
    waiting.join()
    assert served.is_set()


def test_jobs_get_their_turns_in_the_order_that_they_came():
    lane, served = Lane([SameThread()], max_waiting=9), []

    def wait_for_a_turn(number):
        with lane.turn():
            served.append(number)

    with ThreadPoolExecutor(5) as pool:
        with lane.turn():
            for number in range(5):
                pool.submit(wait_for_a_turn, number)
                wait_until(lambda number=number: len(lane._waiting) > number)
        wait_for_a_turn("latecomer")
    assert served == [0, 1, 2, 3, 4, "latecomer"]


def test_a_process_that_cannot_start_fails_one_job(worker, monkeypatch):
    def no_more_processes(_):
        raise BlockingIOError("no more processes")

    with monkeypatch.context() as patch, pytest.raises(WorkerLostError, match="could not start"):
        patch.setattr("multiprocessing.context.SpawnProcess.start", no_more_processes)
        worker.run(os.getpid, lambda: False)
    assert worker.run(os.getpid, lambda: False) == worker.pid


def test_a_stalled_lane_refuses():
    lane = Lane([SameThread()], max_waiting=1, wait_limit=WaitLimit(0.01, 600))
    with lane.turn(), pytest.raises(LaneFullError, match="no place"), lane.turn():
        pass


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(pictures, "MAX_ORDINARY_MEGAPIXELS", 0), (uploads, "MAX_ORDINARY_BYTES", 2000)],
)
def test_large_pictures_are_read_one_at_a_time(monkeypatch, module, limit, value):
    app, inside, overlaps = create_app({"KAERU_WORKERS": 4}), Event(), []
    read = uploads.read_with_notes

    def watched(*args, **options):
        overlaps.append(inside.is_set())
        inside.set()
        reading = read(*args, **options)
        inside.clear()
        return reading

    monkeypatch.setattr(module, limit, value)
    monkeypatch.setattr(uploads, "read_with_notes", watched)
    picture = saved(draw(LEVEL, Style()))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: app.test_client().post("/api/solve", data=picture), range(4)))
    assert overlaps == [False] * 4


def test_a_busy_server_keeps_a_pasted_sheet(monkeypatch):
    monkeypatch.setattr(workers, "MAX_WAITING_BOUNDED", 0)
    app = create_app({"KAERU_WORKERS": 1})
    with app.extensions["lanes"].bounded.turn():
        page = app.test_client().post("/sheet", data={"text": "My title\n##\n#."})
    assert page.status_code == 503
    assert "My title" in page.text
    assert "The server is busy" in page.text
