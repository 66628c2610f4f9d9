"""The seeded random choices that a scene is made from."""

from colorsys import hsv_to_rgb
from math import exp, log
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
Colour = tuple[int, int, int]
Bounds = tuple[float, float]

WHITE = 255, 255, 255
MIN_CONTRAST = 60  # of 255; colours that differ by more are easy to tell apart


def contrast(one: Colour, other: Colour) -> int:
    """The largest difference in any channel, from 0 to 255."""
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


class Sampler(Random):
    """A `Random` that also gives colours and noise."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.numpy = np.random.default_rng(seed)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def log_uniform(self, low: float, high: float) -> float:
        """A number between the bounds, as likely to be in one doubling as in any other."""
        return exp(self.uniform(log(low), log(high)))

    def hsv(self, hue: Bounds, saturation: Bounds, value: Bounds) -> Colour:
        """A colour within these bounds, which run from 0 to 1."""
        red, green, blue = hsv_to_rgb(
            self.uniform(*hue), self.uniform(*saturation), self.uniform(*value)
        )
        return round(255 * red), round(255 * green), round(255 * blue)

    def colour(self) -> Colour:
        """Any colour, with greyish and light ones the most likely."""
        max_saturation = self.choice([0.1, 0.5, 1])
        min_value = self.choice([0.05, 0.6])
        return self.hsv((0, 1), (0, max_saturation), (min_value, 1))

    def colour_unlike(self, other: Colour) -> Colour:
        """A colour that stands out against `other`."""
        while True:
            colour = self.colour()
            if contrast(colour, other) > MIN_CONTRAST:
                return colour

    def smooth_noise(self, side: int, columns: int, rows: int) -> Array:
        """A square of `side` pixels, enlarged from `columns` by `rows` standard normal values."""
        coarse = self.numpy.normal(size=(rows, columns)).astype(np.float32)
        return np.asarray(Image.fromarray(coarse).resize((side, side), Image.Resampling.BICUBIC))
