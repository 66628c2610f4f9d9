"""Finds the outlines that break a picture's ground: a grid, or the edge of a pond or a panel.

An outline is one connected set of straight edges that closes a rectangle, or would do so but for
the picture's edge. This needs no lattice, since several boards together do not lie on one.

    +---+---+   +---+---+
    | o | o |   | o |   |     two grids, and under them a row of buttons in no outline
    +---+---+   +---+---+
      o     o     o     o
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from .edges import find_edges
from .finder import CENTRE, Array, sizes

RADIUS_PIXELS = 9  # stones are reduced to this, at which the gap between two grids still shows
REACH_RADII = 12  # how far round the stones outlines are looked for
STONE_RADII = 1.25  # edges within this of a stone's centre are the stone's own
MIN_EDGES_PER_PERIMETER = 0.7  # in pixels; stones that merely touch have hardly any between them
MIN_STRAIGHTNESS = 0.35  # a sharp grid has nearly 1, a blurred one 0.5, and reeds little
MIN_SIDE_RADII = 2  # anything narrower is a line
SIDE_RADII = 1.5  # how far a side may be from its rectangle: stones on a grid's border stick out
SIDE_SLANT = 0.08  # and as a share of its length, for perspective
SIDE_STEP_RADII = 3  # about a cell, so the ends of a grid's lines will do for a faint border
MIN_SIDE_DRAWN = 0.7  # the share of each side that must be drawn
MIN_SIDE_STEPS = 4
MIN_STONES_INSIDE = 3  # a box round fewer is a cell, a button or a piece of a faint grid
MIN_CUT_SHARE = 0.7  # of its shorter side; less is a caption that touches the picture's edge
CUT_NEAR_RADII = 8  # an outline that leaves the picture so near to a stone may hide others
MAX_LINE_RADII = 1  # the width of a thick line, from one of its edges to the other


@dataclass(frozen=True)
class Outline:
    """A rectangle, which may be rotated, in the picture's pixels."""

    axes: Array  # its columns are unit vectors along the sides
    low: Array  # the least coordinates along those axes
    high: Array
    is_cut: bool  # whether it runs off the picture
    is_hemmed_in: bool = False  # whether other edges run close outside it, on every side

    def contains(self, points: Array) -> Array:
        along = points @ self.axes
        return np.asarray(((along >= self.low) & (along <= self.high)).all(axis=-1))

    @property
    def area(self) -> float:
        return float(np.prod(self.high - self.low))


def find_outlines(image: Image.Image, cluster: Array) -> list[Outline]:
    """The outlines round any of a cluster's detections, smallest first."""
    radius = float(np.median(sizes(cluster)))
    scale = min(1, RADIUS_PIXELS / radius)
    first = np.maximum(0, cluster[CENTRE].min(axis=0) - REACH_RADII * radius).astype(int)
    last = np.minimum(image.size, cluster[CENTRE].max(axis=0) + REACH_RADII * radius).astype(int)
    size = np.ceil((last - first) * scale).astype(int)
    grey = image.crop((*first, *last)).convert("L").resize(size.tolist(), Image.Resampling.BOX)
    centres = (cluster[CENTRE] - first) * scale
    is_stone = _discs(grey.size, centres, STONE_RADII * sizes(cluster) * scale)
    across, down, is_edge = find_edges(grey)
    is_edge &= ~is_stone

    outlines = []
    radius *= scale
    for points in _components(is_edge | is_stone, MIN_SIDE_RADII * radius):
        x, y = points[is_edge[points[:, 1], points[:, 0]]].T
        perimeter = 2 * np.ptp(points, axis=0).sum()
        if len(x) < MIN_EDGES_PER_PERIMETER * perimeter:
            continue
        axes = _main_axes(across[y, x], down[y, x])
        if axes is None:
            continue
        along = points @ axes
        box = Outline(axes, along.min(axis=0), along.max(axis=0), is_cut=False)
        inside = centres[box.contains(centres)]
        if len(inside) < MIN_STONES_INSIDE or not _is_closed(box, along, size, radius):
            continue
        is_cut = _is_cut(box, points, inside, size, radius)
        is_hemmed_in = _is_hemmed_in(points, is_edge, radius)
        offset = first @ axes
        low, high = box.low / scale + offset, box.high / scale + offset
        outlines.append(Outline(axes, low, high, is_cut, is_hemmed_in))
    return sorted(outlines, key=lambda outline: outline.area)


def _is_cut(box: Outline, points: Array, stones: Array, size: Array, radius: float) -> bool:
    """Whether a component meets the border of the view along a side, and near to its stones."""
    at_border = points[((points == 0) | (points == size - 1)).any(axis=1)]
    if len(at_border) == 0:
        return False
    is_broad = np.ptp(at_border, axis=0).max() >= MIN_CUT_SHARE * (box.high - box.low).min()
    reach = CUT_NEAR_RADII * radius
    is_near = any((np.hypot(*(at_border - stone).T) < reach).any() for stone in stones)
    return bool(is_broad and is_near)


def _is_hemmed_in(points: Array, is_edge: Array, radius: float) -> bool:
    """Whether each side of a component has another edge, or the end of the view, just beyond it."""
    steps = np.arange(1, int(MAX_LINE_RADII * radius) + 1)
    left_and_right = points, is_edge
    top_and_bottom = points[:, ::-1], is_edge.T
    for turned_points, edges in left_and_right, top_and_bottom:
        x, y = turned_points[np.lexsort(turned_points.T)].T  # in reading order
        rows, firsts, counts = np.unique(y, return_index=True, return_counts=True)
        lasts = firsts + counts - 1
        for beyond in x[firsts, None] - steps, x[lasts, None] + steps:
            in_view = beyond.clip(0, edges.shape[1] - 1)
            is_met = edges[rows[:, None], in_view] | (beyond != in_view)
            if is_met.any(axis=1).mean() < MIN_SIDE_DRAWN:
                return False
    return True


def _discs(size: tuple[int, int], centres: Array, radii: Array) -> Array:
    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    for centre, radius in zip(centres.tolist(), radii.tolist(), strict=True):
        pen.circle(centre, radius, fill=1)
    return np.asarray(mask)


def _components(mask: Array, min_side: float) -> Iterator[Array]:
    """Yield the (x, y) points of each 8-connected component that is `min_side` wide and high."""
    labels = _component_labels(mask)
    # Flat indices take a quarter of the memory that pairs of coordinates would.
    pixels = np.flatnonzero(mask).astype(np.int32)
    # Sorted by label, the pixels of each component lie together in one slice.
    pixels = pixels[np.argsort(labels, kind="stable")]
    areas = np.bincount(labels)
    slice_ends = np.cumsum(areas)
    for label in np.flatnonzero(areas >= min_side**2):
        end = slice_ends[label]
        component = pixels[end - areas[label] : end]
        y, x = np.divmod(component, mask.shape[1])
        width, height = np.ptp(x), np.ptp(y)
        if min(width, height) >= min_side:
            yield np.column_stack([x, y])


def _component_labels(mask: Array) -> Array:
    """Label each true pixel, in reading order, so that those of one component share a label."""
    # Number the horizontal runs, and list the pairs of them that touch.
    is_start = mask.copy()
    is_start[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(is_start, dtype=np.int32).reshape(mask.shape)
    pairs = []
    straight_down = np.s_[:-1, :], np.s_[1:, :]
    down_right = np.s_[:-1, :-1], np.s_[1:, 1:]
    down_left = np.s_[:-1, 1:], np.s_[1:, :-1]
    for upper, lower in straight_down, down_right, down_left:
        first_touch = mask[upper] & mask[lower] & (is_start[upper] | is_start[lower])
        pairs.append(np.stack([runs[upper][first_touch], runs[lower][first_touch]]))
    label_of_run = connected_labels(runs[-1, -1] + 1, np.hstack(pairs)).astype(np.int32)
    return np.asarray(label_of_run[runs[mask]])


def connected_labels(count: int, pairs: Array) -> Array:
    """Union-find: label each of `count` nodes with the least node that it is connected to.

    Each column of `pairs` is two nodes that are joined.
    """
    labels = np.arange(count)
    while True:
        lesser, greater = np.sort(labels[pairs], axis=0)
        if np.array_equal(lesser, greater):
            return labels
        np.minimum.at(labels, greater, lesser)
        while not np.array_equal(labels, labels[labels]):
            labels = labels[labels]


def _main_axes(across: Array, down: Array) -> Array | None:
    """The two directions at right angles that most gradients follow, or None if few do."""
    # Four times its angle is the same for a line and for one at right angles to it.
    mean = np.exp(4j * np.arctan2(down, across)).mean()
    if abs(mean) < MIN_STRAIGHTNESS:
        return None
    angle = np.angle(mean) / 4
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _is_closed(box: Outline, along: Array, size: Array, radius: float) -> bool:
    """Whether each side of the box is mostly drawn, or out of view.

    `along` has the points of the component, in the box's axes. `size` is that of the view.
    """
    for axis, other in (0, 1), (1, 0):
        length = box.high[other] - box.low[other]
        slack = SIDE_RADII * radius + SIDE_SLANT * length
        count = max(MIN_SIDE_STEPS, int(length / (SIDE_STEP_RADII * radius)))
        bounds = np.linspace(box.low[other], box.high[other], count + 1)
        steps = (bounds[:-1] + bounds[1:]) / 2
        for level in box.low[axis], box.high[axis]:
            drawn = along[np.abs(along[:, axis] - level) < slack, other]
            is_drawn = np.histogram(drawn, bounds)[0] > 0
            side = level * box.axes[:, axis] + steps[:, None] * box.axes[:, other]
            is_hidden = ((side < radius) | (side > size - radius)).any(axis=1)
            if (is_drawn | is_hidden).mean() < MIN_SIDE_DRAWN:
                return False
    return True
