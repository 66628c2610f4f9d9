"""Small square pictures of single cells, in which every stone is a circle of the same size."""

import numpy as np
from PIL import Image

from ..puzzle import Cell
from .cells import Cells

SIDE = 48  # pixels
REACH = 1.5  # stone radii, from the middle to each edge
# Where each pixel is, in stone radii from the middle. Y grows downwards.
X, Y = np.meshgrid(np.linspace(-REACH, REACH, SIDE), np.linspace(-REACH, REACH, SIDE))
FROM_MIDDLE = np.hypot(X, Y)


def close_up(image: Image.Image, cells: Cells, cell: Cell, reach: float = REACH) -> Image.Image:
    """The picture round one cell, rectified, out to `reach` stone radii on each side."""
    span = 2 * reach * cells.radii  # in cells
    first = cells.places[cell] + 0.5 - span / 2
    return cells.lattice.straighten(image, first, span, SIDE / span)
