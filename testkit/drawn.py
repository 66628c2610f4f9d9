"""Draws boards in random styles, as books, apps, screens and cameras would show them."""

from collections.abc import Callable
from colorsys import hsv_to_rgb
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import cos, radians, sin
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bench.families import planted
from kaeru.solver import Direction, Puzzle
from kaeru.solver.puzzle import draw_rows

Colour = tuple[int, int, int]
FINE = 3  # drawn this much larger and then reduced, for smooth edges
WORDS = "do go look good room 100 2008 Ok pool stone of the zoo board route moon"


@dataclass(frozen=True)
class Style:
    water: Colour = (240, 230, 200)
    stone: Colour = (30, 30, 30)
    ink: Colour = (0, 0, 0)
    cell: int = 40  # pixels across
    squash: float = 1  # height over width
    size: float = 0.8  # of a stone, in cells; at 1 they touch
    outline: float = 0  # pixels
    grid: str = ""  # lines "through" the stones, or "between" them
    glossy: bool = False


def random_style(random: Random) -> Style:
    def colour(low: float, high: float) -> Colour:
        hue = random.uniform(0.47, 1.18) % 1  # green is the frog's
        red, green, blue = hsv_to_rgb(hue, random.random() ** 2, random.uniform(low, high))
        return round(255 * red), round(255 * green), round(255 * blue)

    light, dark = colour(0.75, 1), colour(0, 0.4)
    water, ink = (light, dark) if random.random() < 0.7 else (dark, light)
    stone = random.choice([ink, ink, water, (255, 255, 255), colour(0.3, 1)])
    faint = max(abs(a - b) for a, b in zip(stone, water, strict=True)) < 60
    return Style(
        water,
        stone,
        ink,
        cell=random.randint(26, 70),
        squash=random.choice([1, 1, 1, 0.8]),
        size=random.choice([1, random.uniform(0.55, 0.95), random.uniform(0.7, 0.95)]),
        outline=random.uniform(1, 2.5) if faint or random.random() < 0.3 else 0,
        grid=random.choice(["", "through", "through", "between"]),
        glossy=not faint and random.random() < 0.3,
    )


def random_puzzle(random: Random, *, frog: bool = False) -> Puzzle:
    side = random.randint(5, 12)
    stones = planted(random, side, random.randint(side + 2, 3 * side))
    rows = draw_rows(side, side, stones)
    return Puzzle(rows, stones[0], random.choice([*Direction])) if frog else Puzzle(rows)


def draw(puzzle: Puzzle, style: Style) -> Image.Image:
    across, down = FINE * style.cell, FINE * style.cell * style.squash
    size = across * (puzzle.width + 2), round(down * (puzzle.height + 3))
    image = Image.new("RGB", size, style.water)
    pen = ImageDraw.Draw(image)
    pen.text((across, down / 4), "No. 100 Goishi Hiroi", style.ink, font_size=across / 2)

    def at(row: float, col: float) -> tuple[float, float]:
        return (col + 1.5) * across, (row + 2.5) * down

    def oval(row: float, col: float, width: float, fill: Colour, outline: float = 0) -> None:
        box = *at(row - width / 2, col - width / 2), *at(row + width / 2, col + width / 2)
        pen.ellipse(box, fill, style.ink if outline else None, round(FINE * outline))

    if style.grid:
        out = 0.5 if style.grid == "between" else 0
        bottom, right = puzzle.height - 1 + out, puzzle.width - 1 + out
        for row in np.arange(-out, bottom + 0.1).tolist():
            pen.line([at(row, -out), at(row, right)], style.ink, FINE)
        for col in np.arange(-out, right + 0.1).tolist():
            pen.line([at(-out, col), at(bottom, col)], style.ink, FINE)
    for row, col in puzzle.stones:
        oval(row, col, style.size, style.stone, style.outline)
        for step in range(1, 9 * style.glossy):
            red, green, blue = (part + (255 - part) * step // 20 for part in style.stone)
            shift = style.size * step / 50
            oval(row - shift, col - shift, style.size * (0.8 - step / 12), (red, green, blue))
    if puzzle.start:
        oval(*puzzle.start, style.size * 0.85, (90, 200, 60))
    if puzzle.start and puzzle.facing:
        (row, col), (south, east) = puzzle.start, puzzle.facing.step
        for side in -0.17, 0.17:
            eye = (0.31 * south + side * east), (0.31 * east + side * south)
            place = row + eye[0] * style.size, col + eye[1] * style.size
            oval(*place, style.size * 0.22, (255, 255, 255))
    return image.reduce(FINE)


def prose(random: Random, size: tuple[int, int]) -> Image.Image:
    """A screen of text, with a row of round icons."""
    paper, ink = random.choice([("white", "black"), ("#202226", "#ddd")])
    image, height = Image.new("RGB", size, paper), random.randint(13, 40)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(height)
    for top in range(40, size[1] - 120, height * 3 // 2):
        pen.text((30, top), " ".join(random.choices(WORDS.split(), k=40)), ink, font)
    radius = random.randint(12, 26)
    for n in range(random.randint(3, 9)):
        fill = random.randrange(256), random.randrange(256), random.randrange(256)
        pen.circle((50 + n * radius * 2.6, size[1] - 40), radius, fill)
    return image


def on_a_desktop(image: Image.Image, random: Random) -> Image.Image:
    screen = prose(random, random.choice([(1366, 1100), (1920, 1200), (2560, 1440)]))
    screen.paste(image, (random.randint(0, screen.width - image.width), 20))
    return screen


def made_small(image: Image.Image, random: Random) -> Image.Image:
    image.thumbnail((side := random.randint(300, 400), side))
    return Image.open(BytesIO(saved(image, "JPEG", quality=random.randint(45, 70))))


def photographed(image: Image.Image, random: Random) -> Image.Image:
    """Turned, tilted, unevenly lit, blurred and noisy."""
    side, turn = 1400, radians(random.uniform(-8, 8))
    scale = max(image.size) / side * random.uniform(1.25, 1.6)
    tilt = [random.uniform(-0.15, 0.15) / side for _ in "xy"]
    about = np.array([[cos(turn), -sin(turn), 0], [sin(turn), cos(turn), 0], [*tilt, 1]])
    onto = np.array([[scale, 0, image.width / 2], [0, scale, image.height / 2], [0, 0, 1]])
    matrix = onto @ about @ np.array([[1, 0, -side / 2], [0, 1, -side / 2], [0, 0, 1]])
    terms, table = (matrix / matrix[2, 2]).ravel()[:8].tolist(), (random.randrange(40, 180),) * 3
    photo = image.transform(
        (side, side), Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC, fillcolor=table
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.6, 2)))
    y, x = np.ogrid[:side, :side]
    light = 1 - 0.4 * np.hypot(x / side - random.random(), y / side - random.random())
    noise = np.random.default_rng(random.getrandbits(32)).normal(0, 5, (side, side, 1))
    lit = np.asarray(photo) * light[..., None] + noise
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


TREATMENTS: dict[str, Callable[[Image.Image, Random], Image.Image]] = {
    "plain": lambda image, random: image,
    "small": made_small,
    "desktop": on_a_desktop,
    "photo": photographed,
}


def saved(image: Image.Image, format: str = "PNG", **options: object) -> bytes:
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def random_picture(seed: int, treatment: str) -> tuple[Puzzle, bytes]:
    random = Random(f"{treatment}-{seed}")
    puzzle = random_puzzle(random, frog=seed % 3 == 0)
    image = TREATMENTS[treatment](draw(puzzle, random_style(random)), random)
    return puzzle, saved(image, "JPEG" if treatment == "photo" else "PNG", compress_level=1)


def squeezed(puzzle: Puzzle) -> Puzzle:
    """Without its empty rows and columns, which change no route."""
    rows, cols = (sorted(set(lines)) for lines in zip(*puzzle.stones, strict=True))
    moved = {(row, col): (r, c) for (r, row), (c, col) in product(enumerate(rows), enumerate(cols))}
    board = draw_rows(len(rows), len(cols), [moved[stone] for stone in puzzle.stones])
    return Puzzle(board, puzzle.start and moved[puzzle.start], puzzle.facing)
