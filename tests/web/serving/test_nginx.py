"""The manual's recipes, against a real nginx."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from html import unescape
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from kaeru.solver import Puzzle, write_puzzle
from testkit.drawn import Style, draw, saved
from tests.helpers import HOME, KAERU, LEVEL, link_to, serving

NGINX = shutil.which("nginx")
pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")
fetch = build_opener(ProxyHandler({})).open


def recipes():
    """The manual's server block, and its upstream block."""
    return re.findall("```nginx(.*?)```", (HOME / "docs/deploying.md").read_text(), re.DOTALL)


@contextmanager
def proxying(recipe, folder):
    """Run nginx on a free port, and give the site's public address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; {paths} {recipe.replace('listen 80', f'listen {host}')} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "conf", "-e", "stderr"]) as nginx:
        try:
            while not (folder / "pid").exists() and nginx.poll() is None:
                time.sleep(0.05)
            yield f"http://{host}/kaeru"
        finally:
            nginx.terminate()


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    site, _ = recipes()
    with serving(*KAERU, "--behind-proxy") as server:
        site = site.replace("http://127.0.0.1:8000", server.address)
        with proxying(site, tmp_path_factory.mktemp("nginx")) as address:
            yield address


def test_two_instances_stand_in_for_each_other(tmp_path):
    site, upstream = recipes()
    site = site.replace("127.0.0.1:8000", "kaeru")
    command = [*KAERU, "--behind-proxy", "--workers", "1"]
    with serving(*command) as first, serving(*command) as second:
        upstream = upstream.replace("127.0.0.1:8001", urlsplit(first.address).netloc)
        upstream = upstream.replace("127.0.0.1:8002", urlsplit(second.address).netloc)
        with proxying(upstream + site, tmp_path) as address:
            first.terminate()
            first.wait()
            for _ in range(2):
                with fetch(address + link_to(LEVEL, solve=1)) as reply:
                    assert b'<ol id="moves">' in reply.read()


def test_a_large_picture(public):
    picture = saved(draw(LEVEL, Style()).resize((2400, 2640)), "BMP")
    assert len(picture) > 19_000_000
    with fetch(Request(f"{public}/api/solve", picture, {"Content-Type": "image/bmp"})) as reply:
        assert b'"solved"' in reply.read()


def test_the_longest_link(public):
    board = write_puzzle(Puzzle(["." * 64] * 64, (63, 63), "right"), "link")
    form = urlencode({"text": f"{board}\n" * 12, "title": "🐸" * 80})
    with fetch(f"{public}/sheet", form.encode()) as reply:
        assert reply.url.startswith(f"{public}/sheet?boards=")
        assert len(reply.url) > 11_000


def test_a_preview_has_the_public_address(public):
    with fetch(public + link_to(LEVEL)) as reply:
        [image] = re.findall(r'"og:image" content="(.*?)"', reply.read().decode())
    assert image.startswith(f"{public}/board.png?")
    with fetch(unescape(image)) as reply:
        assert reply.headers["Content-Type"] == "image/png"


def test_crawlers_find_their_rules_at_the_root(public):
    with fetch(public.removesuffix("/kaeru") + "/robots.txt") as reply:
        assert "Disallow: /kaeru/play$" in reply.read().decode()
