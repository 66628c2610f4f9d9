import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.hands import eventually
from tests.helpers import LEVEL, STRANDED, link_to, released

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PAGES = {
    "empty": "/",
    "solved": link_to(LEVEL, solve=1),
    "unsolvable": link_to(STRANDED, solve=1),
    "refused": link_to(LEVEL, time="soon"),
    "watch": "/watch?prune=1&step=4",
    "sheet": "/sheet?boards=3-2-gg_3-2-gg-2-1-right",
    "missing": "/missing",
    "game": released("games")[0]["link"],
}


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("theme", "width", "locale"),
    [("light", 1366, "en"), ("dark", 320, "es")],
    ids=["light", "dark"],
)
def test_axe_finds_nothing_and_nothing_overflows(open_page, name, theme, width, locale):
    size = {"width": width, "height": 700}
    page = open_page(PAGES[name], color_scheme=theme, viewport=size, locale=locale)
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    found = Axe().run(page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()
    eventually(lambda: page.evaluate("document.documentElement.scrollWidth") <= width)
