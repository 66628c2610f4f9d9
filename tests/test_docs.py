"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
from dataclasses import fields

import pytest

from kaeru.web.settings import Settings, flag, variable
from tests.helpers import HOME, KAERU

PAGES = {path: path.read_text("utf-8") for path in [HOME / "README.md", *HOME.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())


@pytest.mark.parametrize("session", re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_python_examples(session):
    example = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.DOTALL)
)
def test_command_examples(command, output):
    script = f'kaeru() {{ {shlex.join(KAERU)} "$@"; }}; {command}'
    printed = subprocess.check_output(["bash", "-c", script], text=True)
    assert doctest.OutputChecker().check_output(output, printed, doctest.ELLIPSIS), printed


def test_the_example_link_opens(client):
    (link,) = re.findall(r"^    (/\?board=.*)", MANUAL, re.MULTILINE)
    assert "Solved in" in client.get(f"{link}&solve=1").text


def test_links_between_pages():
    for path, text in PAGES.items():
        for target in re.findall(r"\]\((?!http)([^)#]+)", text):
            assert (path.parent / target).exists(), (path.name, target)


def test_every_setting_is_documented():
    for setting in fields(Settings):
        assert f"| `{flag(setting.name)}` | `{variable(setting.name)}` |" in MANUAL
