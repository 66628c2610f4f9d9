import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import create_app
from kaeru.solver.options import OPTIONS
from tests.helpers import LEVEL, form_of, link_to, words_on


@pytest.mark.parametrize(
    ("method", "path", "size", "status", "code"),
    [
        ("GET", "/api/nothing", 0, 404, "not_found"),
        ("GET", "/api/solve", 0, 405, "bad_method"),
        ("POST", "/api/solve", 2**20 + 1, 413, "too_large"),
        ("GET", "/nothing", 0, 404, None),
        ("PUT", "/", 0, 405, None),
        ("POST", "/", 2**20 + 1, 413, None),
    ],
)
def test_errors_are_our_own_pages_or_json(client, method, path, size, status, code):
    reply = client.open(path, method=method, data={"text": "#" * size})
    assert reply.status_code == status
    assert reply.json["error"]["code"] == code if code else "Go to the solver" in reply.text
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_a_crash_shows_no_detail():
    app = create_app()
    app.add_url_rule("/crash", view_func=lambda: 1 / 0)
    reply = app.test_client().get("/crash")
    assert (reply.status_code, app.debug) == (500, False)
    assert "Something went wrong" in words_on(reply)
    assert "division" not in reply.text


@pytest.mark.parametrize(
    ("config", "path", "headers"),
    [
        ({"KAERU_PUBLIC_URL": "https://example.org/frog/"}, "", {}),
        ({"KAERU_PUBLIC_URL": "https://example.org/frog"}, "/frog", {}),
        ({"KAERU_BEHIND_PROXY": "yes"}, "", {"Host": "example.org", "Proto": "https"}),
    ],
)
def test_under_a_prefix(config, path, headers):
    headers = {f"X-Forwarded-{name}": v for name, v in (headers | {"Prefix": "/frog"}).items()}
    client = create_app(config).test_client()
    page = client.get(path + link_to(LEVEL), headers=headers)
    assert 'value="https://example.org/frog/?board=' in page.text
    assert "this computer only" not in page.text
    assert set(re.findall(r'(?:href|src|action)="(/[^/]*)', page.text)) == {"/frog"}
    posted = client.post(f"{path}/", data=form_of(LEVEL), headers=headers)
    assert posted.location == "/frog" + link_to(LEVEL, solve=1)


def test_forwarded_headers_are_not_trusted_by_default(client):
    page = client.get("/", headers={"X-Forwarded-Host": "example.org"})
    assert "example.org" not in page.text
    assert "this computer only" in page.text


NASTY = ["", "0", "1", "2", "-1", "65", "1e999", "nan", "²", "٣", "9" * 5000, "1,1", "2,2", "up"]
NASTY += ["\r\nX: y", '"><script>', "{0}", "%", "goishi/2/2/0", "import", "hint", "starts"]
WORDS = st.sampled_from(NASTY) | st.text(max_size=8)
NAMES = "board rows cols row col dir stone action text time order solve hint hints route levels"
CHANGES = st.dictionaries(
    st.sampled_from([*NAMES.split(), "lang", "count", "step", "prune", "boards", "title"]),
    WORDS,
    max_size=3,
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.just("#."),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=6,
)


def assert_handled(reply):
    assert reply.status_code in (200, 400)
    assert b"<script>" not in reply.data or reply.is_json


@settings(max_examples=300)
@given(CHANGES)
def test_no_form_gives_a_server_error(client, changes):
    assert_handled(client.post("/", data=form_of(LEVEL) | changes, follow_redirects=True))


@settings(max_examples=300)
@given(st.sampled_from(["/", "/play", "/watch", "/sheet", "/board.svg", "/board.png"]), CHANGES)
def test_no_query_gives_a_server_error(client, path, changes):
    query = {"board": "goishi/2/2/0", "solve": 1} | changes
    assert_handled(client.get(path, query_string=query, follow_redirects=True))


@settings(max_examples=500)
@given(
    st.dictionaries(
        st.sampled_from(["id", "rows", "text", "start", "facing", *OPTIONS]), VALUES, max_size=2
    )
)
def test_no_json_gives_a_server_error(client, changes):
    assert_handled(client.post("/api/solve", json={"rows": ["##", "#."]} | changes))
