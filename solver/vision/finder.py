"""A small convolutional network that detects stones of about one size, run with NumPy alone.

training/train.py trains it, on nothing but the scenes that training/scenes.py draws. A *mark* is
one detection, a row of ten numbers. The slices below pick its parts from any array of marks.
"""

from functools import cache, reduce
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

CENTRE = np.s_[..., :2]  # x and y, in pixels
RADII = np.s_[..., 2:4]  # across and down, in pixels
CHANCE = np.s_[..., 4]  # that it is a stone
FROG = np.s_[..., 5]  # the chance that it has a frog on it, seen from above
FACINGS = np.s_[..., 6:]  # the chances that such a frog faces each way, in `Direction`'s order


class Layer(NamedTuple):
    """A convolution with a square kernel."""

    size: int
    stride: int = 1
    dilation: int = 1


LAYERS = (
    Layer(4, stride=2),
    Layer(3),
    Layer(4, stride=2),
    Layer(3),
    Layer(3, dilation=2),
    Layer(3, dilation=2),
    Layer(3),
    Layer(1),
)
WEIGHTS = Path(__file__).with_name("finder.npz")
STRIDE = 4  # pixels from one output to the next
USUAL_RADIUS = 7  # pixels: the size of stone that it was trained on
RANGE = 1.55  # the factor, either way from that, within which it finds stones
TILE = 640  # pixels; a large picture is taken in squares of this side, to bound the memory
OVERLAP = 32  # pixels round a tile: as far as the network sees to each side
BAND_SIZE = 100_000  # numbers that are multiplied at a time, so that they stay in the CPU's cache
SUPPRESSION_WINDOW = 3  # outputs across; of the detections within it, only the likeliest is kept


def find_marks(image: Image.Image, least: float) -> Array:
    """The marks of about the usual size whose chance of being a stone is `least` or more."""
    corners = product(range(0, image.width, TILE), range(0, image.height, TILE))
    marks = np.concatenate([_marks_in_tile(image, np.array(corner), least) for corner in corners])
    return marks[are_alike(sizes(marks), USUAL_RADIUS, RANGE)]


def survey(image: Image.Image) -> Array:
    """Run the network on an RGB image: a mark for every `STRIDE` pixels, by row and column."""
    brightness = np.sqrt(np.asarray(image) / np.float32(255))  # the root brings out the dark
    activations = brightness * 4 - 2.5  # centred as in training
    for layer, (kernel, bias) in zip(LAYERS, _weights(), strict=True):
        outputs = _convolve(activations, layer, kernel, bias)
        activations = np.maximum(outputs, 0)  # ReLU, which the last layer's outputs go without
    return _decode(outputs)


def sizes(marks: Array) -> Array:
    """The mean radius of each mark, in pixels."""
    return np.asarray(marks[RADII].mean(axis=-1))


def are_alike(radii: Array, radius: float, factor: float) -> Array:
    """Whether each of `radii` is within `factor` of `radius`, either way."""
    return np.asarray((radii < radius * factor) & (radii > radius / factor))


def dilate(values: Array, window: int) -> Array:
    """Replace each value of a 2D array by the greatest in the square of odd side round it."""
    padded = np.pad(values, window // 2, "edge")
    height, width = values.shape
    down = reduce(np.maximum, (padded[top : top + height] for top in range(window)))
    return reduce(np.maximum, (down[:, left : left + width] for left in range(window)))


def _marks_in_tile(image: Image.Image, corner: Array, least: float) -> Array:
    """The marks in the tile with this top left corner, after non-maximum suppression."""
    top_left = np.maximum(0, corner - OVERLAP)
    bottom_right = np.minimum(image.size, corner + TILE + OVERLAP)
    grid = survey(image.crop((*top_left, *bottom_right)))
    chances = grid[CHANCE]
    is_peak = (chances >= least) & (chances == dilate(chances, SUPPRESSION_WINDOW))
    marks = grid[is_peak]
    marks[CENTRE] += top_left
    # A peak in the overlap belongs to the next tile, which finds it too.
    peaks = top_left + np.argwhere(is_peak)[:, ::-1] * STRIDE
    is_inside = ((peaks >= corner) & (peaks < corner + TILE)).all(axis=1)
    return np.asarray(marks[is_inside])


def _convolve(values: Array, layer: Layer, kernel: Array, bias: Array) -> Array:
    """One convolution, padded with zeros. Values are by row, column and channel, in and out."""
    span = layer.dilation * (layer.size - 1) + 1
    padding = (span - 1) // 2, span // 2
    padded = np.pad(values, [padding, padding, (0, 0)])
    windows = sliding_window_view(padded, (span, span), axis=(0, 1))
    windows = np.moveaxis(windows, 2, -1)  # channels last, as in the kernel
    windows = windows[:: layer.stride, :: layer.stride, :: layer.dilation, :: layer.dilation]
    bands = np.array_split(windows, 1 + windows.size // BAND_SIZE)
    return np.concatenate([np.tensordot(band, kernel, axes=3) + bias for band in bands])


def _decode(outputs: Array) -> Array:
    """Turn the last layer's channels into marks."""
    stone_logit, offsets, log_radii, frog_logits = np.split(outputs, [1, 3, 5], axis=-1)
    rows, columns = np.indices(outputs.shape[:2])
    centres = STRIDE * (np.dstack([columns, rows]) + 0.5 + offsets)
    radii = USUAL_RADIUS * np.exp(log_radii)
    return np.dstack([centres, radii, _sigmoid(stone_logit), _sigmoid(frog_logits)])


def _sigmoid(logits: Array) -> Array:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)  # unlike `exp`, this cannot overflow


@cache
def _weights() -> list[tuple[Array, Array]]:
    """The kernel and the bias of each layer."""
    with np.load(WEIGHTS) as file:
        arrays = [array.astype(np.float32) for array in file.values()]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
