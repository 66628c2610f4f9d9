"""What the solver page shows, links to and solves is always the same puzzle."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from kaeru.solver import Puzzle, read_puzzle
from tests.browser.editor.test_keeping import DETOURS, answer_on
from tests.browser.hands import (
    cell,
    drag,
    eventually,
    expect_in_address,
    expect_moves,
    expect_ticks,
    go_back,
    in_address,
    press,
    start_editing,
    unfold,
)
from tests.helpers import LEVEL, link_to, moves_on, shared, ticks_on

LINK = "/?board=goishi/8/8/vvvv1oe3gs7vu&row=7&col=1&dir=right"
LINKED = read_puzzle(LINK)
# Counts the requests under way in `window.fetching`, each until its page has been drawn.
COUNT_REQUESTS = """{
    const send = fetch;
    window.fetching = 0;
    window.fetch = async (...request) => {
        fetching++;
        try {
            const text = await (await send(...request)).text();
            return { text: async () => text };
        } finally {
            setTimeout(() => fetching--);
        }
    };
}"""


def snapshot(page):
    """The address, the puzzle on screen and its listed route, all at one moment."""
    address, rows, row, col, facing, listed = page.evaluate("""() => [
        location.href,
        [...cells.children].map((row) => [...row.children].map((box) => ".#"[+box.checked])),
        ...["row", "col", "dir"].map((id) => document.getElementById(id).value),
        [...document.querySelectorAll("#moves li")].map((item) => item.textContent[0]).join(""),
    ]""")
    start = (int(row) - 1, int(col) - 1) if row else None
    return address, Puzzle(list(map("".join, rows)), start, facing or None), listed or None


def on_screen(page):
    return snapshot(page)[1]


def leaves_its_address(page, act):
    before = page.url
    act()
    expect(page).not_to_have_url(before)


def test_back_after_a_new_board_and_a_reload_is_the_linked_board(open_page):
    page = open_page(LINK)
    unfold(page, "New board")
    leaves_its_address(page, lambda: press(page, "Easy"))
    page.reload()
    leaves_its_address(page, lambda: go_back(page))
    eventually(lambda: on_screen(page), LINKED)
    expect_in_address(page, LINKED)
    start_editing(page)
    cell(page, 0, 0).click()
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#solve")).to_have_text("Resolver")
    expect_ticks(page, ((0, 0), *LINKED.stones))


def test_back_after_a_resize_and_reloads_is_the_linked_board(open_page):
    page = start_editing(open_page(LINK))
    unfold(page, "New board")
    page.get_by_label("Rows", exact=True).fill("9")
    leaves_its_address(page, lambda: press(page, "Resize"))
    cell(page, 0, 0).click()
    page.reload()
    leaves_its_address(page, lambda: go_back(page))
    page.reload()
    eventually(lambda: on_screen(page), LINKED)


def test_back_and_forward_keep_redo(open_page):
    page = open_page(LINK)
    press(page, "Solve")
    expect(page.locator("#moves")).to_be_visible()
    press(page, "Edit")
    for col in range(3):
        cell(page, 0, col).click()
    press(page, "Undo")
    press(page, "Undo")
    for way in "back", "forward":
        leaves_its_address(page, lambda way=way: page.evaluate(f"history.{way}()"))
    press(page, "Redo")
    press(page, "Redo")
    expect_ticks(page, ((0, 0), (0, 1), (0, 2), *LINKED.stones))


@pytest.mark.parametrize("mishap", ["offline", "reload"])
def test_undo_brings_back_the_hints(open_page, mishap):
    page = start_editing(open_page(link_to(LEVEL, hint=5)))
    press(page, "Back to your hints")
    cell(page, 0, 0).click()
    expect(page.locator("#hints")).to_have_count(0)
    page.reload() if mishap == "reload" else page.context.set_offline(True)
    press(page, "Undo")
    expect(page.locator("#hints li")).to_have_count(5)
    expect(page.locator("#reasons")).to_contain_text("Jump 5")


@pytest.mark.parametrize("between", ["undo", "reload", "solve"])
def test_a_lent_stone_always_goes_with_the_frog(open_page, between):
    page = start_editing(open_page(link_to(Puzzle(LEVEL.rows))))
    press(page, "Place frog")
    cell(page, 7, 3).click()
    if between == "undo":
        cell(page, 0, 0).click()
        press(page, "Undo")
    elif between == "reload":
        page.reload()
    else:
        press(page, "Solve")
        expect(page.locator("#headline")).to_be_visible()
        press(page, "Edit")
    expect(cell(page, 7, 3)).to_be_checked()
    drag(page, (7, 3), LEVEL.start)
    expect_ticks(page, LEVEL.stones)


def test_a_number_is_one_step_however_many_digits_it_has(open_page):
    puzzle = Puzzle(["#"] * 20, (2, 0))
    page = open_page(link_to(puzzle))
    page.get_by_label("Start row").focus()
    for key in "End", "Backspace", "1", "2":
        page.keyboard.press(key)
    eventually(lambda: in_address(page).start, (11, 0))
    press(page, "Undo")
    eventually(lambda: on_screen(page), puzzle)
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")


@pytest.mark.parametrize("is_own", [True, False])
def test_ticks_made_before_the_script_has_come_count_only_on_ones_own_board(
    open_page, address, is_own
):
    page, held = open_page(LINK if is_own else "/healthz"), []
    if is_own:
        start_editing(page)
        page.goto(address + "/healthz")
    page.route("**/editor/main.js", lambda route: held.append(route))
    page.goto(address + LINK, wait_until="commit")
    cell(page, 0, 0).click()
    eventually(lambda: cell(page, 0, 0).is_checked() and len(held) == 1)
    held[0].continue_()
    page.wait_for_load_state()
    stones = ((0, 0), *LINKED.stones) if is_own else LINKED.stones
    eventually(lambda: in_address(page).stones, stones)
    expect_ticks(page, stones)


def test_with_no_script_the_other_language_keeps_the_ticks_and_the_answer(open_page):
    page = open_page(link_to(LEVEL, hint=2), java_script_enabled=False)
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#headline")).to_contain_text("Pista 2")
    page.get_by_label("Fila 1, columna 1").check()
    page.get_by_role("link", name="English").click()
    expect(cell(page, 0, 0)).to_be_checked()
    page.get_by_label("Start row").press("Enter")
    expect(page.locator("#headline")).to_have_text("No solution")


def test_with_no_script_an_answer_goes_with_its_board(open_page):
    page = open_page(link_to(LEVEL, solve=1), java_script_enabled=False)
    for is_ticked in False, True:
        cell(page, 1, 2).set_checked(is_ticked)
        for part in "#headline", "#moves", ".route":
            expect(page.locator(part)).to_be_visible(visible=is_ticked)


@pytest.mark.parametrize("how", ["star", "tool", "after Edit"])
def test_a_starred_start_has_a_route(open_page, how):
    page = open_page(link_to(Puzzle(["#", "#", "#"]), starts=1))
    if how != "star":
        press(page, "Edit")
        if how == "tool":
            press(page, "Back to the answer")
        press(page, "Place frog")
    cell(page, 0, 0).click()
    if how != "star":
        expect(page.get_by_label("Start row")).to_have_value("1")
        press(page, "Solve")
    expect_moves(page, "DD")


def test_a_hint_goes_on_from_where_the_person_is(open_page):
    page = open_page(link_to(LEVEL, solve=1))
    page.locator("#moves li").nth(6).click()
    press(page, "Hint")
    expect(page.locator("#headline")).to_have_text("Hint 8")
    expect(page).to_have_url(re.compile("hint=7&deduce=1$"))


@pytest.mark.parametrize("phone", [False, True])
def test_a_real_level_by_hand_and_from_its_link(open_page, address, phone):
    case = shared("boards/original")[50]
    level, page = Puzzle(case["rows"], case["start"], case["facing"]), open_page(phone=phone)
    for stone in level.stones:
        cell(page, *stone).tap() if phone else cell(page, *stone).click()
    page.get_by_label("Start row").fill(str(level.start[0] + 1))
    page.get_by_label("Start column").fill(str(level.start[1] + 1))
    page.get_by_label("Direction").select_option(level.facing)
    for visit in page, open_page(page.url.removeprefix(address), phone=phone):
        press(visit, "Solve")
        expect_moves(visit, case["moves"])
        expect(visit.locator(".numbers text")).to_have_count(len(level.stones) - 1)


class Walker:
    """Does things at random, often without waiting for the last to finish."""

    def __init__(self, page, seed):
        self.page, self.random = page, Random(seed)

    def step(self):
        acts = [self.tick, self.resize, self.page.reload, self.travel, self.press]
        self.random.choices(acts, weights=[3, 1, 1, 4, 7])[0]()

    def detour(self):
        """Does something that ends on the same puzzle, and so must end on the same answer."""
        self.random.choice(list(DETOURS.values()))(self.page)

    def tick(self):
        cell(self.page, self.random.randrange(8), self.random.randrange(8)).click()

    def press(self):
        self.page.evaluate("document.querySelector('.folds details').open = true")
        name = self.random.choice(["Solve", "Hint", "Undo", "Undo", "Redo", "Easy"])
        self.page.get_by_role("button", name=name, exact=True).click(force=True)  # even if idle

    def resize(self):
        self.page.evaluate("document.querySelector('.folds details').open = true")
        self.page.get_by_label("Rows", exact=True).fill(str(self.random.randint(8, 10)))
        press(self.page, "Resize")

    def travel(self):
        """Back, Forward, or on to another document, which puts this one in the cache."""
        way, index = (
            self.random.choice(["back", "back", "forward", "on"]),
            "navigation.currentEntry.index",
        )
        before = self.page.evaluate(index)
        if way == "on":
            self.page.goto(f"{self.page.url}&from={before}")
        elif self.page.evaluate(f"navigation.canGo{way.title()}"):
            self.page.evaluate(f"history.{way}()")
            arrived = f"{index} !== {before} && document.readyState === 'complete'"
            self.page.wait_for_function(f"() => {arrived}")


@pytest.mark.parametrize("seed", range(3))
def test_on_a_random_walk_the_address_always_gives_the_puzzle_on_screen(open_page, client, seed):
    page = start_editing(open_page(link_to(LEVEL)))
    walker = Walker(page, seed)
    for _ in range(40):
        walker.step()
        page.wait_for_function("() => !/solve=|deduce=/.test(location.search) || window.headline")
        address, puzzle, listed = snapshot(page)
        afresh = client.get("/?" + address.partition("?")[2])
        assert read_puzzle(address) == puzzle
        assert (ticks_on(afresh), moves_on(afresh) if listed else None) == (puzzle.stones, listed)


@pytest.mark.parametrize("seed", range(2))
def test_on_a_random_walk_answers_and_hints_outlast_all_but_an_edit(open_page, seed):
    page = start_editing(open_page(link_to(LEVEL), script=COUNT_REQUESTS))
    walker = Walker(page, seed)
    for _ in range(10):
        walker.step()
        press(page, walker.random.choice(["Solve", "Hint"]))
        page.wait_for_function("() => fetching === 0 && window.headline")
        page.keyboard.press("ArrowRight")
        before = answer_on(page)
        walker.detour()
        eventually(lambda: answer_on(page), before)
