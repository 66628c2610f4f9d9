"""How marks are drawn."""

import re
from xml.etree import ElementTree

from kaeru.solver import Puzzle, Step
from kaeru.solver.marks import read_marks
from kaeru.solver.render import Scene, draw_scene

BLOCK = Puzzle(["###", "###", "###"])


def drawn(*texts, puzzle=BLOCK, own=(), **scene):
    """The elements of some marks, by kind and stones."""
    known = read_marks(list(texts), puzzle)
    svg = draw_scene(puzzle, Scene(known, **scene), own=read_marks(list(own), puzzle))
    marks = ElementTree.fromstring(svg).findall("*[@data-mark]")
    return {f"{mark.get('data-mark')} {mark.get('data-stones')}": mark for mark in marks}


def middle_of(cross):
    x, y = re.match(r"M(-?\d+) (-?\d+)", cross[-1].get("d")).groups()
    return int(x) + 11, int(y) + 11


def test_a_link_bends_round_a_stone_that_it_passes_over():
    marks = drawn("link 1,1 1,3", "link 2,1 2,2")
    assert marks["link 2,1 2,2"][0].get("d") == "M77 150L123 150"
    assert "L188 92" in marks["link 1,1 1,3"][0].get("d")


def test_a_stub_gives_way_to_its_link():
    assert set(drawn("side 1,1 right", "side 1,1 down", "link 1,1 1,2")) == {
        "side 1,1",
        "link 1,1 1,2",
    }


def test_a_cross_stays_until_a_stone_has_all_its_links_unless_it_is_the_players():
    cross = "cross 1,2 2,2"
    assert cross in drawn(cross, "link 1,1 1,2")
    assert cross not in drawn(cross, "link 1,1 1,2", "link 1,2 1,3")
    assert cross in drawn(cross, "link 1,1 1,2", "link 1,2 1,3", own=[cross])


def test_a_cross_keeps_clear_of_a_link_and_on_the_board():
    assert middle_of(drawn("cross 2,2 2,3")["cross 2,2 2,3"]) == (200, 150)
    assert middle_of(drawn("cross 2,2 2,3", "link 1,2 3,2")["cross 2,2 2,3"]) == (210, 150)
    for mark in drawn("cross 1,1 1,3", "cross 3,1 3,3", "cross 1,1 3,1", "cross 1,3 3,3").values():
        assert all(11 <= at <= 289 for at in middle_of(mark))


def test_the_crosses_of_a_closed_side_are_one_in_a_box():
    marks = drawn("cross 1,1 1,2", "cross 1,1 1,3")
    assert {mark[0].get("d") for mark in marks.values()} == {"M78 50h28"}


def test_only_what_is_supposed_says_so():
    step = Step("trial", ((0, 0),), links=(((0, 0), (0, 1)),))
    marks = drawn("end 3,3", step=step, supposed=read_marks(["cross 2,1 2,2"], BLOCK))
    supposed = {name for name, mark in marks.items() if "data-supposed" in mark.attrib}
    assert supposed == {"link 1,1 1,2", "cross 2,1 2,2"}
