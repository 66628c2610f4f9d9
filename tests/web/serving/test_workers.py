"""Worker processes: load never changes an answer, and no job can hurt another."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
from testkit.drawn import Style, draw, saved
from tests.helpers import ENDLESS, KAERU, LEVEL, link_to, moves_on, serving, ticks_on, words_on
from tests.web.serving.processes import children_of, linux_only, state_of, wait_until

ENDLESS_LINK = link_to(ENDLESS, solve=1, count=1, time=60)


def next_pid(lane):
    """The process that runs the lane's next job."""
    with lane.turn() as worker:
        return worker.run(os.getpid, lambda: False)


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
def test_unused_workers_end_but_the_quick_lane_stays_ready(monkeypatch):
    monkeypatch.setattr(workers, "UNUSED_SECONDS", 0)
    with workers.worker_processes(create_app()) as lanes:
        quick, long, bounded = map(next_pid, (lanes.quick, lanes.long, lanes.bounded))
        wait_until(lambda: state_of(long) is None and state_of(bounded) is None)
        assert next_pid(lanes.quick) == quick
        assert next_pid(lanes.bounded) != bounded


@linux_only
def test_a_worker_in_use_or_lately_used_is_kept(worker):
    lane = Lane([worker], max_job_seconds=1, max_waiting=1)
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
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_server(ending):
    with serving(*KAERU) as server:
        body = json.dumps({"rows": ENDLESS.rows, "count": 10**9, "time_limit": 0.3})
        urlopen(Request(f"{server.address}/api/solve", body.encode())).close()
        children = children_of(server.pid)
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
    lane, served = Lane([SameThread()], max_job_seconds=1, max_waiting=1), Event()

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
    lane, served = Lane([SameThread()], max_job_seconds=1, max_waiting=9), []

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


def test_a_stalled_lane_refuses():
    lane = Lane([SameThread()], max_job_seconds=1, max_waiting=1, wait_limit=WaitLimit(0.01, 600))
    with lane.turn(), pytest.raises(LaneFullError, match="no place"), lane.turn():
        pass


@pytest.mark.parametrize(("others_finish", "refused_after"), [(False, 3), (True, 15)])
def test_how_long_a_search_waits_for_a_place(monkeypatch, others_finish, refused_after):
    now = arrived = 1000
    monkeypatch.setattr("kaeru.web.serving.lane.monotonic", lambda: now)
    lane = create_app({"KAERU_MAX_SEARCHES": 1}).extensions["lanes"].long

    def wait(seconds):
        """Lets the time pass at once. Any place that comes free goes to someone further ahead."""
        nonlocal now
        now += seconds
        assert now < arrived + 60, "it would wait for ever"
        if others_finish:
            lane._last_finished = now

    monkeypatch.setattr(lane._changed, "wait", wait)
    with lane.turn(), pytest.raises(LaneFullError, match="no place"), lane.turn():
        pass
    assert now - arrived == refused_after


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


@pytest.mark.parametrize(("given", "flag", "used"), [(1, 0, 1), (3, 0, 3), (16, 0, 4), (2, 16, 16)])
def test_the_default_is_the_cores_given_up_to_four(monkeypatch, given, flag, used):
    monkeypatch.setattr(workers.loky, "cpu_count", lambda: given)
    lanes = create_app({"KAERU_WORKERS": flag}).extensions["lanes"]
    assert len(lanes.quick.workers) == len(lanes.bounded.workers) == used


@linux_only
@pytest.mark.parametrize("job", [partial(bytearray, 700_000_000), partial(sum, range(10**12))])
def test_a_picture_past_a_cap_is_refused_by_name(monkeypatch, job):
    monkeypatch.setattr(workers, "SPARE_JOB_SECONDS", 1)
    monkeypatch.setattr(uploads, "partial", lambda *_: job)
    app = create_app({"KAERU_TIME_LIMIT": 0.001})
    with workers.worker_processes(app):
        reply = app.test_client().post("/api/solve", data=saved(draw(LEVEL, Style())))
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "picture_too_costly")


def test_health_fails_only_while_a_lane_has_work_and_finishes_none(monkeypatch):
    now = 0
    monkeypatch.setattr("kaeru.web.serving.lane.monotonic", lambda: now)
    app = create_app({"KAERU_WORKERS": 3, "KAERU_TIME_LIMIT": 5})
    lane, client = app.extensions["lanes"].bounded, app.test_client()
    now += 1000  # a long rest counts for nothing
    with lane.turn():
        now += 24
        assert client.get("/healthz").status_code == 200
        with lane.turn():  # taking on more work is no progress
            now += 2
            reply = client.get("/healthz")
            assert (reply.status_code, reply.json["lanes"]) == (503, ["bounded"])
        assert client.get("/healthz").status_code == 200
    now += 1000
    assert client.get("/healthz").status_code == 200


@linux_only
def test_a_slow_lane_is_healthy_and_a_frozen_one_is_not(worker):
    worker.max_job_seconds = 600
    lane = Lane([worker], max_job_seconds=0, max_waiting=1)
    pid, done = next_pid(lane), Event()
    with lane.turn(), ThreadPoolExecutor(1) as pool:
        pool.submit(worker.run, partial(sum, range(10**12)), done.is_set)
        try:
            wait_until(lambda: not lane.is_stuck())
            os.kill(pid, signal.SIGSTOP)
            wait_until(lane.is_stuck)
        finally:
            done.set()
