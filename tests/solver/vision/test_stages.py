"""Each stage of the picture reader by itself, on input that no earlier stage made."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from kaeru.solver import Direction, Puzzle, read_puzzle
from kaeru.solver.vision.board import SURE, judge
from kaeru.solver.vision.cells import MARGIN, classify_cells
from kaeru.solver.vision.finder import CENTRE, CHANCE
from kaeru.solver.vision.frog import Frog, find_frog
from kaeru.solver.vision.lattice import Lattice, find_lattice
from kaeru.solver.vision.marks import clusters, detect_coarse_to_fine
from kaeru.solver.vision.seams import beyond_seams
from testkit.drawn import Style, draw

BOARD = read_puzzle("#.##.\n##.##\n.#>..\n#..##")
PLACES = np.array(BOARD.stones, float)[:, ::-1]
STYLE = Style()
TRUE = Lattice(np.array([[40, 0, 60], [0, 40, 100], [0, 0, 1.0]]), 0)  # where `draw` puts them
NO_STRAYS = np.empty((0, 2))


def marks_at(points, radius=16):
    marks = np.zeros((len(points), 10))
    marks[:, :2], marks[:, 2:4], marks[:, 4] = points, radius, 1
    return marks


def cells_of(puzzle, known=slice(None)):
    image = draw(puzzle, STYLE)
    return image, classify_cells(image, TRUE, marks_at(TRUE.points(PLACES[known])))


def listed(mask):
    return tuple(map(tuple, (np.argwhere(mask) - MARGIN).tolist()))


@pytest.mark.parametrize("scale", [0.5, 1, 3])
def test_marks_are_found_at_any_size(scale):
    image = draw(Puzzle(BOARD.rows), STYLE)
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS)
    *_, (marks, _) = detect_coarse_to_fine(image)
    places = TRUE.places(max(clusters(marks), key=len)[CENTRE] / scale)
    assert np.abs(places - np.rint(places)).max() < 0.08
    assert sorted(np.rint(places).tolist()) == sorted(PLACES.tolist())


def test_a_cluster_is_of_one_size_and_in_one_place():
    points = TRUE.points(PLACES)
    marks = np.vstack([marks_at(points), marks_at(points[:3], 30), marks_at(points[:2] + 2000)])
    assert [len(cluster) for cluster in clusters(marks)] == [len(points), 3, 2]


@pytest.mark.parametrize("seed", range(5))
def test_a_lattice_is_fitted_through_perspective_slips_and_a_stray(seed):
    random = np.random.default_rng(seed)
    seen = Lattice(np.array([[40, -8, 300], [7, 38, 200], [0.004, -0.01, 1]]), 0)
    points = seen.points(np.vstack([PLACES + random.normal(0, 0.03, PLACES.shape), [3.5, 2.4]]))
    lattice, _ = find_lattice(marks_at(points))
    places = np.rint(lattice.places(points[:-1]))
    assert (places - places[0]).tolist() == PLACES.tolist()
    assert lattice.holds(points).tolist() == [True] * len(PLACES) + [False]


def test_a_stray_does_not_split_a_board_at_its_gap():
    places = [(col, row) for col in (0, 4) for row in range(7)] + [(1, 5), (5, 0), (5, 2)]
    marks = marks_at(TRUE.points(np.array([*places, (0.7, -1.6)])))
    assert len(find_lattice(marks)[1]) == len(marks)


@pytest.mark.parametrize(
    ("shift", "stretch"), [((0, 4.7), 1), ((0, 5.25), 1), ((5.7, 0), 1), ((0, 4.65), 1.06)]
)
def test_a_seam_parts_two_boards_that_are_out_of_step(shift, stretch):
    places = stretch * np.vstack([PLACES, PLACES[:-1] + shift])
    assert beyond_seams(places).tolist() == [False] * len(PLACES) + [True] * (len(PLACES) - 1)


@pytest.mark.parametrize("seed", range(5))
def test_stones_laid_by_hand_have_no_seam(seed):
    places = np.vstack([PLACES, PLACES + np.array([0, 5])])
    slips = np.random.default_rng(seed).normal(0, 0.08, places.shape)
    assert not beyond_seams(places + slips).any()


def test_cells_show_stones_that_had_no_mark():
    _, cells = cells_of(Puzzle(BOARD.rows), known=slice(None, None, 2))
    assert listed(cells.marks[CHANCE] > 0.5) == BOARD.stones


@pytest.mark.parametrize("facing", Direction)
def test_the_frog_is_found_among_the_cells(facing):
    frog = find_frog(*cells_of(Puzzle(BOARD.rows, BOARD.start, facing)))
    assert frog == Frog((2 + MARGIN, 2 + MARGIN), facing, is_sure=True)


def test_confidence_decides_between_a_board_doubts_and_a_refusal():
    _, cells = cells_of(Puzzle(BOARD.rows))

    def judged(unsure):
        marks = cells.marks.copy()
        for row, col in unsure:
            marks[CHANCE][row + MARGIN, col + MARGIN] = 0.6
        board = judge(replace(cells, marks=marks), None, NO_STRAYS)
        return board.confidence >= SURE, listed(board.doubts)

    assert judged(()) == (True, ())
    assert judged(BOARD.stones[:2]) == (True, BOARD.stones[:2])
    assert not judged(BOARD.stones)[0]
