"""The Watch page on paper."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kaeru.solver import Puzzle
from kaeru.web.editor.examples import EXAMPLES
from tests.browser.hands import eventually
from tests.helpers import link_to

# The text of each node of the tree, and the height of the smallest in px, as the printer gets them.
NOTE_PRINTED_TREE = """addEventListener("load", () => addEventListener("beforeprint", () => {
    const labels = [...document.querySelectorAll("#tree text")];
    const px = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getCTM().a;
    window.printed = [labels.map((label) => label.textContent), Math.min(...labels.map(px))];
}))"""
TREE_FITS_ITS_FRAME = """() => {
    const tree = document.querySelector("#tree").getBoundingClientRect();
    const frame = document.querySelector("#tree-frame").getBoundingClientRect();
    return tree.height > 0 && tree.right <= frame.right + 1 && tree.bottom <= frame.bottom + 1;
}"""
SEVEN_POINTS_PX = 7 * 96 / 72
MANY_STARTS = Puzzle(["#" * 30 + ".", "." * 30 + "#"])


def watch(puzzle, **more):
    return "/watch" + link_to(puzzle, **more)[1:]


@pytest.mark.parametrize(
    ("path", "verdict", "least_nodes"),
    [
        ("/watch", "This is the route", 30),
        (watch(EXAMPLES["Hard"], step=40), "This is the route", 150),
        (watch(EXAMPLES["Large"], prune=1), "This is the route", 27),
        (watch(MANY_STARTS), "there is no route", 150),
    ],
    ids=["small", "hard", "deep", "many starts"],
)
def test_any_step_prints_the_whole_search_on_one_page(open_page, path, verdict, least_nodes):
    page = open_page(path, script=NOTE_PRINTED_TREE)
    expect(page.locator("#tree .present")).to_be_attached()
    on_screen, address = page.locator("#watch").text_content(), page.url

    # As narrow as A4 and as short as Letter.
    [sheet] = PdfReader(BytesIO(page.pdf(width="210mm", height="11in"))).pages
    words = " ".join(sheet.extract_text().split())
    assert verdict in words
    assert "route.pop()" in words

    labels, smallest_px = page.evaluate("printed")
    jumps = sum(int(label) if label.isdigit() else label != "•" for label in labels)
    assert jumps == int(page.locator("#lesson").get_attribute("data-tried"))
    assert len(labels) >= least_nodes
    assert smallest_px >= SEVEN_POINTS_PX
    eventually(lambda: page.locator("#watch").text_content(), on_screen)
    assert page.url == address


def test_a_print_preview_has_the_whole_tree_in_its_frame(open_page):
    page = open_page("/watch", viewport={"width": 718, "height": 1000})
    page.emulate_media(media="print")
    expect(page.locator("#tree g")).to_have_count(30)
    eventually(lambda: page.evaluate(TREE_FITS_ITS_FRAME))
    page.emulate_media(media="screen")
    expect(page.locator("#tree g")).to_have_count(1)
