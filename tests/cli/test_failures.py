"""Odd encodings, bad options and crashes."""

import json

import pytest

from kaeru import cli
from tests.cli.test_command import kaeru

IDS = ["ﾃｽﾄ-ｷ", "a\ufffdb", "蛙\u2028🐸"]


def request_line(name):
    return json.dumps({"id": name, "text": ">#"}, ensure_ascii=False) + "\r\n"


def replies_to(data, folder):
    (folder / "requests").write_bytes(data)
    lines = kaeru("solve", "--jsonl", folder / "requests").stdout.splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ids_come_back_unaltered(tmp_path, encoding):
    replies = replies_to("".join(map(request_line, IDS)).encode(encoding), tmp_path)
    assert [(reply.get("id"), reply.get("moves")) for reply in replies] == [(i, "R") for i in IDS]


@pytest.mark.parametrize(
    ("encoding", "damage", "code"),
    [("utf-8", b"\xe9", "not_utf8"), ("utf-16-le", b"\x00\xd8", "bad_json")],
)
def test_a_damaged_line_is_refused_alone(tmp_path, encoding, damage, code):
    data = (request_line("?") + request_line("good")).encode(encoding)
    bad, good = replies_to(data.replace("?".encode(encoding), damage), tmp_path)
    assert (bad["error"]["code"], good["id"]) == (code, "good")


def test_a_json_file_may_hold_the_replacement_character(tmp_path):
    (tmp_path / "a.json").write_text(request_line("a\ufffdb"), "utf-8")
    assert kaeru("solve", tmp_path / "a.json", "--format", "moves").stdout == "R\n"


def test_a_name_that_the_output_encoding_lacks_is_escaped(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    for name in "蛙.csv", "b.csv":
        (tmp_path / name).write_text(">,x")
    done = kaeru("solve", tmp_path / "蛙.csv", tmp_path / "b.csv")
    assert done.returncode == 0
    assert "\\u86d9.csv ==" in done.stdout


def test_a_crash_does_not_exit_as_unsolvable(monkeypatch, capsys):
    monkeypatch.setattr(cli, "generate_game", lambda seed: 1 / 0)
    assert cli.run(["game"]) == 70
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_bad_option_is_refused_once():
    done = kaeru("solve", "--jsonl", "-", "--count", "0", text='{"text": ">#"}\n' * 3)
    assert (done.returncode, done.stdout) == (2, "")
    [message] = done.stderr.splitlines()
    assert "count" in message


@pytest.mark.parametrize(("line", "suggested"), [('{"text": ">#"}\n', True), ("#." * 8, False)])
def test_a_large_file_of_json_lines_suggests_jsonl(line, suggested):
    done = kaeru("solve", "-", text=line * 80_000)
    assert (done.returncode, "--jsonl" in done.stderr) == (2, suggested)
