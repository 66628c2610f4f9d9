"""Small random scenes, with the place and size of each stone, for training the stone finder.

A scene is drawn flat and large: a ground, a grid, stones, and what gets in their way. Then it is
seen through a camera or on a screen. Nothing in it comes from anyone else's picture.
"""

from itertools import product

import numpy as np

from .camera import view
from .canvas import CANVAS_PIXELS, Canvas
from .clutter import draw_annotations, draw_reeds, draw_surroundings
from .frogs import draw_frogs
from .sampler import Array, Sampler
from .stones import draw_stones

OFF_CANVAS = -999, -999, -998, -998  # a board here is never seen
# Lines go "through" the stones or "between" them. A repeat makes a kind more likely.
GRID_KINDS = ["none"] * 2 + ["dots"] + ["through"] * 3 + ["between"] * 2 + ["tiles"]


def scene(seed: int) -> tuple[Array, Array]:
    """Return a scene's RGB pixels, and its stones as `camera.view` lists them."""
    canvas = Canvas(seed)
    _draw(canvas)
    image, stones = view(canvas)
    return np.asarray(image), stones


def _draw(canvas: Canvas) -> None:
    """Draw all or part of a board, or now and then a page with no board."""
    random, pitch = canvas.random, canvas.pitch
    offsets = pitch * np.arange(int(CANVAS_PIXELS / pitch) + 3)
    origin = random.uniform(-pitch, 0)
    xs = (origin + random.uniform(-9, 0) + offsets).tolist()  # the centre of each column
    ys = (origin + random.uniform(-9, 0) + offsets).tolist()
    if random.chance(0.45):  # the board ends in view
        xs = _middle_part(xs, random)
        ys = _middle_part(ys, random)
        draw_surroundings(canvas, (xs[0], ys[0], xs[-1], ys[-1]))
    if random.chance(0.12):
        draw_surroundings(canvas, OFF_CANVAS)
        return

    _draw_grid(canvas, xs, ys)
    _place_stones(canvas, xs, ys)
    draw_stones(canvas)
    if canvas.stones and random.chance(0.4):
        draw_annotations(canvas)
    draw_frogs(canvas)
    for _ in range(random.choice([0] * 7 + [1, 1, 2])):
        draw_reeds(canvas)


def _middle_part(lines: list[float], random: Sampler) -> list[float]:
    """A random slice that includes the two middle lines."""
    middle = len(lines) // 2
    first = random.randint(0, middle - 1)
    last = random.randint(middle, len(lines))
    return lines[first : last + 1]


def _place_stones(canvas: Canvas, xs: list[float], ys: list[float]) -> None:
    """Fill `canvas.stones`. In a photo they are a little off centre, as if laid by hand."""
    random = canvas.random
    density = random.choice([0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1])
    hand_jitter = canvas.pitch * random.choice([0.01, 0.04, 0.07])
    jitter = hand_jitter if canvas.is_photo else 0
    for y, x in product(ys, xs):
        if random.chance(density):
            canvas.stones.append((x + random.gauss(0, jitter), y + random.gauss(0, jitter)))


def _draw_grid(canvas: Canvas, xs: list[float], ys: list[float]) -> None:
    """Draw one of `GRID_KINDS` for cells that are centred on these columns and rows."""
    random, pen = canvas.random, canvas.pen
    kind = random.choice(GRID_KINDS)
    ink = (*canvas.ink, random.choice([255, 255, 150, 60]))
    line_width = max(1, round(canvas.pitch * random.uniform(0.015, 0.08)))
    half_cell = canvas.pitch / 2
    if kind == "between":
        xs = [xs[0] - half_cell] + [x + half_cell for x in xs]
        ys = [ys[0] - half_cell] + [y + half_cell for y in ys]
    if kind in ("through", "between"):
        for x in xs:
            pen.line([x, ys[0], x, ys[-1]], ink, line_width)
        for y in ys:
            pen.line([xs[0], y, xs[-1], y], ink, line_width)

    dot_radius = min(half_cell * random.uniform(0.08, 0.32), 0.4 * canvas.radius, 6)
    half_tile = half_cell * random.uniform(0.8, 1)
    dot_chances = {"dots": 1, "through": random.choice([0, 0.1]), "between": 0.03}
    corner_radius = half_tile * random.uniform(0, 0.4)
    tint = (*random.colour(), random.choice([0, 40, 110]))
    for x, y in product(xs, ys):
        if random.chance(dot_chances.get(kind, 0)):
            pen.circle((x, y), dot_radius, ink)
        if kind == "tiles":
            tile = x - half_tile, y - half_tile, x + half_tile, y + half_tile
            pen.rounded_rectangle(tile, corner_radius, tint, ink, line_width)

    star_points = random.choice([0, 0, 1, 3])  # the bold dots of a Go board
    if kind == "through":
        for _ in range(star_points):
            crossing = random.choice(xs), random.choice(ys)
            pen.circle(crossing, min(canvas.radius * random.uniform(0.3, 0.5), 7), ink)
