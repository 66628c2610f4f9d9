"""A short run of the main jobs in WebKit and Firefox."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from kaeru.solver import read_puzzle, solve
from kaeru.solver.rules import directions
from testkit import browsers
from testkit.drawn import Style, draw
from tests.browser.hands import eventually
from tests.helpers import LEVEL, link_to

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own call


class Visitor:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, path, ready):
        self.driver.get(self.address + path)
        self.wait_for(ready)  # WebKit may return before the modules have run

    def find(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait_for(self, selector, count=1):
        WebDriverWait(self.driver, 30, 0.1).until(lambda _: len(self.find(selector)) == count)

    def click(self, selector):
        self.find(selector)[0].click()


@pytest.fixture(scope="module", params=browsers.NEEDS)
def visitor(request, address):
    if missing := browsers.missing(request.param):
        pytest.skip(f"{request.param} needs {' and '.join(missing)} on the path")
    with browsers.started(request.param) as driver:
        yield Visitor(driver, address)


def test_tick_solve_step_and_undo(visitor):
    visitor.open("/", "#cells [tabindex='0']")
    for place in "1,1", "1,2", "2,2":
        visitor.click(f"[value='{place}'][name=stone]")
    visitor.click("#solve")
    visitor.wait_for("#moves li", 2)
    visitor.click("#next")
    visitor.wait_for(".sunk")
    visitor.click("#undo")
    visitor.wait_for("#cells :checked", 2)
    eventually(lambda: read_puzzle(visitor.driver.current_url).stones, ((0, 0), (0, 1)))
    box = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
    board, drawing = (visitor.driver.execute_script(box, part) for part in ("#cells", "#drawing"))
    assert board == pytest.approx(drawing, abs=1)


def test_a_picture_and_a_hint(visitor, tmp_path):
    draw(LEVEL, Style()).save(tmp_path / "shot.png")
    visitor.open("/", "#cells [tabindex='0']")
    visitor.click(".folds summary")
    visitor.find("#file")[0].send_keys(str(tmp_path / "shot.png"))
    visitor.wait_for("#view[src]")
    visitor.click("#hint")
    visitor.wait_for(".pencil")
    eventually(lambda: read_puzzle(visitor.driver.current_url), LEVEL)


def test_a_level_of_the_game(visitor):
    visitor.open("/play" + link_to(LEVEL)[1:], "#frame .board")
    keys = [getattr(Keys, way.name) for way in directions(solve(LEVEL).route)]
    ActionChains(visitor.driver).send_keys(*keys).perform()
    visitor.wait_for("#finish:not([hidden])")
