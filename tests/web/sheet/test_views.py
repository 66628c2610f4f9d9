from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from kaeru.solver import Grade, Puzzle, solve, write_puzzle
from kaeru.solver.formats.codes import read_boards, write_boards
from kaeru.web.sheet import jobs
from kaeru.web.sheet.form import Style
from tests.helpers import LEVEL, STRANDED, words_on


def boards_in(link):
    return read_boards(parse_qs(urlsplit(link).query)["boards"][0])


def test_generated_puzzles_grow_and_the_title_stays_text(client):
    title = "<b>Class 4?</b> & co!"
    link = client.post("/sheet", data={"amount": 5, "level": "easy", "title": title}).location
    sizes = [len(puzzle.stones) for puzzle in boards_in(link)]
    assert (len(sizes), sizes) == (5, sorted(sizes))
    page = client.get(link).text
    assert "<b>Class" not in page
    assert f"<h2>{title}</h2>" in unescape(page)


def test_pasted_boards_are_kept_and_their_answers_are_honest(client):
    puzzles = [LEVEL, STRANDED, Puzzle(["###", "#.#"])]
    link = client.post("/sheet", data={"text": "\n".join(map(write_puzzle, puzzles))}).location
    assert boards_in(link) == puzzles
    answers = words_on(client.get(link)).partition(": answers")[2]
    assert answers.startswith(" 1 1 2 3 4 5 6 7 8 9 10 2 No solution 3 One of several routes 1 2")


def test_a_word_between_pasted_boards_is_left_out_and_that_is_said(client):
    said = words_on(client.post("/sheet", data={"text": "##\n##\n\nhello\n\n#.\n##"}))
    assert "Line 4" in said
    assert "“hello”" in said


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"amount": "13"}, "from 1 to 12 puzzles, not 13"),
        ({"text": "#.\n##\n\n#.\n#?"}, "begins on line 4 cannot be read. Line 5, column 2"),
        ({"text": "#.\n##\n\n" * 13}, "not 13"),
        ({"title": "x" * 81, "amount": "1"}, "too long"),
    ],
)
def test_a_refusal_keeps_what_was_typed(client, fields, message):
    page = client.post("/sheet", data=fields)
    assert (page.status_code, message in words_on(page)) == (400, True)
    assert all(
        f'"{typed}"' in page.text or f"{typed}</textarea>" in page.text for typed in fields.values()
    )


def test_a_blank_line_parts_two_boards_and_a_refused_title_keeps_them(client):
    link = client.post("/sheet", data={"text": ">#\n##\n\n##\n##", "level": "hard"}).location
    assert (len(boards_in(link)), "level=hard" in link) == (2, True)
    page = client.post("/sheet", data={"action": "retitle", "boards": "2-1-0", "title": "x" * 81})
    assert (page.status_code, page.text.count("<figure")) == (400, 2)


def test_a_link_that_is_cut_short(client):
    assert "board 2 cannot be read" in words_on(client.get("/sheet?boards=2-1-0_8-8-vv"))


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_sheet_has_its_grade_and_one_puzzle_can_be_replaced(client, level):
    link = client.post("/sheet", data={"amount": "3", "level": level}).location
    boards = write_boards(before := boards_in(link))
    link = client.post("/sheet", data={"boards": boards, "replace": "2"}).location
    assert link.endswith("#puzzle-2")
    after = boards_in(link.removesuffix("#puzzle-2"))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    assert {solve(puzzle, why=True).grade for puzzle in before + after} == {level}


def test_a_sheet_at_its_limits(client):
    reply = client.post("/sheet", data={"text": "#.\n##\n\n" * 12, "title": "x" * 80})
    assert (reply.status_code, len(boards_in(reply.location))) == (303, 12)
    assert client.post("/sheet", data={"amount": "0"}).status_code == 400
    assert client.get("/sheet?boards=1-1").status_code == 400
    assert client.get("/sheet?board=goishi/2/2/0").text.count("<figure") == 2


def test_links_and_grids_are_pasted_together(client):
    grids = [Puzzle(["##", ".#"]), Puzzle(["#.", "##"])]
    links = [write_puzzle(puzzle, "link") for puzzle in (LEVEL, STRANDED)]
    text = "\n".join([*links, *map(write_puzzle, grids)])
    link = client.post("/sheet", data={"text": text}).location
    assert boards_in(link) == [LEVEL, STRANDED, *grids]


def test_a_puzzle_that_is_on_the_sheet_already_is_passed_over(client, monkeypatch):
    first, turned, mirrored, second, third = (
        Puzzle(rows.split()) for rows in ["### #..", "## .# .#", "### ..#", "#### #...", "## ##"]
    )
    made = iter([first, turned, mirrored, second, turned, second, third])
    monkeypatch.setattr(jobs, "generate_puzzles", lambda grade: [next(made)])
    sheet = boards_in(client.post("/sheet", data={"amount": 2}).location)
    assert sheet == [first, second]
    replaced = client.post("/sheet", data={"boards": write_boards(sheet), "replace": 2})
    assert boards_in(replaced.location) == [first, third]


def test_a_sheet_of_frog_levels_and_replace_keeps_the_kind(client):
    link = client.post("/sheet", data={"amount": 2, "level": "easy", "kind": "levels"}).location
    assert all(level.start and level.facing for level in boards_in(link))
    assert "<h2>Kaeru Jump</h2>" in client.get(link).text
    mixed = write_boards([LEVEL, Puzzle(LEVEL.rows)])
    for number, kind in (1, "hiroimono"), (2, "levels"):
        reply = client.post("/sheet", data={"boards": mixed, "replace": number, "kind": kind})
        assert [bool(puzzle.start) for puzzle in boards_in(reply.location)] == [True, False]


def test_a_title_is_stopped_at_its_limit_and_a_longer_one_in_a_link_keeps_the_puzzles(client):
    page = client.get("/sheet?boards=2-1-0&title=" + "x" * 81).text
    assert 'maxlength="80"' in page
    assert 'id="puzzle-1"' in page


@pytest.mark.parametrize(
    ("board", "caption", "has_start", "has_facing"),
    [
        ("3-2-gg", "2 Easy Replace", False, False),
        ("3-2-gg-2-1-right", "2 Easy Frog, facing right Replace", True, True),
        ("3-2-gg-2-1", "2 Easy Frog, facing any way Replace", True, False),
        ("3-2-gg-left", "2 Frog, facing left Easy Replace", False, True),
    ],
)
def test_a_page_states_the_rules_that_its_puzzles_need(
    client, board, caption, has_start, has_facing
):
    said = words_on(client.get(f"/sheet?boards=2-1-0_{board}"))
    assert caption in said
    assert ("Start on the frog" in said) == has_start
    assert ("The first move can’t go backwards" in said) == has_facing


@pytest.mark.parametrize("count", range(1, 13))
def test_rising_goes_from_easy_to_expert_in_even_shares(count):
    grades = Style(level="rising").grades(count)
    shares = [grades.count(grade) for grade in Grade]
    assert grades == sorted(grades, key=lambda grade: grade.rank)
    assert (len(grades), grades[0]) == (count, "easy")
    assert grades[-1] == ("expert" if count > 1 else "easy")
    assert max(shares) - min(shares) <= 1


def test_a_rising_sheet_keeps_its_grades_and_its_setting_through_replace(client):
    fields = {"amount": 4, "level": "rising"}
    before = boards_in(client.post("/sheet", data=fields).location)
    reply = client.post("/sheet", data=fields | {"boards": write_boards(before), "replace": 3})
    after = boards_in(reply.location)
    assert after[2] != before[2]
    assert [solve(puzzle, why=True).grade for puzzle in after] == list(Grade)
    assert '<option value="rising" selected>' in client.get(reply.location).text


def test_a_rising_sheet_is_in_order_of_grade_before_size(client, monkeypatch):
    made = {"easy": Puzzle(["###"]), "expert": Puzzle(["##"])}
    monkeypatch.setattr(jobs, "generate_puzzles", lambda grade: [made[grade]])
    link = client.post("/sheet", data={"amount": 2, "level": "rising"}).location
    assert boards_in(link) == [made["easy"], made["expert"]]


def test_a_puzzle_with_no_grade_is_replaced_by_the_grade_of_its_place(client):
    fields = {"boards": write_boards([LEVEL, STRANDED, LEVEL]), "level": "rising", "replace": 2}
    replaced = boards_in(client.post("/sheet", data=fields).location)[1]
    assert solve(replaced, why=True).grade == "medium"


def test_a_puzzle_with_no_solution_is_pointed_out_before_it_is_printed(client):
    boards = write_boards([LEVEL, STRANDED])
    said = words_on(client.get(f"/sheet?boards={boards}"))
    assert "Puzzle 2 has no solution." in said
    assert "Puzzle 1 has" not in said
