"""What a person does to a page, and sees on it."""

import time

from playwright.sync_api import expect

from kaeru.solver import read_puzzle
from tests.helpers import link_to

TIMEOUT_SECONDS = 20
POLL_SECONDS = 0.05
# A script for `open_page` that cuts every pause to a tenth, such as the game's between levels.
SHORT_PAUSES = """{
    const later = setTimeout;
    window.setTimeout = (action, ms = 0, ...values) => later(action, ms / 10, ...values);
}"""
# A path for `open_page` that has no scripts or styles, from which a test can import one module.
BARE_PAGE = "/healthz"


def eventually(read, expected=True):
    """Calls `read` until it returns `expected`, and fails with its last value if time runs out.

    For page state that Playwright's `expect` has no assertion for.
    """
    deadline = time.monotonic() + TIMEOUT_SECONDS
    actual = read()
    while actual != expected and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)
        actual = read()
    assert actual == expected, f"expected {expected!r}, but the page has {actual!r}"


def cell(page, row, col):
    """Counted from 0."""
    return page.get_by_label(f"Row {row + 1}, column {col + 1}", exact=True)


def middle(page, row, col):
    box = page.locator("#cells > div").nth(row).locator("> *").nth(col).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_editing(page):
    """Presses Edit, which a board that came by a link needs before a click changes it."""
    page.locator("#edit:visible, #unlock:visible").click()
    return page


def unfold(page, name):
    page.locator("summary", has_text=name).click()


def alone(puzzle):
    """The game's page for one board."""
    return "/play" + link_to(puzzle)[1:]


def jump(page, ways):
    for way in ways:
        page.keyboard.press(f"Arrow{way.title()}")


def go_back(page):
    """Playwright's own waits for a load, which a page out of the back/forward cache never has."""
    page.evaluate("setTimeout(() => history.back())")  # the page must outlast this call


def drag(page, source, target):
    page.mouse.move(**middle(page, *source))
    page.mouse.down()
    page.mouse.move(**middle(page, *target), steps=2)
    page.mouse.up()


def touch(page, *fingers, hold=0):
    """Moves each finger, as a (from, to) pair of cells, with real touch input."""
    paths = [[middle(page, *end) for end in finger] for finger in fingers]
    session = page.context.new_cdp_session(page)
    for step in range(9):
        points = [{n: a[n] + (b[n] - a[n]) * step / 8 for n in "xy"} for a, b in paths]
        kind = "touchMove" if step else "touchStart"
        points = [point | {"id": number} for number, point in enumerate(points)]
        stamp = {"timestamp": 2e9 + step / 100 + (hold if step else 0)}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **stamp})
    rested = {"timestamp": 2e9 + hold + 0.3}  # lifted in motion, a finger would fling the page
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], **rested})


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def ticks(page):
    values = page.locator("#cells :checked").evaluate_all("boxes => boxes.map(box => box.value)")
    return tuple(tuple(int(n) - 1 for n in value.split(",")) for value in values)


def in_address(page):
    return read_puzzle(page.evaluate("location.href"))


def expect_ticks(page, stones):
    eventually(lambda: ticks(page), stones)


def expect_in_address(page, puzzle):
    eventually(lambda: in_address(page), puzzle)


def expect_moves(page, letters):
    """Waits for a listed solution whose directions begin with these letters, as in "RRD"."""
    expect(page.locator("#moves")).to_be_visible()
    items = page.locator("#moves li")
    eventually(lambda: "".join(text[0] for text in items.all_inner_texts()), letters)


def marks_on(page):
    read = "marks => marks.map(mark => `${mark.dataset.mark} ${mark.dataset.stones}`).sort()"
    return page.locator("[data-mark]").evaluate_all(read)


def take_hint(page, button="#hint"):
    """Presses the button, waits for another hint, and returns its sentence and its marks."""

    def on_show():
        return page.locator("#reasons").all_inner_texts(), marks_on(page)

    before = on_show()
    page.locator(button).click()
    eventually(lambda: page.locator("#reasons").count() == 1 and on_show() != before)
    return on_show()
