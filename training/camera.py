"""Turns a flat drawing into what a camera or a screenshot would show."""

from io import BytesIO
from math import cos, radians, sin

import numpy as np
from PIL import Image, ImageFilter

from .canvas import CANVAS_PIXELS, SUPERSAMPLING, Canvas
from .frogs import NO_FROG
from .sampler import Array, Sampler

SCENE_PIXELS = 128  # a side


def view(canvas: Canvas) -> tuple[Image.Image, Array]:
    """Return the middle of the canvas from a random viewpoint, and where its stones appear.

    Each stone has a row: x, y, horizontal radius, vertical radius, and its frog's quarter turns.
    Stones outside the picture are listed too.
    """
    homography = _random_homography(canvas)
    inverse = np.linalg.inv(homography)
    coefficients = (inverse / inverse[2, 2]).ravel()[:8].tolist()
    side = SUPERSAMPLING * SCENE_PIXELS
    warped = canvas.image.transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        coefficients,
        Image.Resampling.BILINEAR,
        fillcolor=canvas.water,
    )
    image = spoil(warped.reduce(SUPERSAMPLING), canvas.random, is_photo=canvas.is_photo)

    def project(points: Array) -> Array:
        homogeneous = points @ homography[:, :2].T + homography[:, 2]
        return np.asarray(homogeneous[:, :2] / homogeneous[:, 2:] / SUPERSAMPLING)

    stones = np.array(canvas.stones).reshape(-1, 2)
    centres = project(stones)
    to_right_edge = project(stones + np.array([canvas.radius, 0])) - centres
    to_bottom_edge = project(stones + np.array([0, canvas.radius])) - centres
    radii = np.hypot(to_right_edge, to_bottom_edge)
    turns = [canvas.frog_turns.get(stone, NO_FROG) for stone in canvas.stones]
    return image, np.column_stack([centres, radii, turns]).astype(np.float32)


def spoil(image: Image.Image, random: Sampler, *, is_photo: bool) -> Image.Image:
    """Return the image with a photo's lighting if it is one, and perhaps blur and JPEG damage."""
    if is_photo:
        image = _badly_lit(image, random)
    if random.chance(0.45):
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1)))
    if random.chance(0.4):
        file = BytesIO()
        image.save(file, "JPEG", quality=random.randint(40, 95))
        image = Image.open(file)
    return image


def _random_homography(canvas: Canvas) -> Array:
    """The 3 x 3 matrix from the canvas to the supersampled scene. Only photos have perspective."""
    random = canvas.random
    angle = radians(random.gauss(0, 14))
    is_rotated = canvas.is_photo or random.chance(0.1)
    if not is_rotated:
        angle = 0
    is_squashed = random.chance(0.6 if canvas.is_photo else 0.25)
    squash = random.uniform(0.6, 1) if is_squashed else 1  # height over width
    tilt = [random.gauss(0, 0.0003) for _ in range(2)]
    if not canvas.is_photo:
        tilt = [0, 0]

    canvas_middle = CANVAS_PIXELS / 2
    scene_middle = SUPERSAMPLING * SCENE_PIXELS / 2
    centre = np.array([[1, 0, -canvas_middle], [0, 1, -canvas_middle], [0, 0, 1]])
    rotate = np.array([[cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0], [*tilt, 1]])
    stretch = np.diag([squash**-0.5, squash**0.5, 1])
    to_scene = np.array([[1, 0, scene_middle], [0, 1, scene_middle], [0, 0, 1]])
    return np.asarray(to_scene @ stretch @ rotate @ centre)


def _badly_lit(image: Image.Image, random: Sampler) -> Image.Image:
    """Return the image with uneven light, shadows, glare, a colour cast and sensor noise."""
    side = SCENE_PIXELS
    exposure = random.uniform(0.35, 1.15)
    light = exposure * (1 + 0.12 * random.smooth_noise(side, 2, 2))
    shadows = (random.smooth_noise(side, 3, 3) * 6).clip(0, 1)
    light *= 1 - random.choice([0, 0, 0.4]) * shadows
    streaks = random.smooth_noise(side, 3, random.choice([4, 12]))
    glare = (streaks - 1.2).clip(0, 1) * random.choice([0, 60, 160])
    colour_cast = random.numpy.uniform(0.85, 1.1, 3)
    noise = random.numpy.normal(0, random.uniform(0, 3), (side, side, 1))
    pixels = np.asarray(image) * light[..., None] * colour_cast
    pixels += glare[..., None] + noise
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
