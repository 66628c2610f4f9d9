"""The flat drawing of a scene, and the choices that all its parts share."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .sampler import WHITE, Colour, Sampler

Point = tuple[float, float]  # x and y

CANVAS_PIXELS = 400  # a side
SUPERSAMPLING = 2  # pixels of the canvas to one of the finished scene
LIGHT_GROUND = 330  # a ground whose channels add up to more takes dark ink
FONTS = sorted(Path("/usr/share/fonts").rglob("*.ttf"))


@cache
def font(index: int, size: int) -> Any:
    """One of `FONTS`, or Pillow's own font for a negative index."""
    return ImageFont.truetype(FONTS[index], size) if index >= 0 else ImageFont.load_default(size)


class Canvas:
    """A scene as it is being drawn. It begins as bare water."""

    def __init__(self, seed: int) -> None:
        random = Sampler(seed)
        self.random = random
        self.is_photo = random.chance(0.45)

        # Most stones are of a size that the network must find. A few are far too small or large.
        radius_bounds = random.choice([(4.5, 10.5)] * 6 + [(3.2, 14)] * 6 + [(1.5, 3), (15, 36)])
        self.radius = SUPERSAMPLING * random.log_uniform(*radius_bounds)  # of a stone
        share_of_cell = random.choice(
            [1, random.uniform(0.45, 1), random.uniform(0.66, 1), random.uniform(0.8, 1)]
        )
        self.pitch = 2 * self.radius / share_of_cell  # from one cell to the next

        wood = random.hsv((0.07, 0.14), (0.25, 0.8), (0.55, 1))
        felt = random.hsv((0.3, 0.45), (0.5, 1), (0.2, 0.8))
        self.water = random.choice([random.colour(), random.colour(), WHITE, wood, felt])
        has_coloured_ink = random.chance(0.4)
        self.ink = (
            random.colour_unlike(self.water) if has_coloured_ink else self.plain_ink(self.water)
        )

        self.image = self.background(self.water)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.stones: list[Point] = []
        self.frog_turns: dict[Point, int] = {}  # of each frog that is seen from above; see `frogs`

    def plain_ink(self, ground: Colour) -> Colour:
        """Nearly black on a light ground and in most photos, and otherwise nearly white."""
        if sum(ground) > LIGHT_GROUND or (self.is_photo and self.random.chance(0.8)):
            return self.random.hsv((0, 1), (0, 0.3), (0, 0.3))
        return self.random.hsv((0, 1), (0, 0.2), (0.7, 1))

    def random_point(self) -> Point:
        return self.random.uniform(0, CANVAS_PIXELS), self.random.uniform(0, CANVAS_PIXELS)

    def background(self, colour: Colour) -> Image.Image:
        """A new image the size of the canvas: flat, shaded, or with a grain like wood or sand."""
        random = self.random
        side = CANVAS_PIXELS // SUPERSAMPLING
        shade = random.smooth_noise(side, 2, 2) * random.choice([0, 0, 5, 14])
        grain_layers = random.choice([0, 1, 2] if self.is_photo else [0, 0, 0, 2])
        for _ in range(grain_layers):
            columns = random.choice([3, 12, 40, 120])
            rows = random.choice([3, 12, 40, 120])
            shade = shade + random.smooth_noise(side, columns, rows) * random.uniform(1, 10)
        pixels = np.array(colour, np.float32) * (1 + shade[..., None] / 160)
        image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        return image.resize((CANVAS_PIXELS, CANVAS_PIXELS), Image.Resampling.BILINEAR)
