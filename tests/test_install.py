"""Every way to run the page serves it whole, with its templates, static files and catalogue."""

import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.helpers import HOME, LEVEL, link_to, serving

SHIPPED = "cli", "solver", "static", "templates", "translations", "web"


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def files(root):
    paths = (path for folder in SHIPPED for path in (root / folder).rglob("*") if path.is_file())
    return {path.relative_to(root) for path in paths if "__pycache__" not in path.parts}


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.egg-info")
    return shutil.copytree(HOME, tmp_path / "checkout", ignore=ignored)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(checkout, tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, checkout)
        (package,) = tmp_path.glob("*.whl")
    else:
        author = "-c", "user.name=test", "-c", "user.email=test@example.org"
        for command in ["init"], ["add", "."], [*author, "commit", "-m", "test"]:
            run("git", *command, cwd=checkout)
        package = f"git+{checkout.as_uri()}"
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, package)
    shutil.rmtree(checkout)

    assert files(site / "kaeru") == files(HOME)
    with serving(site / "bin" / "kaeru", "serve", cwd=tmp_path, PYTHONPATH=str(site)) as server:
        with urlopen(server.address + link_to(LEVEL, solve=1, lang="es")) as reply:
            page = reply.read().decode()
        assert "Resuelto en" in page
        for asset in re.findall(r'"(/static/[^"]+)"', page):
            with urlopen(server.address + asset) as reply:
                assert reply.read() == (HOME / asset[1:]).read_bytes()


def test_flask_finds_the_application():
    assert "/api/solve" in run(sys.executable, "-m", "flask", "routes", cwd=HOME)


def test_the_docker_image_gets_every_folder_that_ships():
    assert {f"!{folder}" for folder in SHIPPED} <= set((HOME / ".dockerignore").read_text().split())
