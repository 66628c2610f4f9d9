"""Fitting rows and columns to marks, with no picture."""

import numpy as np
import pytest

from kaeru.solver.vision.homography import CAMERA_PENALTY, fit_outwards, project
from kaeru.solver.vision.lattice import Lattice, _undo_halved_pitch, find_lattice, widest_gap
from kaeru.solver.vision.pitch import likely_bases

SQUARE = np.argwhere(np.ones((4, 4))).astype(float)


def marks_at(points, radius=16):
    marks = np.zeros((len(points), 10))
    marks[:, :2], marks[:, 2:4], marks[:, 4] = points, radius, 1
    return marks


@pytest.mark.parametrize("degrees", [-21, 0, 12])
def test_the_pitch_and_rotation_are_guessed_from_offsets(degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    basis = 1.6 * np.array([[cos, -sin], [sin, cos]])
    assert likely_bases(SQUARE @ basis.T)[0] == pytest.approx(basis, abs=0.05)


def test_a_rough_guess_is_corrected_and_followed_through_perspective():
    places = np.argwhere(np.ones((12, 12))) - 6.0
    points = project(np.array([[40, 3, 0], [-2, 38, 0], [0.01, -0.015, 1]]), places)
    matrix, _ = fit_outwards(points, np.zeros(2), 42 * np.eye(2), CAMERA_PENALTY)
    assert project(matrix, places) == pytest.approx(points, abs=1)


def test_the_widest_gap_and_its_fuller_side():
    gap, is_on_fuller_side = widest_gap(np.array([(0, 0), (2, 4), (0, 5)]))
    assert (gap, is_on_fuller_side.tolist()) == (3, [False, True, True])


@pytest.mark.parametrize(("shift_pixels", "kept"), [(0, 28), (4, 16)])
def test_marks_beyond_a_gap_are_another_board_only_if_out_of_line(shift_pixels, kept):
    others = 40 * SQUARE[:12] + (280, shift_pixels)
    _, marks = find_lattice(marks_at(np.vstack([40 * SQUARE, others])))
    assert len(marks) == kept


@pytest.mark.parametrize(("between", "step"), [([], 80), ([(40, 40)], 40)])
def test_a_pitch_is_doubled_only_if_no_stone_lies_between(between, step):
    points = np.array([*(80 * SQUARE), *between])
    halved = _undo_halved_pitch(Lattice(np.diag([40.0, 40, 1]), 0), points)
    assert halved.steps(np.zeros(2)).diagonal().tolist() == [step, step]


def test_stones_that_are_far_apart_get_no_empty_lines_between_them():
    lattice, _ = find_lattice(marks_at(90 * SQUARE))  # half of that is a more usual pitch
    assert lattice.steps(np.zeros(2)).diagonal() == pytest.approx([90, 90], abs=1)
