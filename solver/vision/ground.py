"""Where a board ends: a board is the stones that stand on one unbroken ground.

The ground breaks at an outline, such as the border of a grid, and where its colour changes.
Outlines are found first, and part a cluster into groups that each get their own lattice. Colour is
then followed from cell to cell.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from .colours import Colours, difference
from .finder import CENTRE, CHANCE, Array, sizes
from .lattice import TIGHT, Lattice, find_lattice, within
from .outlines import Outline, connected_labels, find_outlines

NEIGHBOUR_RADII = 4  # stones so near are in neighbouring cells; two boards are further apart
MANY_TIMES = 4  # as many stones as a board has, which is more than the buttons round it
CERTAIN = 0.9  # a chance that lettering seldom gets
MIN_BUTTONS = 3
MIN_TOOLBAR_CELLS = 1.5  # from the nearest row of stones
MAX_BUTTONS_IN_STEP = 0.8  # the share of a toolbar's buttons that may fall on a lattice by chance
ROW_DEPTH_CELLS = 0.3
COLOUR_STEP = 8  # shades of water that are closer than this count as one
MIN_WATER_SHOWING = 0.1  # the share of a cell's corners, round a stone among reeds


class Group(NamedTuple):
    """Detections that no outline parts from each other."""

    detections: Array
    outline: Outline | None = None  # the innermost one round them
    others: tuple[Outline, ...] = ()  # those that are round other groups only

    @property
    def centre(self) -> Array:
        points = self.detections[CENTRE]
        return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2)

    @property
    def is_cut(self) -> bool:
        return self.outline is not None and self.outline.is_cut

    def covers(self, points: Array) -> Array:
        """Which points no outline parts from the group."""
        if self.outline:
            return self.outline.contains(points)
        is_covered = np.ones(points.shape[:-1], bool)
        for outline in self.others:
            is_covered &= ~outline.contains(points)
        return is_covered


def split_at_outlines(image: Image.Image, cluster: Array) -> list[Group]:
    """Group the detections by the innermost outline round each. Those in none are a group too."""
    outlines = find_outlines(image, cluster)
    to_edge = np.minimum(cluster[CENTRE], image.size - cluster[CENTRE]).min(axis=1)
    in_view = cluster[to_edge > 0]  # a stone's centre that is out of view is in no outline
    real = [one for one in outlines if not _is_within_a_board(one, outlines, in_view)]
    real = [one for one in real if not _is_part_of_a_grid(one, real, in_view)]
    groups = []
    for outline in real:
        is_inside = outline.contains(cluster[CENTRE])
        if is_inside.any():
            groups.append(Group(cluster[is_inside], outline))
            cluster = cluster[~is_inside]
    if len(cluster):
        groups.append(Group(cluster, None, tuple(real)))
    return groups


def _is_within_a_board(outline: Outline, outlines: list[Outline], cluster: Array) -> bool:
    """Whether the outline is next to a loose stone, or amid many of them.

    A loose stone is outside this outline, and in no other but those that overlap this one. Such
    an outline is no board's border, but a clump of reeds, a shadow, or a piece of a faint grid.
    """
    centres = cluster[CENTRE]
    is_inside = outline.contains(centres)
    is_loose = ~is_inside & (cluster[CHANCE] > CERTAIN)
    for other in outlines:
        is_in_other = other.contains(centres)
        if not (is_in_other & is_inside).any():
            is_loose &= ~is_in_other
    reach = NEIGHBOUR_RADII * np.median(sizes(cluster))
    inside = centres[is_inside]
    is_outnumbered = is_loose.sum() > MANY_TIMES * len(inside)
    if is_outnumbered and within(inside, centres[is_loose], 0).all():
        return True
    return any((np.hypot(*(inside - loose).T) < reach).any() for loose in centres[is_loose])


def _is_part_of_a_grid(outline: Outline, outlines: list[Outline], cluster: Array) -> bool:
    """Whether the outline is hemmed in, and a larger one has other stones in step with its own.

    A thick line has two edges, so some cells of a grid can close an outline, which the far edges
    of their lines hem in. An outline with bare ground beside it is a border, whatever lies beyond:
    the next board on a page may well be in step.
    """
    if not outline.is_hemmed_in:
        return False
    centres = cluster[CENTRE]
    is_inside = outline.contains(centres)
    larger = [other for other in outlines if other.area > outline.area]
    outer = next((other for other in larger if other.contains(centres[is_inside]).all()), None)
    if outer is None:
        return False
    is_in_outer = outer.contains(centres)
    is_its_own = is_in_outer.copy()
    for other in outlines:
        if other.area < outer.area:
            is_its_own &= ~other.contains(centres)
    if not is_its_own.any():
        return False
    lattice, _ = find_lattice(cluster[is_in_outer])
    return bool(lattice.holds(centres[is_in_outer], TIGHT).all())


def toolbar(lattice: Lattice, detections: Array) -> Array:
    """Which detections are buttons in a row above or below a board that has no outline.

    Only the spacing of the stones shows such a board's grid. A row that stands off from the rest,
    and is out of step with them, is not on that grid.
    """
    centres = detections[CENTRE]
    rows = lattice.places(centres)[:, 1]
    is_in_step = lattice.holds(centres)
    is_button = np.zeros(len(rows), bool)
    for from_end in rows - rows.min(), rows.max() - rows:
        is_in_row = from_end < ROW_DEPTH_CELLS
        if is_in_row.sum() < MIN_BUTTONS or is_in_row.all():
            continue
        stands_off = from_end[~is_in_row].min() > MIN_TOOLBAR_CELLS
        if stands_off and is_in_step[is_in_row].mean() <= MAX_BUTTONS_IN_STEP:
            is_button |= is_in_row
    return is_button


def unbroken_ground(
    is_covered: Array, stones: Array, bridges: Array, water: Array, tolerance: int
) -> Array:
    """The covered cells that are joined to the most stones, by steps to a neighbour in like water.

    Two `bridges` side by side are joined anyway: they are stones, which may hide their water.
    """
    numbers = np.arange(stones.size).reshape(stones.shape)
    above_and_below = np.s_[:-1, :], np.s_[1:, :]
    left_and_right = np.s_[:, :-1], np.s_[:, 1:]
    pairs = []
    for one, other in above_and_below, left_and_right:
        is_same_water = difference(water[one], water[other]) < tolerance
        is_joined = is_same_water | (bridges[one] & bridges[other])
        is_joined &= is_covered[one] & is_covered[other]
        pairs.append(np.stack([numbers[one][is_joined], numbers[other][is_joined]]))
    labels = connected_labels(stones.size, np.hstack(pairs)).reshape(stones.shape)
    return np.asarray(labels == np.bincount(labels[stones], minlength=1).argmax())


def with_overgrown_cells(ground: Array, suspects: Array, colours: Colours, tolerance: int) -> Array:
    """Add to the ground those `suspects` in which its water still shows, as it does among reeds."""
    shades = np.unique(colours.water[ground] // COLOUR_STEP, axis=0)
    waters = (shades + 0.5) * COLOUR_STEP
    grown = ground.copy()
    for row, col in np.argwhere(suspects & ~ground):
        to_water = difference(colours.corners[row, col][:, None], waters).min(axis=1)
        grown[row, col] = (to_water < tolerance / 2).mean() > MIN_WATER_SHOWING
    return grown
