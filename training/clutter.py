"""Draws what the network must not take for a stone: print, buttons, annotations and reeds."""

from math import cos, pi, sin

import numpy as np
from PIL import ImageDraw

from .canvas import CANVAS_PIXELS, FONTS, Canvas, font
from .sampler import Colour

Box = tuple[float, float, float, float]  # left, top, right, bottom

SYMBOL_FONT = [path.stem for path in FONTS].index("DejaVuSans")
SYMBOL_BLOCKS = [0x2190, 0x21B0, 0x2600, 0x2700]  # where Unicode has arrows and dingbats
# Round letters look the most like stones, so they are the most likely.
LETTERS = "ooooOO000eeaacdgpbQCDG689" + "abcdefghijklmnopqrstuvwxyzABEFHKLMNRSTUY1234567./"
DARK_STONE = 130  # of 255; a darker stone gets a white number


def draw_surroundings(canvas: Canvas, board: Box) -> None:
    """Cover all but the board and a margin with a page of shapes, text and buttons."""
    random = canvas.random
    paper = random.choice([canvas.water, random.colour()])
    page = canvas.background(paper)
    pen = ImageDraw.Draw(page)
    ink = canvas.plain_ink(paper)
    for _ in range(random.choice([0, 5, 25])):
        _draw_shape(canvas, pen, ink)
    _draw_text(canvas, pen, paper, ink)
    for _ in range(random.choice([0, 0, 2, 6])):
        _draw_buttons(canvas, pen, paper)

    left, top, right, bottom = board
    margin = canvas.pitch * random.uniform(0.55, 1.2)
    kept = round(left - margin), round(top - margin), round(right + margin), round(bottom + margin)
    page.paste(canvas.image.crop(kept), kept[:2])
    canvas.image.paste(page)
    if random.chance(0.4):
        canvas.pen.rectangle(kept, None, canvas.ink, random.choice([1, 2, 4]))


def _draw_shape(canvas: Canvas, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    """A box, a long oval, a triangle or square, or a line."""
    random = canvas.random
    x, y = canvas.random_point()
    size = random.uniform(14, 50)
    colour = random.colour()
    length = size * random.uniform(2.2, 6)
    line_width = random.randint(1, 5)
    box = random.choice([(x, y, x + size, y + length), (x, y, x + length, y + size)])
    fill = random.choice([colour, None])
    kind = random.choice(["box", "box", "oval", "polygon", "line"])
    if kind == "box":
        box = random.choice([box, (x, y, x + size, y + size)])
        pen.rounded_rectangle(box, size * random.uniform(0, 0.27), fill, ink, line_width)
    elif kind == "oval":
        pen.ellipse(box, fill, colour, line_width)
    elif kind == "polygon":
        sides = random.choice([3, 4])
        pen.regular_polygon((x, y, size / 2), sides, rotation=int(length), fill=colour)
    else:
        pen.line([(x, y), canvas.random_point()], colour, 2 * line_width)


def _draw_text(canvas: Canvas, pen: ImageDraw.ImageDraw, paper: Colour, ink: Colour) -> None:
    """Fill about half of all pages with lines of random words."""
    random = canvas.random
    size = round(random.log_uniform(14, 85))
    typeface = font(random.randint(-len(FONTS) // 3, len(FONTS) - 1), size)
    has_text = random.chance(0.55)
    line_height = round(size * random.uniform(1.1, 2.5))
    if not has_text:
        return
    words_per_line = CANVAS_PIXELS // (2 * size) + 1
    for y in range(0, CANVAS_PIXELS, line_height):
        lengths = random.choices(range(2, 7), k=words_per_line)
        words = ["".join(random.choices(LETTERS, k=length)) for length in lengths]
        x = random.uniform(-50, 100)
        colour = random.choice([ink, random.colour_unlike(paper)])
        pen.text((x, y), " ".join(words), colour, typeface)


def _draw_buttons(canvas: Canvas, pen: ImageDraw.ImageDraw, paper: Colour) -> None:
    """A row of buttons, each with a symbol, a word or both."""
    random = canvas.random
    left, top = canvas.random_point()
    left /= 3
    height = random.uniform(12, 52)
    ink = canvas.plain_ink(paper)
    corner_radius = height * random.uniform(0.1, 0.28)
    typeface = font(SYMBOL_FONT, int(height / 2))
    outline = random.choice([ink, (130, 135, 135), None])
    gap = height * random.uniform(0.1, 0.5)
    paler = tuple(min(255, channel + random.randint(0, 25)) for channel in paper)
    while left < CANVAS_PIXELS:
        word = "".join(random.choices(LETTERS, k=random.choice([0, 0, 0, 2, 3, 6])))
        symbol = chr(random.choice(SYMBOL_BLOCKS) + random.randrange(64))
        label = random.choice([word, f"{symbol} {word}"]) if word else symbol
        width = max(height * random.uniform(0.9, 1.2), typeface.getlength(label) + height / 2)
        right = left + width
        fill = random.choice([paler, paler, paler, random.colour()])
        is_pill = width > 1.9 * height and random.chance(0.3)  # a short one would look like a stone
        rounding = height / 2.1 if is_pill else corner_radius
        pen.rounded_rectangle([left, top, right, top + height], rounding, fill, outline)
        pen.text(((left + right) / 2, top + height / 2), label, ink, typeface, anchor="mm")
        left = right + gap


def draw_annotations(canvas: Canvas) -> None:
    """Mark stones as an answer does: with arrows, numbers, triangles and squares."""
    random, pen, radius = canvas.random, canvas.pen, canvas.radius
    colour = random.colour_unlike(canvas.water)
    font_index = random.randrange(-1, len(FONTS))
    typeface = font(font_index, round(radius * random.uniform(0.9, 1.5)) + 1)
    number_share, arrow_share, sign_share = (random.choice([0, 0.3, 1]) for _ in range(3))
    line_width = max(1, round(radius * random.uniform(0.1, 0.28)))
    for x, y in canvas.stones:
        if random.chance(arrow_share):
            _draw_arrow(canvas, x, y, colour, line_width)
        is_on_canvas = 0 <= x < CANVAS_PIXELS and 0 <= y < CANVAS_PIXELS
        if random.chance(number_share) and is_on_canvas:
            brightness = np.mean(canvas.image.getpixel((int(x), int(y))) or 0)
            ink = "white" if brightness < DARK_STONE else "black"
            number = random.randint(0, random.choice([9, 40]))
            pen.text((x, y), str(number), ink, typeface, anchor="mm")
        elif random.chance(sign_share / 6):
            fill = random.choice([None, colour])
            pen.regular_polygon((x, y, radius * 0.7), 3, 0, fill, colour, line_width)
        if random.chance(sign_share / 8):
            half = canvas.pitch * 0.43
            pen.rectangle([x - half, y - half, x + half, y + half], None, colour, line_width)


def _draw_arrow(canvas: Canvas, x: float, y: float, colour: Colour, line_width: int) -> None:
    """An arrow of one to three cells, from the stone at `x`, `y` or from beside it."""
    random, radius = canvas.random, canvas.radius
    right, down = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
    forwards, sideways = np.array([right, down]), np.array([down, right])
    start = np.array([x, y]) + sideways * random.choice([0, 0, 1.3]) * radius
    cells = random.choice([1, 1, 2, 3])
    tail = start + forwards * radius
    tip = start + forwards * (canvas.pitch * cells - radius)
    canvas.pen.line([*tail, *tip], colour, line_width)
    neck = tip - forwards * radius / 2
    barb = sideways * radius * 0.33
    canvas.pen.polygon([*tip, *(neck + barb), *(neck - barb)], colour)


def draw_reeds(canvas: Canvas) -> None:
    """Draw curved blades, some with leaves or flowers, scattered or in a thicket."""
    random, pen, radius = canvas.random, canvas.pen, canvas.radius
    centre = canvas.random_point()
    spread = radius * random.choice([2, 4, 30])
    hue = random.uniform(0.2, 0.38)
    segment_length = radius * random.uniform(0.3, 0.8)
    segments = 10
    blades = random.randint(4, random.choice([30, 110]))
    for _ in range(blades):
        x, y = (random.gauss(mean, spread) for mean in centre)
        colour = random.hsv((hue, hue + 0.08), (0.3, 1), (0.2, 0.9))
        bend = random.uniform(-0.25, 0.25)  # radians a segment
        angle = random.uniform(-2.6, -0.5)  # roughly upwards
        max_width = radius * random.uniform(0.05, 0.5)
        leaf_chance = random.choice([0] * 5 + [0.5])
        flowers = random.choice([0] * 6 + [12])
        for segment in range(segments):
            end = x + segment_length * cos(angle), y + segment_length * sin(angle)
            width = round(1 + max_width * sin(pi * segment / segments))
            pen.line([(x, y), end], colour, width)
            x, y = end
            angle += bend
            if random.chance(leaf_chance):
                leaf_width = radius * random.uniform(0.15, 0.6)
                leaf_height = radius * random.uniform(0.15, 0.6)
                pen.ellipse([x, y, x + leaf_width, y + leaf_height], colour)
        for _ in range(flowers):
            spot = x + random.gauss(0, radius / 2.5), y + random.gauss(0, radius / 2.5)
            pen.circle(spot, radius / 9, (160, 230, 170))
