"""Draws the stones of a scene: flat or outlined discs, balls, coins or pebbles."""

from random import Random

import numpy as np
from PIL import Image, ImageFilter

from .canvas import Canvas
from .sampler import WHITE, Array, Colour, contrast

SOLID_KINDS = ["ball", "ball", "coin", "coin", "pebble"]  # a repeat makes a kind more likely
FLAT_KINDS = ["flat"] * 5 + ["outlined"] * 4
MIN_OUTLINE_CONTRAST = 45  # of 255; fainter ink would not show against the water


def draw_stones(canvas: Canvas) -> None:
    """Draw a stone and its shadow at each of `canvas.stones`. All are of one kind."""
    random = canvas.random
    palettes = _palettes(canvas)
    solid_weight = 3 if canvas.is_photo else 1
    kind = random.choice(SOLID_KINDS * solid_weight + FLAT_KINDS)
    style_seed = random.getrandbits(32)
    colours = random.choice(palettes)
    shapes_per_colour = 2 if kind == "pebble" else 1
    sprites = [
        _sprite(canvas, kind, colour, Random(style_seed)) for colour in colours * shapes_per_colour
    ]

    blur = ImageFilter.GaussianBlur(canvas.radius * random.uniform(0.04, 0.2))
    darkness = random.uniform(0.1, 0.7)
    has_shadow = random.chance(0.8 if kind in SOLID_KINDS else 0.1)
    opacity = darkness if has_shadow else 0
    silhouette = sprites[0].getchannel("A")
    shadow = silhouette.filter(blur).point(lambda alpha: alpha * opacity)
    shadow_x = canvas.radius * random.uniform(-0.3, 0.3)
    shadow_y = canvas.radius * random.uniform(-0.3, 0.3)

    half = sprites[0].width / 2
    for x, y in canvas.stones:
        corner = round(x + shadow_x - half), round(y + shadow_y - half)
        canvas.image.paste("black", corner, shadow)
    for x, y in canvas.stones:
        sprite = random.choice(sprites)
        canvas.image.paste(sprite, (round(x - half), round(y - half)), sprite)


def _palettes(canvas: Canvas) -> list[list[Colour]]:
    """Sets of colours for the stones to choose from. Photos are mostly of Go stones."""
    random = canvas.random
    dark = random.hsv((0, 1), (0, 0.4), (0, 0.3))
    pale = random.hsv((0, 1), (0, 0.2), (0.75, 1))
    one_colour = [random.colour()]
    four_colours = [random.colour() for _ in range(4)]
    weighted = [
        ([dark, pale], 8 if canvas.is_photo else 2),
        ([canvas.water], 2),
        ([WHITE, dark], 1),
        (one_colour, 3),
        (four_colours, 2),
        ([canvas.water, dark], 1),
    ]
    return [palette for palette, weight in weighted for _ in range(weight)]


def _sprite(canvas: Canvas, kind: str, colour: Colour, style: Random) -> Image.Image:
    """One stone on a transparent square. Equal seeds of `style` give equal light and trimmings."""
    random, radius = canvas.random, canvas.radius
    half = round(1.5 * radius)
    side = 2 * half
    # Each pixel's place, in radii from the centre. The stone's edge is at a distance of 1.
    y, x = (np.mgrid[-half:half, -half:half].astype(np.float32) + 0.5) / radius
    distance = np.hypot(x, y)
    pixels: Array = np.full((side, side, 3), colour, np.float32)

    if kind == "pebble":  # an uneven edge, and a mottled face
        angle = np.arctan2(y, x)
        for lobes, max_depth in (2, 0.2), (3, 0.07), (4, 0.06):
            depth = random.uniform(0, max_depth)
            phase = random.uniform(0, 7)
            distance = distance * (1 + depth * np.cos(lobes * angle + phase))
        grains = random.choice([5, 14, 30])
        mottling = random.smooth_noise(side, grains, grains)
        pixels *= 1 + mottling[..., None] * style.uniform(0, 0.16)

    if kind in ("ball", "pebble"):  # shaded, with a highlight
        light_x, light_y = style.uniform(-0.6, 0.6), style.uniform(-0.6, 0.3)
        shade = 1 + style.uniform(0.1, 0.5) * (x * light_x + y * light_y - distance**3 / 1.5)
        highlight_radius = style.uniform(0.12, 0.7)
        highlight = np.exp(-((x - light_x) ** 2 + (y - light_y) ** 2) / highlight_radius**2)
        pixels = pixels * shade[..., None] + highlight[..., None] * style.uniform(0, 190)

    if kind == "coin":  # its rim shows below its face, which has a ring and perhaps a relief
        is_rim = np.hypot(x, y + style.uniform(0.05, 0.3)) > 1
        pixels[is_rim] = style.choice([pixels[is_rim] * style.uniform(0.4, 0.8), 235, 25])
        is_ring = np.abs(distance - style.uniform(0.4, 0.9)) < 0.06
        pixels[is_ring] += style.uniform(-35, 35)
        pixels += random.smooth_noise(side, 4, 4)[..., None] * style.choice([0, 0, 12])

    if kind == "outlined" or contrast(colour, canvas.water) < _min_contrast(canvas, kind):
        ink_shows = contrast(canvas.ink, canvas.water) > MIN_OUTLINE_CONTRAST
        ink = canvas.ink if ink_shows else random.colour_unlike(canvas.water)
        outline_width = max(style.uniform(0.04, 0.22), 0.8 / radius)
        pixels_into_outline = (distance - 1 + outline_width) * radius
        if style.random() < 0.06:
            is_hatching = ((x + y) * 3) % 1 < 0.3
            pixels[is_hatching] = ink
        coverage = (pixels_into_outline + 0.5).clip(0, 1)
        pixels += (np.array(ink, np.float32) - pixels) * coverage[..., None]

    alpha = 255 * ((1 - distance) * radius + 0.5).clip(0, 1)
    return Image.fromarray(np.dstack([pixels.clip(0, 255), alpha]).astype(np.uint8))


def _min_contrast(canvas: Canvas, kind: str) -> int:
    """How far a stone must differ from the water to need no outline. Shading helps a solid one."""
    if kind not in SOLID_KINDS:
        return 40
    return 14 if canvas.is_photo else 30
