"""The printout holds all that is needed to solve its puzzle."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from kaeru.solver import Direction, Puzzle
from tests.browser.hands import start_editing
from tests.helpers import LEVEL, link_to


def test_the_printout_names_the_facing_that_the_form_holds(open_page):
    page = start_editing(open_page(link_to(LEVEL)))
    rules = page.locator("#printed-rules")
    expect(rules).to_be_hidden()
    for facing in *Direction, "":
        page.emulate_media(media="screen")
        page.get_by_label("Direction").select_option(facing)
        page.emulate_media(media="print")
        expect(rules.locator("b:visible")).to_have_text(
            [f"Frog, facing {facing}"] if facing else []
        )
        expect(rules.get_by_text("The first move")).to_be_visible(visible=bool(facing))
    expect(rules).to_contain_text("to the nearest stone")


def test_a_solved_board_that_is_printed_without_its_answer_keeps_its_pointer(open_page):
    page = open_page(link_to(LEVEL, solve=1))
    page.emulate_media(media="print")
    expect(page.locator("#frog .pointers")).to_be_hidden()
    page.locator("#print-board").evaluate("button => { print = () => {}; button.click(); }")
    expect(page.locator("#frog .pointers")).to_be_visible()


def test_the_rules_and_the_longest_list_of_jumps_fit_on_the_page(open_page):
    tall = Puzzle(["####"] * 12, (0, 0), "right")
    page = open_page(link_to(tall, solve=1), locale="es")
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    [paper] = PdfReader(BytesIO(page.pdf(format="Letter", margin=margin))).pages
    assert "Rana mirando a la derecha" in " ".join(paper.extract_text().split())
