"""Links as they come out of a chat, and files of several boards."""

import json
from random import Random

import pytest

from kaeru.solver import Puzzle, PuzzleError, read_puzzle, read_puzzles, write_puzzle
from kaeru.solver.formats import read_each
from tests.helpers import LEVEL, STRANDED, link_to, released

LINK = "https://example.org" + link_to(LEVEL)
BOTH = [LEVEL, STRANDED]


@pytest.mark.parametrize(
    "tail", ["", ".", ",", ")", "!", ").", "?utm_source=chat", "\nThanks", "\n2 of 3"]
)
@pytest.mark.parametrize("ampersand", ["&", "&amp;", "&amp;amp;"])
def test_a_link_opens_whole(ampersand, tail):
    assert read_puzzle(LINK.replace("&", ampersand) + tail) == LEVEL


@pytest.mark.parametrize("indent", ["", "> "])
def test_a_link_broken_anywhere_opens_whole(indent):
    wide = Puzzle(["#." * 7] * 14, (11, 12), "left")
    link = "https://example.org" + link_to(wide)
    for at in range(8, len(link)):
        assert read_puzzle(f"{link[:at]}\n{indent}{link[at:]}") == wide, at


def test_a_challenge_link_is_named():
    with pytest.raises(PuzzleError, match="challenge link"):
        read_puzzle("https://example.org" + released("games")[0]["link"])


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?type=editor&v:/pzprv3/goishi/1/2/0%200%20//",
        'pzprv3.1\ngoishi\n1\n2\n0 0 \nhistory:{\n"datas":[\n{"time":5,"ops":["CS,1,1"]}\n]}',
        '"pzprv3/goishi/1/2/0 0 /"',
    ],
)
def test_pzprv3_in_its_wrappings(text):
    assert read_puzzle(text) == Puzzle(["##"])


def contest(puzzle):
    rows = write_puzzle(puzzle).translate(str.maketrans("#^>v<", "oURDL"))
    return f"{puzzle.height} {puzzle.width}\n{rows}"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"https://example.org{link_to(one)}" for one in BOTH),
        "".join(map(contest, BOTH)),
        "".join(map(contest, BOTH)) + "0 0\n",
        "\n".join(map(write_puzzle, BOTH)),
        "".join(f"Level {n}\n{write_puzzle(one)}" for n, one in enumerate(BOTH)),
        "\n".join(json.dumps({"text": write_puzzle(one)}) for one in BOTH),
        json.dumps([{"text": write_puzzle(one)} for one in BOTH], indent=1),
    ],
    ids=["links", "contest", "ended", "grids", "titled", "JSON lines", "JSON list"],
)
def test_a_file_of_several_boards(text):
    assert read_puzzles(text) == read_puzzles(text.encode("utf-16")) == BOTH
    with pytest.raises(PuzzleError):
        read_puzzle(text)


@pytest.mark.parametrize(
    "text", ["x x\n xx\n\nxx\nx x", ".#.\n\n###\n\n#.#", ">#.\n###\n\n#.#\n###"]
)
def test_one_board_with_blank_lines_stays_one(text):
    assert read_puzzles(text) == [read_puzzle(text)]


def test_a_bad_board_is_named_by_its_line_and_the_rest_go_on():
    (_, first), (line, error), (_, last) = read_each(">#\n.#\n\n>#\n.?\n\n##\n^.")
    assert (first.puzzle.start, line, last.puzzle.start) == ((0, 0), 4, (1, 0))
    assert str(error).startswith("Line 5, column 2")


def pencilbox(puzzle):
    rows = "".join(" ".join(row.replace("#", "1")) + " \n" for row in puzzle.rows)
    return f"{puzzle.height}\n{puzzle.width}\n{rows}"


WRITERS = {
    "link": lambda puzzle: f"https://example.org{link_to(puzzle, solve=1)}\n",
    "puzzlink": lambda puzzle: write_puzzle(puzzle, "puzzlink") + "\n",
    "JSON line": lambda puzzle: json.dumps({"text": write_puzzle(puzzle, "link")}) + "\n",
    "JSON": lambda puzzle: json.dumps({"rows": puzzle.rows}, indent=1) + "\n",
    "pzprv3": lambda puzzle: write_puzzle(puzzle, "pzprv3"),
    "PencilBox": pencilbox,
    "contest": contest,
    "grid": write_puzzle,
    "grid of x": lambda puzzle: write_puzzle(puzzle).replace("#", "x"),
    "link and grid": lambda puzzle: f"{write_puzzle(puzzle, 'link')}\n{write_puzzle(puzzle)}",
}


def random_mix(random):
    """Return a text of different boards in random forms, its puzzles, and its titles."""
    text, puzzles, titles = "", [], []
    ends_in_rows = False
    for width in random.sample(range(2, 12), random.randint(2, 6)):
        rows = ["".join(random.choices("#.", k=width)) for _ in range(random.randint(1, 4))]
        rows.insert(random.randint(0, 1), "#" * (width - 1) + ".")
        frog = random.choice([(), ((0, 0), "right")])
        form = random.choice(list(WRITERS))
        written = WRITERS[form](Puzzle(rows, *frog))
        title = f"Board number {width}"
        must_part = ends_in_rows and form.startswith("grid")
        lead = random.choice(["\n", f"{title}\n", f"\n{title}\n\n", "\n" if must_part else ""])
        text += lead + written
        puzzles.append(read_puzzle(written))
        titles += [title] if title in lead else []
        ends_in_rows = "grid" in form or form == "contest"
    return text, puzzles, titles


def test_any_mix_of_forms_gives_every_board_and_notes_every_title():
    random = Random(1)
    for _ in range(300):
        text, puzzles, titles = random_mix(random)
        assert read_puzzles(text) == puzzles, text
        readings = [reading for _, reading in read_each(text, most=12)]
        assert [reading.puzzle for reading in readings] == puzzles, text
        notes = [note for reading in readings for note in reading.notes]
        assert [note.values["value"] for note in notes] == titles, text
        for note in notes:
            assert text.split("\n")[note.values["line"] - 1] == note.values["value"]
        with pytest.raises(PuzzleError):
            read_puzzle(text)


@pytest.mark.parametrize("form", ["link", "JSON line", "pzprv3", "PencilBox"])
def test_what_follows_a_board_is_refused_or_noted(form):
    written = WRITERS[form](LEVEL)
    _, (_, error) = read_each(f"{written}\n#.\n#?")
    assert error.code == "stray_symbol"
    [(_, reading)] = read_each(f"{written}\nGood luck")
    assert [note.values["value"] for note in reading.notes] == ["Good luck"]


def test_links_on_one_line():
    other = write_puzzle(STRANDED, "link")
    assert read_puzzles(f"[{LINK}]({LINK}) or {other}") == BOTH


def test_a_column_of_ones_and_dots_is_no_pencilbox_file():
    assert read_puzzles("1\n1\n.\n1") == [Puzzle(["#", "#", ".", "#"])]
