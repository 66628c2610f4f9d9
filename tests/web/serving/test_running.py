"""Running the real server: its port, its log, its health check, and a read-only filesystem."""

import json
import os
import re
import select
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from kaeru.cli import health
from kaeru.web.settings import SettingError, Settings
from testkit.drawn import Style, draw, saved
from tests.helpers import ENDLESS, HOME, KAERU, LEVEL, STRANDED, form_of, serving
from tests.web.serving.processes import children_of, linux_only, wait_until

NO_TEMPORARY_FOLDER = "import tempfile; tempfile._candidate_tempdir_list = list"
LONG_SEARCH = json.dumps({"rows": ENDLESS.rows, "count": 10**9, "time_limit": 60})


def kaeru_after(setup):
    """The command, in a process that first runs some code."""
    return [sys.executable, "-c", f"{setup}\nimport app; app.main()"]


def connect(server):
    return closing(HTTPConnection(urlsplit(server.address).netloc, timeout=60))


def ask(server, path, body=None, headers=None):
    """Return the status and the text of the reply."""
    with connect(server) as connection:
        connection.request("POST" if body else "GET", path, body, headers or {})
        reply = connection.getresponse()
        return reply.status, reply.read().decode(errors="replace")


@pytest.mark.parametrize(
    ("variables", "flags", "port"),
    [
        ({}, {}, 8000),
        ({"PORT": "5001"}, {}, 5001),
        ({"PORT": "5001", "KAERU_PORT": "5002"}, {}, 5002),
        ({"PORT": "5001", "KAERU_PORT": "5002"}, {"KAERU_PORT": "0"}, 0),
        ({"PORT": "5001", "KAERU_PORT": "tcp://kaeru:8000"}, {}, 5001),
        ({"KAERU_PORT": "tcp://kaeru:8000"}, {}, 8000),
    ],
)
def test_which_port_is_used(monkeypatch, variables, flags, port):
    monkeypatch.setattr(os, "environ", variables)
    assert Settings.read(flags).port == port


def test_a_bad_port_is_named(monkeypatch):
    monkeypatch.setattr(os, "environ", {"PORT": "http"})
    with pytest.raises(SettingError, match=r"\(PORT\) cannot be “http”"):
        Settings.read({})


def test_the_image_does_not_overrule_port():
    assert "KAERU_PORT" not in (HOME / "Dockerfile").read_text()


def test_each_request_is_one_line_with_no_query_body_or_control_character():
    requests = [
        (["/healthz?title=private"], "GET /healthz 200"),
        (["/api/solve", b"private"], "POST /api/solve 400"),
        (["/a%0Ab%1B%C3%A9"], "GET /a%0Ab%1B%C3%A9 404"),
        (["/", None, {"Content-Length": "999999999"}], "GET / 413"),  # refused by waitress
    ]
    with serving(*KAERU, stderr=subprocess.PIPE) as server:
        for request, line in requests:
            ask(server, *request)
            assert select.select([server.stderr], [], [], 30)[0]
            assert re.fullmatch(rf"\S+ INFO {line} \d+ ms\n", server.stderr.readline())


def test_a_log_that_is_full_or_closed_holds_up_no_request():
    with serving(*KAERU, stderr=subprocess.PIPE) as server:
        for _ in range(400):  # more than the 64 kB that a pipe holds
            assert ask(server, "/api/" + "x" * 200)[0] == 404
        server.stderr.close()
        assert ask(server, "/api/solve", json.dumps({"rows": LEVEL.rows}))[0] == 200


@linux_only
@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_to_every_process_stops_a_busy_server_quietly(stop_signal):
    with serving(*KAERU, stderr=subprocess.PIPE) as server, connect(server) as connection:
        at_rest = children_of(server.pid)
        connection.request("POST", "/api/solve", LONG_SEARCH)
        wait_until(lambda: children_of(server.pid) > at_rest)  # a worker is just starting
        for pid in *children_of(server.pid), server.pid:
            os.kill(pid, stop_signal)
        _, log = server.communicate(timeout=30)
        assert server.returncode == 0
        assert [line for line in log.splitlines() if " INFO " not in line] == []


@linux_only
@pytest.mark.parametrize("when", ["before", "after"])
def test_workers_start_though_the_working_folder_is_deleted(tmp_path, when):
    folder = tmp_path / "gone"
    folder.mkdir()
    shell = ["sh", "-c", 'rmdir "$PWD"; exec "$@"', "-"] if when == "before" else []
    with serving(*shell, *KAERU, cwd=folder) as server:
        if when == "after":
            folder.rmdir()
        at_rest = children_of(server.pid)
        assert ask(server, "/board.png?board=goishi/2/2/4")[0] == 200
        assert children_of(server.pid) > at_rest


@pytest.mark.parametrize(
    "refusal",
    [
        "patch('threading.Thread.start', side_effect=RuntimeError('no new thread'))",
        "patch('multiprocessing.context.SpawnProcess.start', side_effect=BlockingIOError())",
    ],
)
def test_a_limit_on_processes_is_named_in_one_line(refusal):
    command = kaeru_after(f"from unittest.mock import patch; {refusal}.start()")
    done = subprocess.run([*command, "--port=0"], capture_output=True, text=True, cwd=HOME)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "ulimit -u" in line) == (2, True)


@linux_only
def test_the_health_check_follows_the_flag(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        wrong_port = str(unused.getsockname()[1])
        monkeypatch.setenv("KAERU_PORT", wrong_port)
        with serving(*KAERU, "--port", "0", KAERU_PORT=wrong_port):
            health.check()
        with pytest.raises(ConnectionRefusedError):
            health.check()


def test_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with serving(*KAERU, "--host", "::1") as server:
        assert server.address.startswith("http://[::1]:")
        assert ask(server, "/healthz")[0] == 200


@pytest.fixture(scope="module")
def read_only():
    with serving(*kaeru_after(NO_TEMPORARY_FOLDER), cwd=HOME) as server:
        yield server


@pytest.fixture(scope="module")
def picture():
    data = saved(draw(LEVEL, Style()).resize((800, 880)), "BMP")
    assert len(data) > 2_000_000
    return data


def post_in_form(server, picture):
    form = form_of(STRANDED, file=FileStorage(BytesIO(picture), "level.bmp"), action="import")
    boundary, body = encode_multipart(form)
    return ask(server, "/", body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})


@linux_only
def test_a_form_takes_a_large_picture_with_no_temporary_folder(read_only, picture):
    status, page = post_in_form(read_only, picture)
    assert status == 200
    assert len(re.findall(r'name="stone"[^>]* checked', page)) == len(LEVEL.stones)


def test_a_large_reply_needs_no_temporary_folder(read_only):
    request = {"rows": ["#" * 5] * 5, "routes": 10_000, "time_limit": 60}
    with connect(read_only) as connection:
        connection.request("POST", "/api/solve", json.dumps(request))
        assert len(connection.getresponse().read()) > 2**20
        connection.request("GET", "/healthz")  # a failure to buffer would close the connection
        assert connection.getresponse().status == 200


@linux_only
def test_an_upload_that_finds_no_room_gets_503(picture):
    full = "import tempfile; tempfile.TemporaryFile = lambda *_, **__: open('/dev/full', 'w+b')"
    with serving(*kaeru_after(full), cwd=HOME) as server:
        status, text = ask(server, "/api/solve", picture)
        assert (status, json.loads(text)["error"]["code"]) == (503, "busy")
        assert ask(server, "/api/solve", iter([picture]))[0] == 503  # sent in chunks
        # The server holds 512 kB in memory, and the reader of forms only 500.
        for size in len(picture), 515_000:
            status, page = post_in_form(server, picture[:size])
            assert (status, "The server is busy" in page) == (503, True)
        assert ask(server, "/api/solve", json.dumps({"rows": LEVEL.rows}))[0] == 200
