"""The real server: its size limits, and how it shares out long searches."""

import json
import mimetypes
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from time import sleep
from urllib.parse import urlencode, urlsplit
from urllib.request import urlopen

import pytest

from app import create_app
from kaeru.solver import Puzzle
from kaeru.web.serving import workers
from kaeru.web.serving.lane import WaitLimit
from tests.helpers import ENDLESS, KAERU, LEVEL, form_of, link_to, moves_on, serving, ticks_on

LONG = {"rows": ENDLESS.rows, "count": 10**9}


def test_the_largest_form_and_its_link(address):
    form = urlencode(form_of(Puzzle(["#" * 64] * 64, (0, 0)), time=60), doseq=True)
    with urlopen(address, form.encode()) as reply:
        assert "Solved in 4095 jumps" in reply.read().decode()


@pytest.fixture
def full_client(monkeypatch):
    monkeypatch.setattr(workers, "LONG_WAIT", WaitLimit(stalled_seconds=0.01, total_seconds=1))
    app = create_app({"KAERU_MAX_SEARCHES": 1})
    with app.extensions["lanes"].long.turn():
        yield app.test_client()


def test_a_full_server_refuses_long_searches_and_keeps_the_ticks(full_client):
    page = full_client.get(link_to(ENDLESS, solve=1, count=1))
    assert (page.status_code, ticks_on(page)) == (503, ENDLESS.stones)
    reply = full_client.post("/api/solve", json=LONG)
    assert (reply.status_code, reply.json["error"]["code"]) == (503, "busy")
    assert page.headers["Retry-After"] == reply.headers["Retry-After"] == "5"


def test_a_full_server_still_answers_pages_and_real_levels(full_client):
    assert full_client.get("/healthz").json == {"status": "ok"}
    assert moves_on(full_client.get(link_to(LEVEL, solve=1)))


def send(server, seconds):
    connection = HTTPConnection(urlsplit(server.address).netloc, timeout=60)
    connection.request("POST", "/api/solve", json.dumps(LONG | {"time_limit": seconds}))
    return closing(connection)


def comes_to(server, status):
    for _ in range(20):
        sleep(0.5)
        with send(server, 1.5) as probe, probe.getresponse() as reply:
            if reply.status == status:
                return True
    return False


def test_a_client_that_leaves_frees_its_place():
    with serving(*KAERU, "--max-searches", "1", "--max-time-limit", "600") as server:
        with send(server, 600):
            sleep(1)
            assert comes_to(server, 503)
        assert comes_to(server, 200)


def test_a_class_all_get_a_new_game_beside_idle_connections():
    with (
        serving("sh", "-c", 'ulimit -Sn 256; exec "$@"', "-", *KAERU) as server,
        ExitStack() as stack,
    ):
        place = urlsplit(server.address)
        for _ in range(300):
            stack.enter_context(socket.create_connection((place.hostname, place.port)))

        def play(_):
            with urlopen(f"{server.address}/play", timeout=120) as reply:
                return reply.url

        with ThreadPoolExecutor(30) as pool:
            assert len(set(pool.map(play, range(30)))) == 30


def test_scripts_have_their_type_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    with create_app().test_client().get("/static/rules.js") as reply:
        assert reply.mimetype == "text/javascript"


def test_sigterm_does_not_wait_for_a_search():
    with serving(*KAERU, "--max-time-limit", "600") as server, send(server, 600):
        sleep(0.3)
        server.terminate()
        assert server.wait(30) == 0
