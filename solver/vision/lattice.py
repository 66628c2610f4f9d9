"""Stage 2: the rows and columns that a cluster of marks lies on.

A *point* is (x, y) in pixels. A *place* is (column, row) on the lattice, in cells. `pitch` guesses
the shape of a cell, `homography` fits a lattice from each guess, and the likeliest of those wins.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
from PIL import Image

from .finder import CENTRE, RADII, Array
from .homography import (
    CAMERA_PENALTY,
    MAX_RESIDUAL,
    SCREEN_PENALTY,
    fit_outwards,
    project,
    residuals,
)
from .pitch import MIN_PITCH, USUAL_PITCH, likely_bases

# How far from its place a stone may lie, in cells: on a screen, and when laid by hand.
TIGHT, LOOSE = 0.12, MAX_RESIDUAL
INLIER_ERRORS = 6  # between those limits, so many times the lattice's own error

# Guessing: the offsets from so many central marks to so many neighbours each, and then each guess
# is fitted outwards from so many of those marks.
SAMPLED_MARKS, NEIGHBOURS, SEEDS = 40, 6, 3

# Scoring.
NOISE_LEVELS = np.array([0.012, 0.025, 0.05, 0.1])  # sigmas in cells, from a screen to a hand
OUTLIER_ODDS = 0.1  # that a mark is no stone, and so may lie anywhere
SLANT_COST = 12  # log odds for a radian: a few stones fit many lattices, and upright is likeliest
OVERLAP_COST = 1e9  # log odds, for a pitch at which the stones would overlap

# Second thoughts.
MIN_EVIDENCE = 6  # marks; fewer may suggest a second board, a slant or a double pitch by chance
MIN_MISALIGNMENT = 0.09  # radii; two groups that are further out of line are two boards,
NOISE_SIGMAS = 5  # once so many standard deviations of the marks' own scatter are allowed for


@dataclass(frozen=True)
class Lattice:
    """A flat grid seen in perspective."""

    matrix: Array  # the homography that takes places to points
    error: float  # the median distance of its marks from their places, in cells

    def points(self, places: Array) -> Array:
        """Where in the picture the places are."""
        return project(self.matrix, places)

    def places(self, points: Array) -> Array:
        """Where on the lattice the points are, not rounded."""
        return project(np.linalg.inv(self.matrix), points)

    def holds(self, points: Array, most: float = LOOSE) -> Array:
        """Whether each point is an inlier: near a whole place, and never over `most` cells off."""
        tolerance = np.clip(INLIER_ERRORS * self.error, TIGHT, most)
        return np.asarray(residuals(self.places(points)) < tolerance)

    def steps(self, places: Array) -> Array:
        """From each place, the (x, y) offsets in pixels to the next column and to the next row."""
        here = self.points(places)
        to_next_column = self.points(places + np.array([1, 0])) - here
        to_next_row = self.points(places + np.array([0, 1])) - here
        return np.stack([to_next_column, to_next_row], axis=-2)

    def slant(self, places: Array) -> float:
        """How far from upright its lines are at the worst of the places, roughly in radians."""
        steps = self.steps(places)
        sideways = np.column_stack([steps[:, 0, 1], steps[:, 1, 0]])
        sines = sideways / np.linalg.norm(steps, axis=-1)
        return float(np.abs(sines).max())

    def straighten(
        self, image: Image.Image, first: Array, cells: Array, cell: Array
    ) -> Image.Image:
        """Rectify part of the image. Whatever lies outside the image is grey.

        The result has the place `first` in the middle of its top left cell. It is `cells` cells
        across and down, each of `cell` pixels across and down.
        """
        source_cell = np.linalg.norm(self.steps(first + cells / 2), axis=-1)
        shrink = max(1, round(min(source_cell / cell)))  # reduced first, or `transform` aliases
        left, top = first - 0.5
        result_to_places = np.array([[1 / cell[0], 0, left], [0, 1 / cell[1], top], [0, 0, 1]])
        image_to_reduced = np.diag([1 / shrink, 1 / shrink, 1])
        matrix = image_to_reduced @ self.matrix @ result_to_places
        coefficients = (matrix / matrix[2, 2]).ravel()[:8].tolist()
        width, height = np.rint(cells * cell).astype(int).tolist()
        return image.reduce(shrink).transform(
            (width, height),
            Image.Transform.PERSPECTIVE,
            coefficients,
            Image.Resampling.BICUBIC,
            fillcolor="grey",
        )


def find_lattice(marks: Array) -> tuple[Lattice, Array]:
    """Return the lattice of two or more marks, and the marks that it was fitted to.

    Those are all of them, unless a gap parts two groups that are out of line with each other. Then
    they are two boards, and the smaller is left out.
    """
    lattice = _undo_halved_pitch(_likeliest_lattice(marks), marks[CENTRE])
    places = np.rint(lattice.places(marks[CENTRE]))
    gap, is_in_larger = widest_gap(places)
    is_inlier = lattice.holds(marks[CENTRE])
    if gap > 1:
        centres = marks[CENTRE] / np.median(marks[RADII])
        if _are_out_of_line(centres[is_inlier], places[is_inlier], is_in_larger[is_inlier]):
            return find_lattice(marks[is_in_larger])
    return lattice, marks


def widest_gap(places: Array) -> tuple[int, Array]:
    """The most empty rows or columns in one stretch, and which places are on its fuller side."""
    lines = np.sort(places, axis=0)
    strides = np.diff(lines, axis=0)
    index, axis = np.unravel_index(strides.argmax(), strides.shape)
    is_before = places[:, axis] <= lines[index, axis]
    is_on_fuller_side = is_before if is_before.mean() >= 0.5 else ~is_before
    return int(strides[index, axis]) - 1, is_on_fuller_side


def within(places: Array, others: Array, margin: float) -> Array:
    """Whether each place is in the others' bounding box, or `margin` cells outside it at most."""
    beyond = np.maximum(others.min(axis=0) - places, places - others.max(axis=0))
    return np.asarray(beyond.max(axis=-1) <= margin)


def _likeliest_lattice(marks: Array) -> Lattice:
    """Fit each likely cell from a few central marks, as a screen and as a photo. Keep the best."""
    points = marks[CENTRE]
    stone_size = 2 * np.median(marks[RADII], axis=0)
    from_middle = np.abs(points - np.median(points, axis=0)).sum(axis=1)
    central = points[np.argsort(from_middle)[:SAMPLED_MARKS]]
    offsets = np.concatenate([_offsets_to_neighbours(point, points) for point in central])
    bases = [basis * stone_size[:, None] for basis in likely_bases(offsets / stone_size)]

    candidates = []
    for basis, seed in product(bases, central[:SEEDS]):
        upright_basis = np.diag(basis.diagonal())
        candidates.append(Lattice(*fit_outwards(points, seed, upright_basis, SCREEN_PENALTY)))
    for basis, seed in product(bases, central[:SEEDS]):
        candidates.append(Lattice(*fit_outwards(points, seed, basis, CAMERA_PENALTY)))
    return max(candidates, key=lambda lattice: _log_odds(lattice, points, stone_size))


def _offsets_to_neighbours(point: Array, points: Array) -> Array:
    """From one of the points to those nearest to it."""
    offsets = points - point
    nearest_first = np.argsort(np.hypot(*offsets.T))
    return np.asarray(offsets[nearest_first[1 : NEIGHBOURS + 1]])


def _log_odds(lattice: Lattice, points: Array, stone_size: Array) -> float:
    """How well the lattice explains the points, less a cost for being slanted or oddly spaced.

    Each point is an outlier, or is off its place by Gaussian noise of the level that fits best.
    """
    places = lattice.places(points)
    sigmas = NOISE_LEVELS[:, None]
    densities = np.exp(-((residuals(places) / sigmas) ** 2) / 2) / (2 * np.pi * sigmas**2)
    log_likelihood = np.log(OUTLIER_ODDS + densities).sum(axis=1).max()

    pitches = np.linalg.norm(lattice.steps(places) / stone_size, axis=-1).mean(axis=0)
    cost = SLANT_COST * lattice.slant(places[:1]) + np.abs(np.log(pitches / USUAL_PITCH)).sum()
    if pitches.min() < MIN_PITCH:
        cost += OVERLAP_COST
    return float(log_likelihood - cost)


def _undo_halved_pitch(lattice: Lattice, points: Array) -> Lattice:
    """Double the cells if many stones are on every other row and column, and none is between."""
    inliers = points[lattice.holds(points)]
    places = np.rint(lattice.places(inliers))
    parities = (places % 2 @ (1, 2)).astype(int)  # 0 to 3, by whether column and row are odd
    commonest = np.bincount(parities, minlength=1).argmax()
    alternate = places[parities == commonest]
    if len(alternate) < MIN_EVIDENCE:
        return lattice
    has_others_between = within(places, alternate, 1).sum() > len(alternate)
    if has_others_between:
        return lattice
    column, row = alternate[0]
    doubling = np.array([[2, 0, column], [0, 2, row], [0, 0, 1]])
    return Lattice(lattice.matrix @ doubling, lattice.error / 2)


def _are_out_of_line(centres: Array, places: Array, is_in_group: Array) -> bool:
    """Whether a group of marks is shifted against the rest. `centres` are in stone radii.

    The centres are fitted as an affine function of the places, plus a shift for the group alone.
    One board needs no such shift.
    """
    if min(is_in_group.sum(), (~is_in_group).sum()) < MIN_EVIDENCE:
        return False
    design = np.column_stack([is_in_group.astype(float), np.ones(len(places)), places])
    coefficients, *_ = np.linalg.lstsq(design, centres)
    shift = np.abs(coefficients[0]).max()
    scatter = np.std(centres - design @ coefficients)
    return bool(shift - NOISE_SIGMAS * scatter > MIN_MISALIGNMENT)
