"""Running the real server: its port, its log, its health check, and a read-only filesystem."""

import json
import os
import re
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from kaeru.cli import health
from kaeru.web.serving.in_memory import MAX_HELD_BYTES
from kaeru.web.settings import SettingError, Settings
from testkit.drawn import Style, draw, saved
from tests.helpers import ENDLESS, HOME, KAERU, LEVEL, form_of, serving

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

# The command, in a process that finds nowhere to put a temporary file.
WITH_NO_TEMPORARY_FOLDER = [
    sys.executable,
    "-c",
    "import tempfile, app; tempfile._candidate_tempdir_list = list; app.main()",
]


def connect(server):
    return closing(HTTPConnection(urlsplit(server.address).netloc, timeout=60))


def ask(server, path, body=None, headers=None):
    """Return the status and the text of the reply."""
    with connect(server) as connection:
        connection.request("POST" if body else "GET", path, body, headers or {})
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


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


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT])
def test_stopping_adds_nothing_to_the_log(stop_signal):
    with serving(*KAERU, stderr=subprocess.PIPE) as server:
        server.send_signal(stop_signal)
        assert server.communicate(timeout=30) == ("", "")
        assert server.returncode == 0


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
    with serving(*WITH_NO_TEMPORARY_FOLDER, cwd=HOME) as server:
        yield server


@pytest.fixture(scope="module")
def picture():
    data = saved(draw(LEVEL, Style()).resize((800, 880)), "BMP")
    assert len(data) > 2_000_000
    return data


def test_a_form_takes_a_large_picture_with_no_temporary_folder(read_only, picture):
    form = form_of(ENDLESS, file=FileStorage(BytesIO(picture), "level.bmp"), action="import")
    boundary, body = encode_multipart(form)
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    status, page = ask(read_only, "/", body, headers)
    assert status == 200
    assert len(re.findall(r'name="stone"[^>]* checked', page)) == len(LEVEL.stones)


def test_a_large_reply_needs_no_temporary_folder(read_only):
    request = {"rows": ["#" * 5] * 5, "routes": 10_000, "time_limit": 60}
    with connect(read_only) as connection:
        connection.request("POST", "/api/solve", json.dumps(request))
        assert len(connection.getresponse().read()) > 2**20
        connection.request("GET", "/healthz")  # a failure to buffer would close the connection
        assert connection.getresponse().status == 200


def test_large_uploads_take_turns_with_no_temporary_folder(read_only, picture):
    with ThreadPoolExecutor(1) as pool:
        with connect(read_only) as first:
            first.request("POST", "/api/solve", headers={"Content-Length": MAX_HELD_BYTES - 1})
            assert ask(read_only, "/healthz")[0] == 200
            second = pool.submit(ask, read_only, "/api/solve", picture)
            with pytest.raises(TimeoutError):
                second.result(timeout=3)
        status, text = second.result()
    assert (status, json.loads(text)["status"]) == (200, "solved")


def test_an_announced_upload_that_can_never_fit_is_refused_with_no_temporary_folder(read_only):
    with connect(read_only) as connection:
        connection.timeout = 20
        headers = {"Expect": "100-continue", "Content-Length": MAX_HELD_BYTES + 1}
        connection.request("POST", "/api/solve", headers=headers)
        assert ask(read_only, "/healthz")[0] == 200  # so the headers have been read alone
        with suppress(ConnectionError):  # the refusal may come before the last byte has gone
            connection.send(bytes(MAX_HELD_BYTES + 1))
        assert connection.getresponse().status == 413
