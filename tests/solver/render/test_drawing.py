import re

from kaeru.solver.render.arrows import STONE_RADIUS, arrows, centre


def points(path):
    return [(int(x), int(y)) for x, y in re.findall(r"(-?\d+) (-?\d+)", path)]


def test_an_arrow_ends_at_the_rim_of_its_stone():
    (arrow,) = arrows([(0, 0), (0, 3)])
    x, y = centre((0, 3))
    assert points(arrow.head)[0] == (x - STONE_RADIUS, y)
    assert {point[1] for point in points(arrow.shaft)} == {y}


def test_a_jump_along_an_earlier_one_takes_a_lane_beside_the_stones():
    drawn = arrows([(0, 1), (0, 2), (1, 2), (1, 3), (0, 3), (0, 0)])
    _, _, (_, leaving), (_, arriving), _, _ = points(drawn[-1].shaft)
    assert leaving == arriving
    assert abs(leaving - centre((0, 0))[1]) > STONE_RADIUS
