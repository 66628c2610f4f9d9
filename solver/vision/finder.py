"""A small convolutional network, which says where in a picture there are stones of about one size.

training/train.py trains it, on nothing but the scenes that training/scenes.py draws. A *mark* is a
row of numbers: its centre (x, y) and its radii (across, down) in pixels, and the chances that it is
a stone, that it is a frog seen from above, and that it then faces each way.
"""

from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
CENTRE, RADII, CHANCE = np.s_[..., :2], np.s_[..., 2:4], np.s_[..., 4]
FROG, FACINGS = np.s_[..., 5], np.s_[..., 6:]

WEIGHTS = Path(__file__).with_name("finder.npz")
# The size, the stride and the spacing of each layer's kernel.
LAYERS = (4, 2, 1), (3, 1, 1), (4, 2, 1), (3, 1, 1), (3, 1, 2), (3, 1, 2), (3, 1, 1), (1, 1, 1)
STRIDE = 4  # pixels from one output to the next
USUAL_RADIUS, RANGE = 7, 1.55  # pixels, and the factor either way within which it finds stones
TILE, OVERLAP = 640, 32  # pixels: a tile bounds the memory, and the network sees 32 to each side
BAND = 100_000  # numbers that are multiplied at a time, so that they stay in the cache


def find_marks(image: Image.Image, least: float) -> Array:
    """A row for each mark whose chance of being a stone is `least` or more."""
    found = []
    for left, top in product(range(0, image.width, TILE), range(0, image.height, TILE)):
        first = np.maximum(0, [left - OVERLAP, top - OVERLAP])
        last = np.minimum(image.size, [left + TILE + OVERLAP, top + TILE + OVERLAP])
        marks = survey(image.crop((*first, *last)))
        best_near = sliding_window_view(np.pad(marks[CHANCE], 1), (3, 3)).max(axis=(2, 3))
        is_mark = marks[CHANCE] >= np.maximum(least, best_near)
        at, marks = first + np.argwhere(is_mark)[:, ::-1] * STRIDE, marks[is_mark]
        marks[CENTRE] += first
        found.append(marks[(at // TILE * TILE == (left, top)).all(axis=1)])
    return (marks := np.concatenate(found))[are_alike(sizes(marks), USUAL_RADIUS, RANGE)]


def survey(image: Image.Image) -> Array:
    """A mark for every `STRIDE` pixels down and across, however unlikely."""
    values = np.sqrt(np.asarray(image) / np.float32(255)) * 4 - 2.5  # the root brings out the dark
    for (size, stride, gap), kernel, bias in zip(LAYERS, *_weights(), strict=True):
        span = gap * (size - 1) + 1
        values = np.pad(values, [((span - 1) // 2, span // 2)] * 2 + [(0, 0)])
        windows = sliding_window_view(values, (span, span), (0, 1)).transpose(0, 1, 3, 4, 2)
        windows = windows[::stride, ::stride, ::gap, ::gap]
        bands = np.array_split(windows, 1 + windows.size // BAND)
        outputs = np.concatenate([np.tensordot(band, kernel, 3) + bias for band in bands])
        values = np.maximum(outputs, 0)
    centres = STRIDE * (np.indices(outputs.shape[1::-1]).T + 0.5 + outputs[..., 1:3])
    chances = (1 + np.tanh(outputs[..., [0, 5, 6, 7, 8, 9]] / 2)) / 2
    return np.dstack([centres, USUAL_RADIUS * np.exp(outputs[..., 3:5]), chances])


def sizes(marks: Array) -> Array:
    return np.asarray(marks[RADII].mean(axis=-1))


def are_alike(radii: Array, radius: float, factor: float) -> Array:
    return np.asarray((radii < radius * factor) & (radii > radius / factor))


@cache
def _weights() -> tuple[list[Array], list[Array]]:
    with np.load(WEIGHTS) as file:
        arrays = [array.astype(np.float32) for array in file.values()]
    return arrays[::2], arrays[1::2]
