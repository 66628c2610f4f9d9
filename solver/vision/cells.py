"""Stage 3: what is in each cell of a lattice.

The board is straightened and searched again, at the size that the network knows best. That shows
stones that the first search missed. Colours are a second check.
"""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..puzzle import Cell
from .colours import GREEN, SAME_COLOUR, Colours, greenness
from .finder import CENTRE, CHANCE, RADII, USUAL_RADIUS, Array, are_alike, find_marks, sizes
from .ground import Group, unbroken_ground, with_overgrown_cells
from .lattice import MIN_EVIDENCE, Lattice
from .marks import LIKELY, SAME_SIZE
from .outlines import Outline

MARGIN = 2  # cells round the detections, where a stone may have been missed
OUTLINE_MARGIN = 3  # and so many more, within an outline
FAINT = 0.1  # the least chance that is worth keeping
SOME_LIKENESS = 0.25  # from here, a cell's likeness to the stones adds to its chance
FULL_LIKENESS = 0.75  # and here it makes the cell a stone
MIN_RINGS = 3  # so many hollow stones show that the board's stones are drawn as rings
MAX_SCREEN_SLANT_RADIANS = 0.025
MIN_SCREEN_FLATNESS = 0.13  # the share of sampled pixels that equal their neighbour
SAMPLE_PIXELS = 32, 32
SAME_COLOUR_IN_PHOTO = 3 * SAME_COLOUR  # which allows for shadows
WHOLE_STONE_RADII = 0.8  # a stone is cut if the picture ends nearer to its centre


@dataclass(frozen=True)
class Cells:
    """What is known of each cell round a board. Each array is by row and column."""

    lattice: Lattice
    places: Array  # (column, row) on the lattice
    radii: Array  # of a stone, across and down, in cells
    marks: Array  # the likeliest detection in the cell, or zeros
    colours: Colours
    likeness: Array  # to the stones; see `Colours.likeness`
    is_cut: Array  # whether the picture's edge would cut a stone there
    is_enclosed: Array  # whether no outline parts the cell from the board
    has_whole_outline: bool  # whether the board has an outline, which the picture's edge spares
    ground: Array  # whether the cell is on the board's ground
    is_photo: bool
    picture_size: tuple[int, int]

    @property
    def tolerance(self) -> int:
        """The most that one colour differs from cell to cell."""
        return _tolerance(self.is_photo)

    def pixels_in_view(self, cell: Cell) -> Array:
        """A mask over the cell's tile, of the pixels that lie within the picture."""
        height, width = self.colours.in_stone.shape
        offsets = (np.indices((width, height)).T + 0.5) / (width, height) - 0.5
        points = self.lattice.points(self.places[cell] + offsets)
        return np.asarray(((points >= 0) & (points < self.picture_size)).all(axis=2))


def classify_cells(
    image: Image.Image, lattice: Lattice, detections: Array, group: Group | None = None
) -> Cells:
    """Describe the cells under and round `detections`, all of which the lattice must hold.

    A cell that is off the ground of their `group` has no chance of holding a stone.
    """
    held = np.rint(lattice.places(detections[CENTRE]))
    first, last = _window(lattice, held, group.outline if group else None)
    counts = (last - first).astype(int) + 1  # of columns and of rows
    places = first + np.indices(counts).T
    pitches = np.abs(lattice.steps(held)).max(axis=-2)
    radii = np.median(detections[RADII] / pitches, axis=0)
    cell_pixels = np.rint(USUAL_RADIUS / radii).astype(int)
    straight = lattice.straighten(image, first, counts, cell_pixels)

    marks = _detect_in_cells(straight, lattice, first, cell_pixels)
    chance = marks[CHANCE]  # a view, so that changes reach `marks`
    cols, rows = (held - first).astype(int).T
    mean_of_both_searches = (chance[rows, cols] + detections[CHANCE]) / 2
    chance[rows, cols] = np.maximum(chance[rows, cols], mean_of_both_searches)

    is_photo = _is_photo(image, lattice, held)
    tolerance = _tolerance(is_photo)
    colours = Colours(_tiles(straight, cell_pixels))
    is_enclosed = (group or Group(detections)).covers(lattice.points(places))
    chance *= is_enclosed
    stones = chance >= min(LIKELY, chance.max())
    ground, likeness = _ground_and_likeness(colours, chance, stones, is_enclosed, tolerance)

    # Colours raise the chance of a cell that looks like a stone, and rule out any off the ground.
    chance += np.interp(likeness, (SOME_LIKENESS, FULL_LIKENESS), (0, 1))
    chance[:] = np.where(ground, chance.clip(0, 1), 0)
    is_cut = _is_cut(image, lattice, places, radii)
    return Cells(
        lattice=lattice,
        places=places,
        radii=radii,
        marks=marks,
        colours=colours,
        likeness=likeness,
        is_cut=is_cut,
        is_enclosed=is_enclosed,
        has_whole_outline=bool(group and group.outline and not group.is_cut),
        ground=ground,
        is_photo=is_photo,
        picture_size=image.size,
    )


def _window(lattice: Lattice, held: Array, outline: Outline | None) -> tuple[Array, Array]:
    """The first and last place to look at: round the `held` places, and out to their outline."""
    first = held.min(axis=0) - MARGIN
    last = held.max(axis=0) + MARGIN
    if outline is None:
        return first, last
    corners = lattice.places(np.array([outline.low, outline.high]) @ outline.axes.T)
    corners = np.trunc(corners - held[0]) + held[0]  # towards a place inside, so inwards
    return corners[0].clip(first - OUTLINE_MARGIN, first), corners[1].clip(
        last, last + OUTLINE_MARGIN
    )


def _tolerance(is_photo: bool) -> int:
    return SAME_COLOUR_IN_PHOTO if is_photo else SAME_COLOUR


def _ground_and_likeness(
    colours: Colours, chance: Array, stones: Array, is_enclosed: Array, tolerance: int
) -> tuple[Array, Array]:
    """The cells of the board's ground, and each cell's likeness to the stones on it.

    Each depends on the other, so the ground is found twice. The second time, a ring that is unlike
    the stones does not carry the ground across a change of colour: it is a button beside the board.
    """
    ground = unbroken_ground(is_enclosed, stones, stones, colours.water, tolerance)
    likeness = colours.likeness(stones & ground, chance)
    if colours.is_hollow[stones & ground].sum() < MIN_RINGS:
        bridges = stones & (colours.is_solid | (likeness >= 0))
        ground = unbroken_ground(is_enclosed, stones, bridges, colours.water, tolerance)
    is_familiar = (likeness > SOME_LIKENESS) | (greenness(colours.face) > GREEN)
    return with_overgrown_cells(ground, is_familiar & (chance > 0), colours, tolerance), likeness


def _detect_in_cells(
    straight: Image.Image, lattice: Lattice, first: Array, cell_pixels: Array
) -> Array:
    """For each cell of a straightened board, its likeliest detection of a stone, or zeros."""
    counts = straight.size // cell_pixels
    detections = find_marks(straight, FAINT)
    detections = detections[np.argsort(detections[CHANCE])]  # so the likeliest is written last
    places = detections[CENTRE] / cell_pixels - 0.5 + first
    is_stone_sized = are_alike(sizes(detections), USUAL_RADIUS, SAME_SIZE)
    fits = is_stone_sized & lattice.holds(lattice.points(places))
    cols, rows = (np.rint(places[fits]) - first).astype(int).clip(0, counts - 1).T
    by_cell = np.zeros((counts[1], counts[0], detections.shape[1]))
    by_cell[rows, cols] = detections[fits]
    return by_cell


def _tiles(straight: Image.Image, cell_pixels: Array) -> Array:
    """The pixels of a straightened board, by row, column, y, x and channel."""
    width, height = cell_pixels
    shape = straight.height // height, height, straight.width // width, width, 3
    return np.asarray(straight).reshape(shape).swapaxes(1, 2)


def _is_photo(image: Image.Image, lattice: Lattice, places: Array) -> bool:
    """Whether the picture is grainy, slanted or from a camera, as no screenshot is."""
    sample = np.asarray(image.resize(SAMPLE_PIXELS, Image.Resampling.NEAREST))
    flatness = (sample[:, 1:] == sample[:, :-1]).all(axis=2).mean()
    is_grainy = flatness < MIN_SCREEN_FLATNESS
    is_slanted = len(places) >= MIN_EVIDENCE and lattice.slant(places) > MAX_SCREEN_SLANT_RADIANS
    return bool(is_grainy or is_slanted or image.info.get("from_camera"))


def _is_cut(image: Image.Image, lattice: Lattice, places: Array, radii: Array) -> Array:
    to_rim = WHOLE_STONE_RADII * radii * [(1, 0), (0, 1), (-1, 0), (0, -1)]
    rims = lattice.points(places[:, :, None] + to_rim)
    is_outside = (rims < 0) | (rims > image.size)
    return np.asarray(is_outside.any(axis=(2, 3)))
