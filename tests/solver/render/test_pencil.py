import re
from types import SimpleNamespace
from xml.etree import ElementTree

from kaeru.solver import Direction
from kaeru.solver.render import drawing


def step(**fields):
    empty = {"stones": [(0, 0)], "links": [], "used": [], "ruled_out": [], "supposed": []}
    return SimpleNamespace(**(empty | fields))


def paths(group):
    return {path.get("class"): path.get("d") for path in group}


def test_each_step_has_a_group_and_the_last_is_shown():
    first = step(links=[((0, 2), (0, 0))])
    second = step(used=[((0, 0), Direction.DOWN)], ruled_out=[((0, 2), (1, 2))])
    earlier, latest = ElementTree.fromstring(drawing.pencil([first, second]))
    assert (earlier.get("class"), latest.get("class")) == (None, "shown")
    assert paths(earlier)["link"] == "M83 50L217 50"
    assert paths(latest)["stub"] == "M50 83L50 103"
    assert paths(latest)["cross"].startswith("M250 100m")


def test_a_link_bends_round_a_stone_that_it_passes_over():
    svg = drawing.pencil([step(links=[((0, 0), (0, 2))])], stones=[(0, 1)])
    (group,) = ElementTree.fromstring(svg)
    points = re.findall(r"(\d+) (\d+)", paths(group)["link"])
    assert {y for x, y in points if x == "150"} == {"93"}
