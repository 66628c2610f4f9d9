import json
import os
import pty
import re
import signal
import socket
import subprocess
from random import Random
from subprocess import PIPE

import pytest

from kaeru.solver import Puzzle, generate_game, generate_puzzles, write_puzzle
from testkit.checker import accepts
from testkit.drawn import Style, draw, photographed
from tests.helpers import ENDLESS, KAERU, LEVEL, STRANDED, generated


def kaeru(*args, text=""):
    done = subprocess.run([*KAERU, *args], input=text, capture_output=True, text=True, timeout=60)
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize(
    ("text", "args", "status", "said"),
    [
        (">#\n.#", [], 0, "2. Down  to row 2, column 2"),
        ("###", ["--count", "9", "--starts"], 0, "Routes: 2"),
        ("###", ["--start", "1,3", "--facing", "up", "--routes", "2"], 0, "column 3: LL"),
        (write_puzzle(STRANDED), [], 1, "Remove the stone at row 3, column 4"),
        ("#\x1b#\n###", [], 2, "column 2 has “\\x1b”"),
        ("##", ["--start", "9,9"], 2, "off the 1 x 2 board"),
        (write_puzzle(generated("thin-64-240")), ["--time-limit", "1e-9"], 3, "Out of time"),
    ],
    ids=range(7),
)
def test_solve_says_what_it_found(text, args, status, said):
    done = kaeru("solve", "-", *args, text=text)
    assert done.returncode == status
    assert said in (done.stderr if status == 2 else done.stdout)


def test_a_picture_is_solved_and_its_doubts_are_told(tmp_path):
    image = draw(LEVEL, Style())
    image.save(tmp_path / "whole.png")
    image.crop((0, 0, 268, image.height)).save(tmp_path / "cut.png")
    whole, cut = (kaeru("solve", tmp_path / name) for name in ("whole.png", "cut.png"))
    assert (whole.returncode, whole.stderr) == (0, "")
    assert "Start on row 5, column 2, facing right" in whole.stdout
    assert "In doubt:\n  row 2, column 4" in cut.stderr


def test_a_photo_comes_with_a_call_to_check_it(tmp_path):
    photographed(draw(LEVEL, Style()), Random(1)).save(tmp_path / "photo.jpg")
    assert "Check that" in kaeru("solve", tmp_path / "photo.jpg").stderr


def test_a_batch_keeps_its_order_and_goes_on_past_a_bad_line():
    lines = '{"id": 1, "rows": ["##"]}\nnonsense\n\n{"id": 3, "text": "<#"}\n'
    done = kaeru("solve", "--jsonl", "-", text=lines)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(result.get("id"), result.get("status")) for result in results] == [
        (1, "solved"),
        (None, None),
        (3, "unsolvable"),
    ]
    assert (results[1]["error"]["code"], done.stderr) == ("bad_json", "")


CONTEST = "2 2\nRo\n.o\n1 2\nLo\n2 2\nU?\noo\n1 3\nooL\n"


def test_moves_are_a_line_a_board_and_a_bad_board_is_named():
    done = kaeru("solve", "-", "--format", "moves", text=CONTEST)
    assert (done.returncode, done.stdout) == (2, "RD\nunsolvable\nerror\nLL\n")
    assert done.stderr.startswith("kaeru: -:6: Line 7, column 2 has “?”")


def test_several_files_as_json(tmp_path):
    (tmp_path / "a").write_text("My level\n>#")
    (tmp_path / "b").write_text("<#")
    done = kaeru("solve", "--format", "json", *(tmp_path / name for name in "acb"))
    a, absent, b = map(json.loads, done.stdout.splitlines())
    assert (a["moves"], a["notes"][0]["code"], b["status"]) == ("R", "left_out", "unsolvable")
    assert (absent["id"], absent["error"]["code"]) == (str(tmp_path / "c"), "bad_file")
    assert kaeru("solve", "--format", "json", tmp_path / "b").returncode == 1
    assert kaeru("solve", tmp_path / "a", tmp_path / "b").returncode == 0


def test_progress_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    subprocess.run([*KAERU, "solve", "-"], input=CONTEST.encode(), stdout=PIPE, stderr=theirs)
    assert b"4 done: 2 solved, 1 unsolvable, 1 bad" in os.read(ours, 9999)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_requests_in_utf_16(tmp_path, encoding):
    (tmp_path / "a").write_text('{"text": ">#"}\n{"text": "#<"}\n', encoding)
    lines = kaeru("solve", "--jsonl", tmp_path / "a").stdout.splitlines()
    assert [json.loads(line)["moves"] for line in lines] == ["R", "L"]


def test_a_closed_standard_input():
    done = subprocess.run([*KAERU, "solve", "-"], stderr=PIPE, preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr) == (2, b"kaeru: standard input: It is closed\n")


def test_the_version():
    assert re.fullmatch(r"kaeru 1\.\d+\.\d+\n", kaeru("--version").stdout)


def test_solving_does_not_import_flask():
    command = [KAERU[0], "-X", "importtime", KAERU[1], "solve", "-"]
    imports = subprocess.run(command, input=">#", capture_output=True, text=True).stderr
    assert "kaeru.solver" in imports
    assert "flask" not in imports


def test_game_prints_the_levels_of_its_seed():
    lines = kaeru("game", "--seed", "5").stdout.splitlines()
    assert [Puzzle(**json.loads(line)) for line in lines] == generate_game(5)


def test_make_prints_requests_and_unique_names_its_changes():
    lines = kaeru("make", "--stones", "10", "--count", "2", "--seed", "5").stdout.splitlines()
    assert [Puzzle(**json.loads(line)) for line in lines] == generate_puzzles(10, 2, 5)
    assert "For exactly one route:\n  " in kaeru("solve", "-", "--unique", text=">#.\n##.").stdout


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["solve", "absent.txt"], "absent.txt: No such file"),
        (["make", "--stones", "99"], "from 8 to 36 stones"),
        (["--port", "70000"], "KAERU_PORT"),
        (["serve", "--max-searches", "0"], "from 1 to 64"),
        (["--time-limit", "nan"], "KAERU_TIME_LIMIT"),
        (["--time-limit", "90"], "above --max-time-limit"),
        (["--public-url", "example.org"], "KAERU_PUBLIC_URL"),
    ],
)
def test_refusals(args, said):
    done = kaeru(*args)
    assert done.returncode == 2
    assert said in done.stderr


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = kaeru("--port", str(taken.getsockname()[1]))
    assert done.returncode == 2
    assert "Cannot listen" in done.stderr


@pytest.mark.parametrize(("mishap", "status"), [("ctrl-c", 130), ("closed pipe", 141)])
def test_an_early_end_is_quiet(mishap, status):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command, pipes = [*KAERU, "solve", "--jsonl", "-"], {"stdin": PIPE, "stdout": PIPE}
    with subprocess.Popen(command, **pipes, stderr=PIPE, preexec_fn=as_in_a_terminal) as process:
        line = json.dumps({"rows": ENDLESS.rows}).encode() + b"\n"
        process.stdin.write(line)
        process.stdin.flush()
        process.stdout.readline()
        if mishap == "ctrl-c":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(line)
            process.stdin.flush()
        assert (process.wait(60), process.stderr.read()) == (status, b"")


def test_why_and_a_grade():
    [line] = kaeru("make", "--grade", "medium", "--seed", "1").stdout.splitlines()
    result = json.loads(kaeru("solve", "--jsonl", "-", "--why", text=line).stdout)
    assert (result["grade"], accepts(result)) == ("medium", True)
    assert "or a grade" in kaeru("make").stderr


def test_each_of_several_files_is_named(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(">#")
    lines = kaeru("solve", *sorted(tmp_path.iterdir()), "--format", "json").stdout.splitlines()
    assert [json.loads(line)["id"] for line in lines] == [f"{tmp_path}/a", f"{tmp_path}/b"]
