"""Enter does what the settings on show say, and a new title alone keeps the puzzles."""

import re

import pytest

from kaeru.solver import solve
from kaeru.solver.formats import read_boards

BOARDS = "3-2-gg_2-1-0"
SHEET = f"/sheet?boards={BOARDS}&level=easy"


def fields_on(page):
    """What a browser would post from the page's inputs and lists."""
    fields = dict(re.findall(r'<input [^>]*name="(\w+)" value="([^"]*)"', page.text))
    for name, options in re.findall(r'<select [^>]*name="(\w+)">(.*?)</select>', page.text, re.S):
        chosen = re.search(r'value="(\w+)" selected', options) or re.search(r'"(\w+)"', options)
        fields[name] = chosen[1]
    return fields


def send(client, page, **typed):
    return client.post("/sheet", data=fields_on(page) | typed, follow_redirects=True)


def enter(client, page, **typed):
    """Type into some fields, and press the form's first button."""
    action = re.search(r'<button name="action" value="(\w+)"', page.text)[1]
    return send(client, page, action=action, **typed)


def puzzles_on(page):
    return read_boards(fields_on(page)["boards"])


@pytest.mark.parametrize(
    "link",
    [
        SHEET,
        f"{SHEET}&amount=7&kind=levels",
        f"/sheet?boards={BOARDS}&level=unknown&kind=unknown",
        "/sheet?board=goishi/2/2/0",
    ],
)
def test_a_new_title_keeps_the_sheet(client, link):
    before = client.get(link)
    after = enter(client, before, title="New")
    assert fields_on(after) == fields_on(before) | {"title": "New"}


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ({"amount": "1"}, [("easy", False)]),
        ({"level": "medium"}, [("medium", False)] * 2),
        ({"kind": "levels"}, [("easy", True)] * 2),
    ],
)
def test_a_new_setting_makes_a_new_sheet_which_a_new_title_then_keeps(client, typed, made):
    page = enter(client, client.get(SHEET), **typed)
    puzzles = puzzles_on(page)
    assert [(solve(puzzle, why=True).grade, bool(puzzle.start)) for puzzle in puzzles] == made
    assert typed.items() <= fields_on(page).items()
    assert puzzles_on(enter(client, page, title="New")) == puzzles


def test_the_empty_form_makes_a_sheet(client):
    assert len(puzzles_on(enter(client, client.get("/sheet?amount=1")))) == 1


def test_pasted_boards_take_the_place_of_the_sheet(client):
    page = enter(client, client.get(SHEET), text="##", level="hard")
    assert puzzles_on(page) == read_boards("2-1-0")
    assert fields_on(page)["level"] == "hard"
    assert puzzles_on(enter(client, client.get(SHEET), text="##")) == read_boards("2-1-0")


def test_a_changed_setting_still_counts_after_a_refusal(client):
    refused = enter(client, client.get(SHEET), amount="13", kind="levels")
    assert (refused.status_code, fields_on(refused)["boards"]) == (400, BOARDS)
    assert all(puzzle.start for puzzle in puzzles_on(enter(client, refused, amount="2")))


@pytest.mark.parametrize("button", [{"action": "retitle"}, {"replace": "1"}])
def test_a_sheet_that_is_kept_never_stands_under_other_settings(client, button):
    page = send(client, client.get(SHEET), amount="5", level="hard", kind="levels", **button)
    assert {"amount": "2", "level": "easy", "kind": "hiroimono"}.items() <= fields_on(page).items()
