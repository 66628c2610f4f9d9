"""Draws boards in random styles, as books, apps, screens and cameras would show them."""

from collections.abc import Callable
from colorsys import hsv_to_rgb
from dataclasses import dataclass
from io import BytesIO
from math import cos, radians, sin
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bench.families import planted
from kaeru.solver import Direction, Puzzle
from kaeru.solver.puzzle import draw_rows

Colour = tuple[int, int, int]
SUPERSAMPLING = 3  # drawn this much larger and then reduced, for smooth edges
MIN_CONTRAST = 60  # of 255; a stone that differs less from the water needs an outline
# Full of round letters, which could be taken for stones.
WORDS = "do go look good room 100 2008 Ok pool stone of the zoo board route moon"


@dataclass(frozen=True)
class Style:
    """How a board is drawn."""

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
    """Random colours, sizes and grid, in which the stones can always be seen."""

    def colour(min_value: float, max_value: float) -> Colour:
        hue = random.uniform(0.47, 1.18) % 1  # green is the frog's
        saturation = random.random() ** 2
        red, green, blue = hsv_to_rgb(hue, saturation, random.uniform(min_value, max_value))
        return round(255 * red), round(255 * green), round(255 * blue)

    light, dark = colour(0.75, 1), colour(0, 0.4)
    water, ink = (light, dark) if random.random() < 0.7 else (dark, light)
    stone = random.choice([ink, ink, water, (255, 255, 255), colour(0.3, 1)])
    contrast = max(abs(a - b) for a, b in zip(stone, water, strict=True))
    faint = contrast < MIN_CONTRAST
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
    """A square board of 5 to 12 cells a side. With `frog`, it has a start and a random facing."""
    side = random.randint(5, 12)
    stones = planted(random, side, random.randint(side + 2, 3 * side))
    rows = draw_rows(side, side, stones)
    return Puzzle(rows, stones[0], random.choice([*Direction])) if frog else Puzzle(rows)


def draw(puzzle: Puzzle, style: Style) -> Image.Image:
    """Draw the puzzle under a title, with a margin of one cell."""
    cell_width, cell_height = SUPERSAMPLING * style.cell, SUPERSAMPLING * style.cell * style.squash
    size = cell_width * (puzzle.width + 2), round(cell_height * (puzzle.height + 3))
    image = Image.new("RGB", size, style.water)
    pen = ImageDraw.Draw(image)
    pen.text(
        (cell_width, cell_height / 4), "No. 100 Goishi Hiroi", style.ink, font_size=cell_width / 2
    )

    def at(row: float, col: float) -> tuple[float, float]:
        """The pixel at the centre of a cell."""
        return (col + 1.5) * cell_width, (row + 2.5) * cell_height

    def oval(row: float, col: float, diameter: float, fill: Colour, outline: float = 0) -> None:
        radius = diameter / 2  # in cells
        box = *at(row - radius, col - radius), *at(row + radius, col + radius)
        pen.ellipse(box, fill, style.ink if outline else None, round(SUPERSAMPLING * outline))

    if style.grid:
        overhang = 0.5 if style.grid == "between" else 0
        bottom, right = puzzle.height - 1 + overhang, puzzle.width - 1 + overhang
        for row in np.arange(-overhang, bottom + 0.1).tolist():
            pen.line([at(row, -overhang), at(row, right)], style.ink, SUPERSAMPLING)
        for col in np.arange(-overhang, right + 0.1).tolist():
            pen.line([at(-overhang, col), at(bottom, col)], style.ink, SUPERSAMPLING)
    for row, col in puzzle.stones:
        oval(row, col, style.size, style.stone, style.outline)
        if not style.glossy:
            continue
        for step in range(1, 9):  # a highlight: ever smaller and paler, towards the top left
            red, green, blue = (part + (255 - part) * step // 20 for part in style.stone)
            shift = style.size * step / 50
            oval(row - shift, col - shift, style.size * (0.8 - step / 12), (red, green, blue))
    if puzzle.start:
        oval(*puzzle.start, style.size * 0.85, (90, 200, 60))
    if puzzle.start and puzzle.facing:
        (row, col), (south, east) = puzzle.start, puzzle.facing.step
        for side in -0.17, 0.17:
            eye_row = row + (0.31 * south + side * east) * style.size
            eye_col = col + (0.31 * east + side * south) * style.size
            oval(eye_row, eye_col, style.size * 0.22, (255, 255, 255))
    return image.reduce(SUPERSAMPLING)


def prose(random: Random, size: tuple[int, int]) -> Image.Image:
    """A screen of text, with a row of round icons."""
    paper, ink = random.choice([("white", "black"), ("#202226", "#ddd")])
    font_pixels = random.randint(13, 40)
    font = ImageFont.load_default(font_pixels)
    image = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(image)
    for top in range(40, size[1] - 120, font_pixels * 3 // 2):
        words = random.choices(WORDS.split(), k=40)
        pen.text((30, top), " ".join(words), ink, font)
    radius = random.randint(12, 26)
    for n in range(random.randint(3, 9)):
        fill = random.randrange(256), random.randrange(256), random.randrange(256)
        pen.circle((50 + n * radius * 2.6, size[1] - 40), radius, fill)
    return image


def on_a_desktop(image: Image.Image, random: Random) -> Image.Image:
    """Paste the image on a large screen full of text."""
    screen = prose(random, random.choice([(1366, 1100), (1920, 1200), (2560, 1440)]))
    screen.paste(image, (random.randint(0, screen.width - image.width), 20))
    return screen


def made_small(image: Image.Image, random: Random) -> Image.Image:
    """Shrink the image, in place, to a thumbnail. Return that as a poor JPEG."""
    side = random.randint(300, 400)
    image.thumbnail((side, side))
    jpeg = saved(image, "JPEG", quality=random.randint(45, 70))
    return Image.open(BytesIO(jpeg))


def photographed(image: Image.Image, random: Random) -> Image.Image:
    """Simulate a photo of the image on a table: turned, tilted, unevenly lit, blurred and noisy."""
    side = 1400  # pixels
    angle = radians(random.uniform(-8, 8))
    scale = max(image.size) / side * random.uniform(1.25, 1.6)
    tilt = [random.uniform(-0.15, 0.15) / side for _ in range(2)]

    # Pillow wants the homography that takes a pixel of the photo to one of the image.
    centre = np.array([[1, 0, -side / 2], [0, 1, -side / 2], [0, 0, 1]])
    rotate = np.array([[cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0], [*tilt, 1]])
    to_image = np.array([[scale, 0, image.width / 2], [0, scale, image.height / 2], [0, 0, 1]])
    homography = to_image @ rotate @ centre
    coefficients = (homography / homography[2, 2]).ravel()[:8].tolist()
    table_grey = random.randrange(40, 180)
    photo = image.transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        coefficients,
        Image.Resampling.BICUBIC,
        fillcolor=(table_grey, table_grey, table_grey),
    )
    photo = photo.filter(ImageFilter.GaussianBlur(random.uniform(0.6, 2)))

    y, x = np.ogrid[:side, :side]
    lamp_x, lamp_y = random.random(), random.random()  # as shares of the side
    light = 1 - 0.4 * np.hypot(x / side - lamp_x, y / side - lamp_y)
    generator = np.random.default_rng(random.getrandbits(32))
    noise = generator.normal(0, 5, (side, side, 1))
    pixels = np.asarray(photo) * light[..., None] + noise
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


TREATMENTS: dict[str, Callable[[Image.Image, Random], Image.Image]] = {
    "plain": lambda image, random: image,
    "small": made_small,
    "desktop": on_a_desktop,
    "photo": photographed,
}


def saved(image: Image.Image, format: str = "PNG", **options: object) -> bytes:
    """The image as a file's bytes. `options` go to Pillow's `save`."""
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def random_picture(seed: int, treatment: str) -> tuple[Puzzle, bytes]:
    """A puzzle and its picture, after one of `TREATMENTS`. Every third seed has a frog."""
    random = Random(f"{treatment}-{seed}")
    puzzle = random_puzzle(random, frog=seed % 3 == 0)
    drawing = draw(puzzle, random_style(random))
    image = TREATMENTS[treatment](drawing, random)
    file_format = "JPEG" if treatment == "photo" else "PNG"
    return puzzle, saved(image, file_format, compress_level=1)


def squeezed(puzzle: Puzzle) -> Puzzle:
    """The puzzle without its empty rows and columns, which change no route."""
    rows = sorted({row for row, _ in puzzle.stones})
    cols = sorted({col for _, col in puzzle.stones})
    moved = {(row, col): (rows.index(row), cols.index(col)) for row, col in puzzle.stones}
    board = draw_rows(len(rows), len(cols), list(moved.values()))
    start = moved[puzzle.start] if puzzle.start else None
    return Puzzle(board, start, puzzle.facing)
