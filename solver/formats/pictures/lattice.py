"""Finds the rows and columns that a set of discs lies on.

A *place* is (column, row) on the lattice, in the same order as a point's (x, y).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from .discs import Discs
from .pixels import Array

PITCHES = np.geomspace(0.88, 3.0, 62)  # from one stone to the next, in stone widths
USUAL_PITCH = 1.4
TURNS = np.radians(np.arange(-15, 15.1, 1.5))
SQUARE = 1.25  # cells have the shape of their stones, within this factor
NEIGHBOURS = 6  # of each disc, whose steps suggest the pitch
SAMPLE = 40  # discs whose steps are enough
GUESSES = 4
FLOCK = 5  # stones, the fewest that could be a board of their own
TIGHT, LOOSE = 0.12, 0.22  # how far off its place a stone may lie, in cells


@dataclass(frozen=True)
class Lattice:
    """A flat grid seen in perspective, and the discs on it."""

    matrix: Array  # takes (column, row, 1) to a multiple of (x, y, 1)
    members: Array  # whether each disc of the set is on it
    error: float  # how far off their places they usually are, in cells

    def points(self, places: Array) -> Array:
        return _project(self.matrix, places)

    def places(self, points: Array) -> Array:
        return _project(np.linalg.inv(self.matrix), points)

    @property
    def turn(self) -> float:
        """How far it is from upright, in radians."""
        (right_x, down_x, _), (right_y, down_y, _), _ = self.matrix - np.outer(
            self.matrix[:, 2], self.matrix[2]
        )
        return float(max(abs(right_y / right_x), abs(down_x / down_y)))


def find_lattice(discs: Discs) -> Lattice:
    """The lattice that holds the most of two or more discs, and holds them best."""
    size = 2 * np.median(discs.radii, axis=0)
    apart = np.abs(discs.centres - np.median(discs.centres, axis=0)).sum(axis=1)
    middle = np.argsort(apart)[:SAMPLE]
    steps = np.concatenate([_steps_from(discs.centres[n], discs.centres) for n in middle]) / size
    grown = []
    for cell, seed in product(_likely_cells(steps), middle[:2]):
        grown.append(_grow(discs.centres, discs.centres[seed], cell * size[:, None]))
        if grown[-1].members.all() and grown[-1].error + grown[-1].turn < 0.03:
            break  # nothing could beat it
    best = max(grown, key=lambda found: found.members.sum() - 10 * found.error - 5 * found.turn)
    return _coarsest(_without_second_board(best, discs), discs.centres)


def widest_gap(places: Array) -> tuple[int, Array]:
    """The most empty rows or columns that part two flocks, and which places are in the lesser."""
    gap, beyond = 0, np.zeros(len(places), bool)
    for lines in places.T:
        for before, after in pairwise(np.unique(lines)):
            far = lines >= after
            if after - before - 1 > gap and FLOCK <= far.sum() <= len(far) - FLOCK:
                gap, beyond = int(after - before - 1), far if far.mean() <= 0.5 else ~far
    return gap, beyond


def _without_second_board(lattice: Lattice, discs: Discs) -> Lattice:
    """Two boards side by side can nearly share a lattice, but fit far better with one shifted."""
    members = np.flatnonzero(lattice.members)
    seen = lattice.places(discs.centres[members])
    gap, beyond = widest_gap(places := np.rint(seen))
    if gap < 2:
        return lattice

    def shifted(shift: Array) -> Array:
        return np.asarray(places + np.outer(beyond, shift))

    def misfit(shift: Array) -> float:
        return float(np.abs(_project(_fit(shifted(shift), seen), shifted(shift)) - seen).mean())

    shift = np.zeros(2)
    for axis in np.eye(2):
        shift = min((shift + axis * far for far in np.linspace(-0.5, 0.5, 41)), key=misfit)
    if np.abs(shift).max() < 0.05 or misfit(shift) > misfit(0 * shift) / 2:
        return lattice
    kept = lattice.members.copy()
    kept[members[beyond]] = False
    return Lattice(lattice.matrix @ _fit(shifted(shift), seen), kept, misfit(shift))


def _steps_from(point: Array, points: Array) -> Array:
    steps = points - point
    return np.asarray(steps[np.argsort(np.hypot(*steps.T))[1 : NEIGHBOURS + 1]])


def _likely_cells(steps: Array) -> Iterator[Array]:
    """Matrices whose columns are a step right and a step down, likeliest first."""
    options = []
    for (fit_x, across), (fit_y, down) in product(_rulings(steps, 0), _rulings(steps, 1)):
        stretch = abs(np.log(np.hypot(*across) / np.hypot(*down)))
        skew = abs(across @ down) / np.hypot(*across) / np.hypot(*down)
        if stretch <= np.log(SQUARE) and skew < 0.2:
            options.append((fit_x + fit_y - stretch / 2 - skew, np.linalg.inv([across, down])))
    options.sort(key=lambda option: -option[0])
    yield from [cell for _, cell in options[:GUESSES]] or [np.eye(2) * USUAL_PITCH]


def _rulings(steps: Array, axis: int) -> list[tuple[float, Array]]:
    """Sets of evenly spaced lines that the steps go between, each with how well it fits.

    A set is a vector: its product with a step is the number of lines that the step crosses.
    """
    ways = np.stack([np.cos(TURNS + axis * np.pi / 2), np.sin(TURNS + axis * np.pi / 2)], axis=-1)
    rulings = (ways[:, None] / PITCHES[:, None]).astype(np.float32)
    weights = 1 / np.maximum(1, np.hypot(*steps.T))
    fit = np.cos(rulings @ (2 * np.pi * steps.T).astype(np.float32)) @ weights / weights.sum()
    # A few stones fit many lattices. Then the plainest is the best guess.
    fit -= 0.1 * np.abs(np.log(PITCHES / USUAL_PITCH)) + 0.3 * np.abs(TURNS)[:, None]
    if np.abs(steps[:, axis]).max() < 0.3:  # all in one line, so any pitch will do
        return [(0.0, ruling) for ruling in rulings[len(TURNS) // 2]]
    around = np.lib.stride_tricks.sliding_window_view(np.pad(fit, 2, "edge"), (5, 5))
    peaks = fit == around.max(axis=(2, 3))
    return [(fit[peaks][n], rulings[peaks][n]) for n in np.argsort(-fit[peaks])[:6]]


def _grow(points: Array, seed: Array, cell: Array) -> Lattice:
    """Hands out places from the seed outwards, and refits, so that perspective is followed."""
    scale = np.array([[*cell[0], seed[0]], [*cell[1], seed[1]], [0, 0, 1]])
    guessed = _project(np.linalg.inv(scale), points)
    distance = np.hypot(*guessed.T)
    matrix, places, slack, reach = np.eye(3), guessed, LOOSE, 1.6
    while reach < 3 * max(distance.max(), 2):
        members = (np.abs(places - np.rint(places)).max(axis=1) < slack) & (distance < reach)
        matrix = _fit(np.rint(places[members]), guessed[members])
        places = _project(np.linalg.inv(matrix), guessed)
        reach *= 1.35
    misses = np.abs(places - np.rint(places)).max(axis=1)
    error = float(np.median(misses[misses < LOOSE])) if (misses < LOOSE).any() else LOOSE
    return Lattice(scale @ matrix, misses < np.clip(5 * error, TIGHT, LOOSE), error)


def _fit(places: Array, points: Array) -> Array:
    """The perspective that takes places to points. Where they leave it open, it changes nothing."""
    known = np.column_stack([places, np.ones(len(places))])
    blank = np.zeros_like(known)
    for_x = np.hstack([known, blank, -places * points[:, :1]])
    for_y = np.hstack([blank, known, -places * points[:, 1:]])
    terms, change = np.vstack([for_x, for_y]), (points - places).T.ravel()
    stiffness = np.diag([0.3, 0.3, 0.001, 0.3, 0.3, 0.001, 30, 30])
    solution = np.linalg.solve(terms.T @ terms + stiffness, terms.T @ change)
    return np.asarray(np.eye(3) + np.append(solution, 0).reshape(3, 3))


def _coarsest(lattice: Lattice, points: Array) -> Lattice:
    """If many stones all keep to every other row and column, those are the true ones."""
    places = np.rint(lattice.places(points[lattice.members])).astype(int)
    if len(places) < 6 or ((places - places[0]) % 2).any():
        return lattice
    doubled = np.array([[2, 0, places[0, 0]], [0, 2, places[0, 1]], [0, 0, 1]])
    return Lattice(lattice.matrix @ doubled, lattice.members, lattice.error / 2)


def _project(matrix: Array, points: Array) -> Array:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], 1e-3))
