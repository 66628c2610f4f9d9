"""Stage 2: the rows and columns that a flock of marks lies on.

A *point* is (x, y) in pixels. A *place* is (column, row) on the lattice, in cells.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from .finder import CENTRE, RADII, Array

PITCHES = np.geomspace(0.85, 3.0, 64)  # from one stone to the next, in stone widths
USUAL_PITCH = 1.3
TURNS = np.radians(np.arange(-36, 36.1, 1.5))  # past these, rows and columns would change places
STRETCH, SKEW = 1.4, 0.4  # the most that a cell's shape differs from its stone's; skew is a cosine
NEIGHBOURS, SAMPLE = 6, 40  # steps from each mark, and marks, that are enough to suggest the pitch
GUESSES = 5  # of the cell's shape, each grown from three marks
SPREADS = np.vstack([0.012, 0.025, 0.05, 0.1])  # cells off their places, from a screen to a hand
STRAY = 0.1  # the odds that a mark is no stone
UPRIGHT = 12  # what a radian of slant costs, in log odds: a few stones fit many lattices
TIGHT, LOOSE = 0.12, 0.33  # cells off its place that a stone may lie: on a screen, and by hand
ENOUGH = 6  # marks, to show what their lattice is not
OFF_LINE, SCATTERS = 0.09, 5  # radii, beyond so many times the marks' own scatter
# How a fit resists a change to each term of the matrix. A screen has no skew and no perspective.
CAMERA = np.diag([0.3, 0.3, 0.001, 0.3, 0.3, 0.001, 30, 30])
SCREEN = np.diag([0.3, 1e9, 0.001, 1e9, 0.3, 0.001, 1e9, 1e9])


@dataclass(frozen=True)
class Lattice:
    """A flat grid seen in perspective."""

    matrix: Array  # takes (column, row, 1) to a multiple of (x, y, 1)
    error: float  # how far off their places its marks usually are, in cells

    def points(self, places: Array) -> Array:
        return _project(self.matrix, places)

    def places(self, points: Array) -> Array:
        return _project(np.linalg.inv(self.matrix), points)

    def holds(self, points: Array, most: float = LOOSE) -> Array:
        return np.asarray(_misses(self.places(points)) < np.clip(6 * self.error, TIGHT, most))

    def steps(self, places: Array) -> Array:
        """From each place, the pixels to the next column and to the next row."""
        return np.stack([self.points(places + way) - self.points(places) for way in np.eye(2)], -2)

    def slant(self, places: Array) -> float:
        """How far from upright its lines are at worst, in radians."""
        steps = self.steps(places)
        return float(np.abs(steps[:, [0, 1], [1, 0]] / np.linalg.norm(steps, axis=-1)).max())

    def straighten(
        self, image: Image.Image, first: Array, cells: Array, cell: Array
    ) -> Image.Image:
        """A picture of so many cells from the `first` place on, each of `cell` pixels, upright."""
        step = np.linalg.norm(self.steps(first + cells / 2), axis=-1)
        shrink = max(1, round(min(step / cell)))  # since `transform` does not smooth
        onto = np.vstack([np.column_stack([np.diag(1 / cell), first - 0.5]), (0, 0, 1)])
        matrix = np.diag([1 / shrink, 1 / shrink, 1]) @ self.matrix @ onto
        return image.reduce(shrink).transform(
            tuple(np.rint(cells * cell).astype(int).tolist()),
            Image.Transform.PERSPECTIVE,
            (matrix / matrix[2, 2]).ravel()[:8].tolist(),
            Image.Resampling.BICUBIC,
            fillcolor="grey",
        )


def find_lattice(marks: Array) -> tuple[Lattice, Array]:
    """The lattice of two or more marks, and those marks, less any other board across a gap."""
    places = np.rint((lattice := _best_lattice(marks)).places(marks[CENTRE]))
    gap, is_near = widest_gap(places)
    # Fit the centres again, letting them step out of line at the gap. One board needs no step.
    terms = np.c_[is_near, np.ones(len(places)), places][held := lattice.holds(marks[CENTRE])]
    fit = np.linalg.lstsq(terms, centres := marks[held][CENTRE] / np.median(marks[RADII]))[0]
    step = np.abs(fit[0]).max() - SCATTERS * np.std(centres - terms @ fit) if held.any() else 0
    is_two = gap > 1 and min(np.bincount(is_near[held], minlength=2)) >= ENOUGH and step > OFF_LINE
    return find_lattice(marks[is_near]) if is_two else (lattice, marks)


def widest_gap(places: Array) -> tuple[int, Array]:
    """The most empty rows or columns in one stretch, and which places are on its fuller side."""
    lines = np.sort(places, axis=0)
    n, axis = divmod(int(np.diff(lines, axis=0).argmax()), 2)
    is_before = places[:, axis] <= lines[n, axis]
    return int(lines[n + 1, axis] - lines[n, axis]) - 1, is_before == (is_before.mean() >= 0.5)


def _best_lattice(marks: Array) -> Lattice:
    points, size = marks[CENTRE], 2 * np.median(marks[RADII], axis=0)
    middle = points[np.argsort(np.abs(points - np.median(points, axis=0)).sum(axis=1))[:SAMPLE]]
    nearest = [np.argsort(np.hypot(*(points - one).T))[1 : NEIGHBOURS + 1] for one in middle]
    steps = (points[nearest] - middle[:, None]).reshape(-1, 2) / size

    def worth(lattice: Lattice) -> float:
        """The log odds of the marks lying as they do, under the spread that suits them best."""
        places = lattice.places(points)
        pitch = np.linalg.norm(lattice.steps(places) / size, axis=-1).mean(axis=0)
        odds = np.exp(-((_misses(places) / SPREADS) ** 2) / 2) / (2 * np.pi * SPREADS**2)
        oddness = UPRIGHT * lattice.slant(places[:1]) + np.abs(np.log(pitch / USUAL_PITCH)).sum()
        return float(np.log(STRAY + odds).sum(1).max() - oddness - 1e9 * any(pitch < PITCHES[0]))

    starts = [*product((cell * size[:, None] for cell in _likely_cells(steps)), middle[:3])]
    upright = [_grow(points, seed, cell * np.eye(2), SCREEN) for cell, seed in starts]
    best = max(*upright, *(_grow(points, seed, cell, CAMERA) for cell, seed in starts), key=worth)
    places = np.rint(best.places(points[best.holds(points)]))
    kinds = (places % 2 @ (1, 2)).astype(int)
    most = places[kinds == np.bincount(kinds, minlength=1).argmax()]
    if len(most) < ENOUGH or within(places, most, 1).sum() > len(most):
        return best
    # So many stones on every other row and column, and none between, show that those are the cells.
    doubled = np.array([[2, 0, most[0, 0]], [0, 2, most[0, 1]], [0, 0, 1]])
    return Lattice(best.matrix @ doubled, best.error / 2)


def within(places: Array, others: Array, margin: float) -> Array:
    """Whether each place is in the box round the others, or `margin` cells outside it at most."""
    beyond = np.maximum(others.min(axis=0) - places, places - others.max(axis=0))
    return np.asarray(beyond.max(axis=-1) <= margin)


def _likely_cells(steps: Array) -> list[Array]:
    """Matrices whose columns are a step right and a step down, likeliest first."""
    options = [(-np.inf, np.eye(2) * USUAL_PITCH)]
    for (fit_x, across), (fit_y, down) in product(_rulings(steps, 0), _rulings(steps, 1)):
        stretch = abs(np.log(np.hypot(*across) / np.hypot(*down)))
        skew = abs(across @ down) / np.hypot(*across) / np.hypot(*down)
        if stretch <= np.log(STRETCH) and skew < SKEW:
            options.append((fit_x + fit_y - stretch / 2 - skew, np.linalg.inv([across, down])))
    return [cell for _, cell in sorted(options, key=lambda option: -option[0])[:GUESSES]]


def _rulings(steps: Array, axis: int) -> Iterator[tuple[float, Array]]:
    """Sets of evenly spaced lines that the steps go between, each with how well it fits.

    A set is a vector: its product with a step is the number of lines that the step crosses.
    """
    ways = np.stack([np.cos(TURNS + axis * np.pi / 2), np.sin(TURNS + axis * np.pi / 2)], axis=-1)
    rulings = (ways[:, None] / PITCHES[:, None]).astype(np.float32)
    weights = 1 / np.maximum(1, np.hypot(*steps.T))
    fit = np.cos(rulings @ (2 * np.pi * steps.T).astype(np.float32)) @ weights / weights.sum()
    # A few stones fit many lattices. Then the plainest is the best guess.
    fit -= 0.1 * np.abs(np.log(PITCHES / USUAL_PITCH)) + 0.3 * np.abs(TURNS)[:, None]
    peaks = fit == sliding_window_view(np.pad(fit, 2, "edge"), (5, 5)).max(axis=(2, 3))
    return ((fit[peaks][n], rulings[peaks][n]) for n in np.argsort(-fit[peaks])[: 2 * GUESSES])


def _grow(points: Array, seed: Array, cell: Array, stiffness: Array) -> Lattice:
    """Hands out places from the seed outwards, and refits, so that perspective is followed."""
    scale = np.array([[*cell[0], seed[0]], [*cell[1], seed[1]], [0, 0, 1]])
    places = guessed = _project(np.linalg.inv(scale), points)
    distance, reach, error = np.hypot(*guessed.T), 1.6, LOOSE / 3
    while reach < 4 * max(distance.max(), 2):
        near = (_misses(places) < LOOSE) & (distance < reach)
        trust = 1 / (1 + (_misses(places[near]) / (3 * max(error, 0.01))) ** 2)
        matrix = _fit(np.rint(places[near]), guessed[near], trust, stiffness)
        places = _project(np.linalg.inv(matrix), guessed)
        error = float(np.median(_misses(places[near]))) if near.any() else LOOSE
        reach *= 1.35
    return Lattice(scale @ matrix, error)


def _fit(places: Array, points: Array, trust: Array, stiffness: Array) -> Array:
    """The perspective that takes places to points, by least squares weighed by `trust`."""
    known = np.column_stack([places, np.ones(len(places))])
    for_x = np.hstack([known, 0 * known, -places * points[:, :1]])
    for_y = np.hstack([0 * known, known, -places * points[:, 1:]])
    terms, change = np.vstack([for_x, for_y]), (points - places).T.ravel()
    weighed = terms.T * np.tile(trust, 2)
    solution = np.linalg.solve(weighed @ terms + stiffness, weighed @ change)
    return np.asarray(np.eye(3) + np.append(solution, 0).reshape(3, 3))


def _misses(places: Array) -> Array:
    return np.asarray(np.abs(places - np.rint(places)).max(axis=-1))


def _project(matrix: Array, points: Array) -> Array:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], 1e-3))
