import re
from html import unescape
from io import BytesIO
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from kaeru.solver import Puzzle, check_route, generate_puzzles, solve
from kaeru.solver.marks import passed_over
from kaeru.solver.rules import directions
from kaeru.web.editor.examples import EXAMPLES, FIRST_EXAMPLE
from tests.helpers import (
    ENDLESS,
    LEVEL,
    STRANDED,
    form_of,
    generated,
    legal_jumps,
    link_to,
    moves_on,
    plain_routes,
    released,
    shared,
    ticks_on,
    words_on,
)

MOVES = solve(LEVEL).moves


def post(client, puzzle, **more):
    return client.post("/", data=form_of(puzzle, **more), follow_redirects=True)


def test_a_first_visit_has_an_empty_board_the_rules_and_examples_that_solve(client):
    page = client.get("/")
    assert page.text.count('name="stone"') == 64
    assert "never back" in words_on(page)
    for example in EXAMPLES.values():
        assert link_to(example, solve=1).replace("&", "&amp;") in page.text
        assert moves_on(client.get(link_to(example, solve=1)))


def test_a_good_form_redirects_to_its_link(client):
    reply = client.post("/", data=form_of(LEVEL))
    assert (reply.status_code, reply.location) == (303, link_to(LEVEL, solve=1))
    page = client.get(reply.location)
    assert moves_on(page) == MOVES
    assert "Solved in 9 jumps Easy" in words_on(page)


def test_a_link_without_solve_gives_nothing_away(client):
    page = client.get(link_to(LEVEL, utm_source="chat"))
    assert ticks_on(page) == LEVEL.stones
    assert 'class="route"' not in page.text
    assert moves_on(page) is None


def test_a_frog_on_water_gets_a_stone(client):
    page = post(client, Puzzle([".#"]), row=1, col=1, dir="DERECHA")
    assert page.request.args["board"] == "goishi/2/1/g"
    assert (moves_on(page), ticks_on(page)) == ("R", ((0, 0), (0, 1)))
    assert "row 1, column 1 was ticked" in words_on(page)


@pytest.mark.parametrize(
    ("change", "field", "message"),
    [
        ({"row": "9"}, "row", "Row 9 is off the board"),
        ({"col": "0"}, "col", "Column 0 is off the board"),
        ({"row": "<b>"}, "row", "“&lt;b&gt;” is not a whole number"),
        ({"row": ""}, "row", "Fill in both"),
        ({"rows": "65"}, "rows", "from 1 to 64"),
        ({"cols": "wide"}, "cols", "not a whole number"),
        ({"cols": "3", "action": "resize"}, "cols", "cut off the stone at row 3, column 6"),
        ({"dir": "north"}, "dir", "not a direction"),
        ({"time": "nan"}, "time", "seconds above 0"),
        ({"text": "#?#\n###", "action": "import"}, "text", "Line 1, column 2"),
        ({"text": "#?#\n###"}, "text", "Line 1, column 2"),
        ({"text": "#?#\n###", "action": "hint"}, "text", "Line 1, column 2"),
    ],
)
def test_a_bad_form_keeps_everything_and_names_the_cause(client, change, field, message):
    page = post(client, LEVEL, **change)
    assert page.status_code == 400
    assert message in re.search(f'id="{field}-error".*"error">(.*)</p>', page.text)[1]
    assert ticks_on(page) == LEVEL.stones
    if field != "dir":
        kept = re.search(f'name="{field}"(?: value="([^"]*)"|.*\n([^<]*)</textarea>)', page.text)
        assert unescape(kept[2] or kept[1]) == change[field]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/?board=goishi/8/8/vv&row=1&col=1", "cut short"),
        ("/?board=goishi/8", "cut short"),
        ("/?board=goishi/65/1/0", "limit is 64 x 64"),
        ("/?board=goishi/1/1/g&solve=1", "nothing to solve"),
        ("/play?levels=8-8-vv", "level 1 cannot be read"),
        ("/play?board=goishi/1/1/g", "no stones"),
    ],
)
def test_a_bad_link(client, path, message):
    page = client.get(path)
    assert page.status_code == 400
    assert message in words_on(page)


@pytest.mark.parametrize("tail", ["", ".", "),", "!", "?utm_source=chat"])
def test_a_link_from_a_chat_opens_whole(client, tail):
    assert moves_on(client.get(link_to(LEVEL, solve=1).replace("&", "&amp;") + tail)) == MOVES
    assert 'name="col" value="4"' in client.get(link_to(LEVEL) + tail).text
    assert client.get(released("games")[0]["link"] + tail).status_code == 200


def test_a_line_that_is_left_out_is_said(client):
    page = post(client, STRANDED, action="import", text="My <b> level\n>#\n.#")
    assert "Line 1 was left out because it is not part of the board: “My <b> level”" in words_on(
        page
    )
    assert ticks_on(page) == ((0, 0), (0, 1), (1, 1))


@pytest.mark.parametrize("title", ["", "My level\n"])
@pytest.mark.parametrize(("action", "verdict"), [("", "Solved in 2 jumps"), ("hint", "Hint 1")])
def test_solve_and_hint_load_the_text_in_the_box(client, action, verdict, title):
    page = post(client, STRANDED, action=action, text=f"{title}>#\n.#")
    assert ticks_on(page) == ((0, 0), (0, 1), (1, 1))
    assert verdict in words_on(page)
    assert ("Line 1 was left out" in words_on(page)) == bool(title)
    assert re.search(r'<textarea id="text".*"></textarea>', page.text)


def test_a_blank_box_is_no_board(client):
    assert moves_on(post(client, LEVEL, text=" \r\n")) == MOVES


def test_resizing_keeps_the_stones_and_does_not_solve(client):
    page = post(client, LEVEL, rows=10, cols=6, action="resize")
    assert page.text.count('name="stone"') == 60
    assert (ticks_on(page), moves_on(page)) == (LEVEL.stones, None)


def test_no_solution_is_explained_and_each_fix_solves(client):
    page = post(client, STRANDED)
    assert "No solution" in words_on(page)
    assert "The marked stones are cut off" in words_on(page)
    assert moves_on(page) is None
    fixes = re.findall(r'<li><a data-visit data-cell="[^"]*" href="([^"]*)"', page.text)
    assert fixes
    assert all(moves_on(client.get(fix.replace("&amp;", "&"))) for fix in fixes)


def test_out_of_time_offers_a_longer_search(client):
    page = client.get(link_to(generated("thin-64-240"), solve=1, time=0.000001))
    assert "Out of time" in words_on(page)
    assert "Search for up to 5 s" in words_on(page)
    assert moves_on(page) is None


def test_a_list_of_fixes_that_is_cut_short_says_so(client):
    stuck = Puzzle([*["#" * 40 + "."] * 40, "." * 40 + "#"], (0, 0))
    page = words_on(client.get(link_to(stuck, solve=1, time=0.3)))
    assert "stopped early, so some may be missing. Search for up to 5 s" in page
    assert "stopped early" not in words_on(client.get(link_to(STRANDED, solve=1)))


def test_a_count_says_when_it_ran_out_and_is_kept_when_it_did_not(client):
    page = words_on(client.get(link_to(ENDLESS, solve=1, count=1, time=0.5)))
    assert "The count stopped before it was finished. Search for up to 5 s" in page
    counted = client.get(link_to(Puzzle(["###"] * 3), solve=1, count=1))
    following = re.search(r'id="next-route" data-visit href="([^"]*)', counted.text)[1]
    total = len(plain_routes(Puzzle(["###"] * 3)))
    assert f"route 2 of {total}." in words_on(client.get(following))


def test_a_time_limit_that_is_lowered_says_so(client):
    assert "lowered to 60 s" in words_on(client.get(link_to(LEVEL, solve=1, time=90)))
    result = client.post("/api/solve", json={"rows": ["#"], "time_limit": 90}).json
    assert result["notes"][0]["code"] == "time_lowered"


def test_any_direction_is_offered_as_a_fix(client):
    page = client.get(link_to(Puzzle(["##"], (0, 0), "left"), solve=1))
    assert moves_on(client.get(re.search(r'href="([^"]*)">Allow any', page.text)[1])) == "R"


def test_every_route_can_be_shown_in_turn(client):
    puzzle = Puzzle(["###", "###"], (0, 0))
    total = len(plain_routes(puzzle))
    pages = [client.get(link_to(puzzle, solve=1, route=n + 1)) for n in range(total)]
    assert len(set(map(moves_on, pages))) == total
    assert ["next-route" in page.text for page in pages[-2:]] == [True, False]
    assert f"route 1 of {total}." in words_on(post(client, puzzle, action="count"))


def test_hint_goes_on_from_the_last_and_starts_again_on_another_board(client):
    for before, asked in (LEVEL, "&hint=2&deduce=2"), (STRANDED, "&dir=right&deduce=1"):
        shown = link_to(before, hint=2, deduce=1)[2:]
        page = post(client, LEVEL, action="hint", shown=shown)
        assert page.request.url.endswith(asked)
        assert moves_on(page) is None


@pytest.mark.parametrize("puzzle", [LEVEL, Puzzle(LEVEL.rows)], ids=["frog", "free start"])
@pytest.mark.parametrize("jumps", [1, 4, 9])
def test_a_link_to_some_jumps_shows_just_those(client, puzzle, jumps):
    page = client.get(link_to(puzzle, hint=jumps, why=1))
    assert (page.text.count("<li class="), page.text.count("<text ")) == (jumps, jumps)
    assert 'class="pencil"' not in page.text


def marks_on(page):
    return set(re.findall(r'data-mark="(\w+)" data-stones="([^"]*)"(?![^>]*supposed)', page.text))


def test_each_hint_adds_marks_and_gives_nothing_later_away(client):
    [puzzle] = generate_puzzles(seed=3, grade="hard")
    number, links = 0, set()
    for step in solve(puzzle, steps=True).steps:
        for shown in *step.trial, step:
            number += 1
            page = client.get(link_to(puzzle, deduce=number))
            assert f"Hint {number} " in words_on(page)
            assert shown.message in words_on(page)
            assert "<li class=" not in page.text
        links |= {str(mark)[5:] for mark in step.marks if mark.kind == "link"}
        assert {stones for kind, stones in marks_on(page) if kind == "link"} == links
    last = client.get(link_to(puzzle, deduce=number + 5))
    assert (moves_on(last), marks_on(last)) == (solve(puzzle).moves, set())
    assert f"Hint {number + 1} " in words_on(last)


def test_show_jump_gives_one_jump_and_keeps_the_marks(client):
    [puzzle] = generate_puzzles(seed=3, grade="hard")
    shown = link_to(puzzle, deduce=3)
    page = post(client, puzzle, action="jump", shown=shown[2:])
    assert page.request.url.endswith("&deduce=3&then=j")
    assert page.text.count("<li class=") == 1
    earlier = {mark for mark in marks_on(client.get(shown)) if mark[0] != "cross"}
    assert {mark for mark in marks_on(page) if mark[0] != "cross"} == earlier != set()
    back = post(client, puzzle, action="previous", shown=page.request.query_string.decode())
    assert back.request.full_path == shown


def test_a_board_of_one_stone_has_no_hint_to_count(client):
    assert "Solved in 0 jumps" in words_on(post(client, Puzzle(["#"]), action="hint"))


def test_hints_keep_to_the_route_on_show(client):
    puzzle = Puzzle(["###", "###"], (0, 0))
    for number in 1, 2, 3:
        hinted, solved = (
            re.findall("<li class=.*", client.get(link_to(puzzle, route=number, **asked)).text)
            for asked in ({"hint": 4}, {"solve": 1})
        )
        assert hinted == solved[:4] != []


def test_possible_starts_are_marked(client):
    page = post(client, Puzzle(["###"]), action="starts")
    assert re.findall(r'value="1,(\d)"[^>]*Possible start', page.text) == ["1", "3"]


def test_a_file_replaces_the_board(client):
    file = BytesIO(">,x\r\nx,x\r\n".encode("utf-16")), "board.csv"
    page = post(client, LEVEL, action="import", file=file)
    assert page.request.full_path == link_to(Puzzle(["##", "##"], (0, 0), "right"))


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_a_random_level_has_its_grade_on_every_page(client, grade):
    level = post(client, LEVEL, action=grade).request.full_path
    for page in f"{level}&solve=1", f"/sheet{level[1:]}":
        assert f'"badge">{grade.title()}<' in client.get(page).text
    assert f'data-grade="{grade.title()}"' in client.get(f"/play{level[1:]}").text


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_the_same_grades_make_a_hiroimono(client, grade):
    page = post(client, LEVEL, action=grade, hiroimono=1)
    assert "row" not in page.request.args
    assert f'"badge">{grade.title()}<' in client.get(f"{page.request.full_path}&solve=1").text


@pytest.mark.parametrize(("asked", "numbers"), [({}, 16), ({"solve": 1}, 16 + len(MOVES))])
def test_the_picture_is_svg_with_or_without_the_answer(client, asked, numbers):
    picture = client.get("/board.svg" + link_to(LEVEL, **asked)[1:])
    assert len(ElementTree.fromstring(picture.text).findall(".//{*}text")) == numbers


def test_no_picture_of_an_answer_that_is_not_there(client):
    board = client.get(link_to(STRANDED))
    address = unescape(re.search(r'href="([^"]*)"[^>]*>SVG with the answer', board.text)[1])
    page = client.get(address, follow_redirects=True)
    assert page.request.path == "/"
    assert re.search(r'id="headline"[^>]*>No solution<', page.text)


def test_the_original_levels_give_their_moves(client):
    for case in shared("boards/original"):
        puzzle = Puzzle(case["rows"], case["start"], case["facing"])
        assert moves_on(post(client, puzzle)) == case["moves"], case["id"]


def test_the_reference_rules_get_their_verdict_and_a_legal_route(client):
    for case in shared("boards/rules"):
        puzzle = Puzzle(case["rows"], case["start"], case["facing"])
        page = post(client, puzzle)
        assert ("No solution" in words_on(page)) != case["solvable"], case["id"]
        if case["solvable"]:
            route = [puzzle.start]
            for letter in moves_on(page):
                facing = [puzzle.facing, *directions(route)][-1]
                jumps = legal_jumps(set(puzzle.stones) - set(route), route[-1], facing)
                route += [cell for way, cell in jumps.items() if way[0] == letter.lower()]
            check_route(puzzle, route)


def test_the_first_example_jumps_over_water_and_over_a_sunk_stone():
    [route] = plain_routes(FIRST_EXAMPLE)
    cells = list(product(range(FIRST_EXAMPLE.height), range(FIRST_EXAMPLE.width)))
    passed = [cell for jump in pairwise(route) for cell in passed_over(sorted(jump), cells)]
    assert {cell in route for cell in passed} == {True, False}
