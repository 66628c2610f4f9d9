"""Finds the pixels at which a picture's brightness changes, as it does on each side of a line.

*Contrast* is the change in brightness across two pixels, of 255.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from .finder import Array, dilate

MIN_CONTRAST = 6  # of an edge in a clean picture
MAX_CLEAN_NOISE = 1  # the median contrast, above which a picture is grainy

# In a grainy picture.
SMOOTHING_PIXELS = 1.1
MIN_SMOOTHED_CONTRAST = 2
LINE_PIXELS = 5  # contrast is averaged along so much of a line; more would join two grids
MIN_LINE_TO_NOISE = 3.2  # an edge has over this many times the median of that average
HALO_PIXELS = 5  # the width of the blur round a strong edge
MAX_HALO_SHARE = 0.3  # of that edge's contrast


def find_edges(grey: Image.Image) -> tuple[Array, Array, Array]:
    """Return the gradient across, the gradient down, and a mask of the edges."""
    across, down, contrast = _gradient(grey)
    if _noise(contrast) > MAX_CLEAN_NOISE:
        return _edges_in_grain(grey)
    return across, down, contrast > MIN_CONTRAST


def _edges_in_grain(grey: Image.Image) -> tuple[Array, Array, Array]:
    """`find_edges` for a photo, in which a blurred grid may be hardly stronger than the grain.

    Averaged along a roughly upright or level line, the grain cancels and the line does not. The
    halo of blur round dark print is left out, or a caption would join the grids above and below it.
    """
    across, down, contrast = _gradient(grey.filter(ImageFilter.GaussianBlur(SMOOTHING_PIXELS)))
    is_halo = contrast <= MAX_HALO_SHARE * dilate(contrast, HALO_PIXELS)
    is_edge = _is_on_line(across, down) & (contrast >= MIN_SMOOTHED_CONTRAST) & ~is_halo
    return across, down, is_edge


def _is_on_line(across: Array, down: Array) -> Array:
    """Where a gradient, averaged along an upright or a level line, stands out from the grain."""
    upright = np.abs(_running_mean(across, axis=0))
    level = np.abs(_running_mean(down, axis=1))
    line_contrast = np.maximum(upright, level, out=upright)
    return np.asarray(line_contrast > MIN_LINE_TO_NOISE * _noise(line_contrast))


def _gradient(grey: Image.Image) -> tuple[Array, Array, Array]:
    """The change in brightness across and down, and the contrast, which is the greater of them."""
    padded = np.pad(np.asarray(grey, np.int16), 1, "edge")
    across = padded[1:-1, 2:] - padded[1:-1, :-2]
    down = padded[2:, 1:-1] - padded[:-2, 1:-1]
    return across, down, np.maximum(np.abs(across), np.abs(down))


def _running_mean(values: Array, axis: int) -> Array:
    """The mean of the `LINE_PIXELS` values round each, along one axis."""
    padding = [(0, 0), (0, 0)]
    padding[axis] = LINE_PIXELS // 2, LINE_PIXELS // 2
    windows = sliding_window_view(np.pad(values, padding, "edge"), LINE_PIXELS, axis)
    return np.asarray(windows.mean(axis=-1, dtype=np.float32))


def _noise(contrast: Array) -> float:
    """The median contrast, from a sample. Most of any picture is plain, so this is its grain."""
    return float(np.median(contrast[::4, ::4]))
