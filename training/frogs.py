"""Draws frogs on stones: our own, a round one as simple apps have, and one seen from the side.

A frog that is seen from above is labelled with its quarter turns clockwise from up, 0 to 3.
"""

from functools import cache
from io import BytesIO

from PIL import Image
from resvg_py import svg_to_bytes

from kaeru.solver import Direction
from kaeru.solver.render import drawing

from .canvas import Canvas
from .sampler import Colour, Sampler

NO_FROG, ANY_FACING = -1, 4  # labels in place of quarter turns
OWN_SKIN = "#6cc24a"
DARK_WATER = 300  # water whose channels add up to less takes light pointers


def draw_frogs(canvas: Canvas) -> None:
    """Put frogs on up to ten stones: a real board has one, but more give more to learn from."""
    random = canvas.random
    count = min(len(canvas.stones), random.choice([0, 1, 3, 6, 10]))
    for x, y in random.sample(canvas.stones, count):
        draw = random.choice([_draw_own_frog, _draw_round_frog, _draw_sitting_frog])
        draw(canvas, x, y)


@cache
def _own_sprite(pointers: str, skin: str, ink: str) -> Image.Image:
    """The page's frog, facing up, with "none", "one" or "all" of its four pointers."""
    facing = None if pointers == "all" else Direction.UP
    pointer_fill = "none" if pointers == "none" else ink
    frog = drawing.frog((0, 0), facing)
    frog = frog.replace(OWN_SKIN, skin)
    frog = frog.replace('"pointers" fill="#1d4a17"', f'"" fill="{pointer_fill}"')
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{frog}</svg>'
    png = svg_to_bytes(svg, width=96, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


def _draw_own_frog(canvas: Canvas, x: float, y: float) -> None:
    """In colour as on a screen, or in grey as on paper."""
    random = canvas.random
    side = round(canvas.radius * random.uniform(2.7, 3.2))
    turns = random.randrange(4)
    pointers = random.choice(["none", "one", "all"])
    is_grey = random.chance(0.3)
    skin = random.choice(["#fff", "#ccc", OWN_SKIN]) if is_grey else OWN_SKIN
    ink = "#eee" if sum(canvas.water) < DARK_WATER else "#222"
    sprite = _own_sprite(pointers, skin, ink)
    if is_grey:
        sprite = sprite.convert("LA").convert("RGBA")
    sprite = sprite.resize((side, side))
    if pointers == "all":
        canvas.frog_turns[x, y] = ANY_FACING
    else:
        canvas.frog_turns[x, y] = turns
        sprite = sprite.rotate(-90 * turns)
    canvas.image.paste(sprite, (round(x - side / 2), round(y - side / 2)), sprite)


def _draw_round_frog(canvas: Canvas, x: float, y: float) -> None:
    """A green disc with two white eyes at its front."""
    random, radius = canvas.random, canvas.radius
    turns = random.randrange(4)
    canvas.frog_turns[x, y] = turns
    down, right = list(Direction)[turns].step
    canvas.pen.circle((x, y), radius * random.uniform(0.75, 1), _green(random))
    ahead = radius * random.uniform(0.5, 0.7)
    eye_radius = radius * random.uniform(0.18, 0.28)
    for aside in -0.34 * radius, 0.34 * radius:
        eye = x + ahead * right + aside * down, y + ahead * down + aside * right
        canvas.pen.circle(eye, eye_radius, "white")


def _draw_sitting_frog(canvas: Canvas, x: float, y: float) -> None:
    """A heap of green ovals. It gets no label: the network need only find the stone under it."""
    random, radius = canvas.random, canvas.radius
    green = _green(random)
    dark = random.hsv((0.25, 0.4), (0.5, 1), (0.1, 0.5))
    y -= radius * random.uniform(0, 0.55)
    outline = random.choice([dark, dark, None])
    # How far each part strays from the middle, and its size, both in radii of the stone.
    limb, body, head, eye = (0.75, 0.3), (0.1, 0.65), (0.5, 0.4), (0.5, 0.12)
    for part in [limb] * 6 + [body, head, eye, eye]:
        spread, size = part
        part_x = x + radius * random.uniform(-spread, spread)
        part_y = y + radius * random.uniform(-spread, spread)
        half_width = radius * size * random.uniform(0.6, 1.3)
        half_height = radius * size * random.uniform(0.6, 1.3)
        fill = random.choice([dark, dark, (230, 240, 160)]) if part == eye else green
        box = part_x - half_width, part_y - half_height, part_x + half_width, part_y + half_height
        canvas.pen.ellipse(box, fill, outline)


def _green(random: Sampler) -> Colour:
    return random.hsv((0.25, 0.38), (0.6, 1), (0.6, 1))
