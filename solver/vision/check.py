"""The check on a reading: it must explain the picture.

A cell that was read as water must look like the water near it, and a stone like another stone.
Whatever went wrong in the stages before, or was laid over the board, shows as a cell that does not.

Reeds, lettering and arrows cross the water of a clean picture. They leave water showing and look
like no stone, so they need no explanation.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..puzzle import Cell
from .cells import Cells
from .colours import SAME_COLOUR, difference
from .finder import CHANCE, Array
from .lattice import within
from .marks import LIKELY

MIN_WATER_SHARE = 0.15  # of the place where a stone would be; less could be hiding one
MIN_OTHER_STONES = 2  # for a stone to be unlike them

# A cell shows a stone if it matches so much of the part of one that would be in view.
MIN_STONE_SHARE = 0.25
MIN_RING_SHARE = 0.7  # where stones are drawn as rings, since any lettering matches some of a ring
MIN_STONE_PIXELS = 4
MAX_PANEL_SHARE = 0.3  # of the cell's corners; with more in the stone's colour, it is a panel
MIN_WATER_AROUND = 0.4  # of the corners of a cell beyond the ground, such as one that is cut


class _Usual(NamedTuple):
    """The median tile of the stones, and that of the water with its grid or dots."""

    stone: Array
    water: Array
    is_ring: bool


def unexplained(cells: Cells, stones: Array, frog: Cell | None) -> Array:
    """Return a mask of the cells that do not look like what they were read as.

    It covers the board, the ring of cells round it, and those nearby that the picture's edge cuts.
    A cut cell beyond a whole outline is left out: the board is seen to end before it, and a sliver
    is too little to tell a caption from a stone.
    """
    colours = cells.colours
    bare_stones = stones.copy()
    if frog:
        bare_stones[frog] = False
    amiss = _odd_stones(cells, bare_stones) | (stones & cells.is_cut)

    read_as_water = ~stones & (cells.marks[CHANCE] < LIKELY)  # a sunk stone is neither
    is_open_water = read_as_water & cells.ground & ~cells.is_cut
    water_tiles = colours.tiles[is_open_water] if is_open_water.any() else _plain_water(cells)
    usual = _Usual(
        stone=np.median(colours.tiles[bare_stones], axis=0),
        water=np.median(water_tiles, axis=0),
        is_ring=bool(colours.is_hollow[bare_stones].mean() > 0.5),
    )
    is_near = within(cells.places, cells.places[stones], 1) | (cells.is_cut & cells.is_enclosed)
    if cells.has_whole_outline:
        is_near &= cells.is_enclosed | ~cells.is_cut
    for row, col in np.argwhere(read_as_water & is_near).tolist():
        amiss[row, col] = _may_hold_stone(cells, (row, col), usual)
    return amiss


def _odd_stones(cells: Cells, stones: Array) -> Array:
    """The stones whose colour no other stone has."""
    odd = np.zeros_like(stones)
    if stones.sum() <= MIN_OTHER_STONES:
        return odd
    faces = cells.colours.face[stones]
    lookalikes = [(difference(faces, face) < 2 * cells.tolerance).sum() - 1 for face in faces]
    odd[stones] = np.equal(lookalikes, 0)
    return odd


def _plain_water(cells: Cells) -> Array:
    """A tile of nothing but its water for each cell of the ground, where none is empty."""
    colours = cells.colours
    return np.broadcast_to(colours.water[:, :, None, None], colours.tiles.shape)[cells.ground]


def _may_hold_stone(cells: Cells, cell: Cell, usual: _Usual) -> bool:
    """Whether a cell that was read as water is hidden, or shows part of a stone."""
    colours = cells.colours
    in_view = cells.pixels_in_view(cell)
    if not in_view[colours.in_stone].any():
        return False
    tile = colours.tiles[cell].astype(np.float32)
    is_water = _shows_water(cells, cell, tile, usual)
    in_corners = colours.in_corners & in_view

    # The ground is a rectangle. Beyond it, anything may lie.
    if within(cells.places[cell], cells.places[cells.ground], 0):
        is_hidden = is_water[colours.in_stone].mean() < MIN_WATER_SHARE
        if is_hidden and not cells.is_cut[cell]:
            return True
    elif is_water[in_corners].sum() < MIN_WATER_AROUND * in_corners.sum():
        return False

    return _shows_stone(cells, cell, usual, in_view, is_water)


def _shows_stone(cells: Cells, cell: Cell, usual: _Usual, in_view: Array, is_water: Array) -> bool:
    """Whether a cell shows part of the usual stone. The two masks are over its pixels.

    The edge of a panel in the stone's colour does not count: that colour fills its corners too.
    """
    colours = cells.colours
    tile = colours.tiles[cell].astype(np.float32)
    in_corners = colours.in_corners & in_view
    would_show = colours.in_stone & in_view & ~_shows_water(cells, cell, usual.stone, usual)
    shows = would_show & ~is_water & _matches(tile, usual.stone)
    min_share = MIN_RING_SHARE if usual.is_ring else MIN_STONE_SHARE
    if shows.sum() < max(MIN_STONE_PIXELS, min_share * would_show.sum()):
        return False
    stone_colour = np.median(tile[shows], axis=0)
    like_stone = difference(tile[in_corners], stone_colour) < SAME_COLOUR
    return bool(like_stone.sum() <= MAX_PANEL_SHARE * in_corners.sum())


def _shows_water(cells: Cells, cell: Cell, tile: Array, usual: _Usual) -> Array:
    """Which pixels of a tile would pass for water in this cell: by their colour, or as its grid."""
    distances = np.abs(np.argwhere(cells.ground) - cell).max(axis=1)
    is_nearest = distances <= max(1, distances.min())
    waters = cells.colours.water[cells.ground][is_nearest]
    has_colour = (difference(tile[:, :, None], waters) < cells.tolerance).any(axis=2)
    return np.asarray(has_colour | _matches(tile, usual.water))


def _matches(tile: Array, model: Array) -> Array:
    """Where a tile has the colour that the model has there, or a pixel away."""
    padded = np.pad(model, [(1, 1), (1, 1), (0, 0)], "edge")
    nearby = sliding_window_view(padded, (3, 3), axis=(0, 1))  # by y, x, channel and offset
    gaps = np.abs(tile[..., None, None] - nearby).max(axis=2)
    return np.asarray((gaps < SAME_COLOUR).any(axis=(2, 3)))
