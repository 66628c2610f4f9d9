"""Small random scenes, with the place and size of each stone, for training the stone finder.

A scene is drawn flat and large: a ground, a grid, stones, and what gets in their way. Then it is
seen through a camera or on a screen. Nothing in it comes from anyone else's picture.
"""

from colorsys import hsv_to_rgb
from functools import cache
from io import BytesIO
from itertools import product
from math import cos, exp, log, pi, radians, sin
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from resvg_py import svg_to_bytes

from kaeru.solver import Direction
from kaeru.solver.render import drawing

Array = NDArray[Any]
Colour = tuple[int, int, int]
Point = tuple[float, float]

SIDE, FLAT = 128, 400  # pixels of a scene, and of its flat drawing, which is twice as fine
FONTS = sorted(Path("/usr/share/fonts").rglob("*.ttf"))
SIGNS = next(number for number, path in enumerate(FONTS) if path.stem == "DejaVuSans")
LETTERS = "ooooOO000eeaacdgpbQCDG689" + "abcdefghijklmnopqrstuvwxyzABEFHKLMNRSTUY1234567./"


@cache
def font(number: int, size: int) -> Any:
    return ImageFont.truetype(FONTS[number], size) if number >= 0 else ImageFont.load_default(size)


@cache
def own_frog(pointers: str, skin: str, ink: str) -> Image.Image:
    """Facing up, with a pointer that way, on every side, or on none."""
    frog = drawing.frog((0, 0), None if pointers == "all" else Direction.UP).replace(
        "#6cc24a", skin
    )
    frog = frog.replace('"pointers" fill="#1d4a17"', f'"" fill="{ink if pointers else "none"}"')
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{frog}</svg>'
    return Image.open(BytesIO(svg_to_bytes(svg, width=96, skip_system_fonts=True))).convert("RGBA")


def apart(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


class Scene:
    def __init__(self, seed: int) -> None:
        self.random, self.noise = Random(seed), np.random.default_rng(seed)
        self.between, self.pick = self.random.uniform, self.random.choice
        self.is_photo = self.chance(0.45)
        low, high = self.pick([(4.5, 10.5)] * 6 + [(3.2, 14)] * 6 + [(1.5, 3), (15, 36)])
        self.radius = 2 * exp(self.between(log(low), log(high)))
        fill = self.pick([1, self.between(0.45, 1), self.between(0.66, 1), self.between(0.8, 1)])
        self.cell = 2 * self.radius / fill
        wood, felt = self.hsv(0.07, 0.14, 0.25, 0.8, 0.55, 1), self.hsv(0.3, 0.45, 0.5, 1, 0.2, 0.8)
        self.water = self.pick([self.colour(), self.colour(), (255, 255, 255), wood, felt])
        self.ink = self.unlike(self.water) if self.chance(0.4) else self.plain_ink(self.water)
        self.image = self.ground(self.water)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.stones: list[Point] = []
        self.frogs: dict[Point, int] = {}  # those seen from above: quarter turns, or 4 for any way

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def hsv(self, *bounds: float) -> Colour:
        red, green, blue = hsv_to_rgb(*map(self.between, bounds[::2], bounds[1::2]))
        return round(255 * red), round(255 * green), round(255 * blue)

    def colour(self) -> Colour:
        return self.hsv(0, 1, 0, self.pick([0.1, 0.5, 1]), self.pick([0.05, 0.6]), 1)

    def unlike(self, other: Colour, gap: int = 60) -> Colour:
        return next(one for one in iter(self.colour, None) if apart(one, other) > gap)

    def plain_ink(self, ground: Colour) -> Colour:
        is_light = sum(ground) > 330 or (self.is_photo and self.chance(0.8))
        return self.hsv(0, 1, 0, 0.3, 0, 0.3) if is_light else self.hsv(0, 1, 0, 0.2, 0.7, 1)

    def anywhere(self) -> Point:
        return self.between(0, FLAT), self.between(0, FLAT)

    def clouds(self, side: int, across: int, down: int) -> Array:
        grain = self.noise.normal(size=(down, across)).astype(np.float32)
        return np.asarray(Image.fromarray(grain).resize((side, side), Image.Resampling.BICUBIC))

    def ground(self, colour: Colour) -> Image.Image:
        """Flat, shaded, or with a grain such as wood or sand has."""
        side = FLAT // 2
        shade = self.clouds(side, 2, 2) * self.pick([0, 0, 5, 14])
        for _ in range(self.pick([0, 1, 2]) if self.is_photo else self.pick([0, 0, 0, 2])):
            grains = (self.pick([3, 12, 40, 120]) for _ in "xy")
            shade = shade + self.clouds(side, *grains) * self.between(1, 10)
        pixels = np.array(colour, np.float32) * (1 + shade[..., None] / 160)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize((FLAT, FLAT), 2)

    def draw(self) -> None:
        count, first = int(FLAT / self.cell) + 2, self.between(-self.cell, 0)
        xs, ys = (first + self.between(-9, 0) + self.cell * np.arange(count + 1) for _ in "xy")
        if self.chance(0.45):  # the board ends in view
            xs, ys = (self.part_of(lines) for lines in (xs, ys))
            self.surroundings(xs[0], ys[0], xs[-1], ys[-1])
        if self.chance(0.12):
            return self.surroundings(-999, -999, -998, -998)
        self.grid(xs.tolist(), ys.tolist())
        share = self.pick([0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1])
        slip = self.cell * self.pick([0.01, 0.04, 0.07]) * self.is_photo
        self.stones = [
            (x + self.random.gauss(0, slip), y + self.random.gauss(0, slip))
            for y, x in product(ys.tolist(), xs.tolist())
            if self.chance(share)
        ]
        self.lay_stones()
        if self.stones and self.chance(0.4):
            self.annotate()
        for stone in self.random.sample(
            self.stones, min(len(self.stones), self.pick([0, 1, 3, 6, 10]))
        ):
            self.pick([self.own_frog, self.round_frog, self.sitting_frog])(*stone)
        for _ in range(self.pick([0] * 7 + [1, 1, 2])):
            self.reeds()
        return None

    def part_of(self, lines: Array) -> Array:
        middle = len(lines) // 2
        return lines[
            self.random.randint(0, middle - 1) : self.random.randint(middle, len(lines)) + 1
        ]

    def surroundings(self, left: float, top: float, right: float, bottom: float) -> None:
        """Whatever is no stone: print, boxes, keys, wires and long ovals, round the board."""
        paper = self.pick([self.water, self.colour()])
        around = self.ground(paper)
        pen, ink = ImageDraw.Draw(around), self.plain_ink(paper)
        for _ in range(self.pick([0, 5, 25])):
            (x, y), size, colour = self.anywhere(), self.between(14, 50), self.colour()
            long, width = size * self.between(2.2, 6), self.random.randint(1, 5)
            box = x, y, *self.pick([(x + size, y + long), (x + long, y + size)])
            fill, kind = self.pick([colour, None]), self.random.randrange(5)
            if kind < 2:
                box = self.pick([box, (x, y, x + size, y + size)])
                pen.rounded_rectangle(box, size * self.between(0, 0.27), fill, ink, width)
            elif kind == 2:
                pen.ellipse(box, fill, colour, width)
            elif kind == 3:
                pen.regular_polygon((x, y, size / 2), self.pick([3, 4]), int(long), colour)
            else:
                pen.line([(x, y), self.anywhere()], colour, 2 * width)
        size = round(exp(self.between(log(14), log(85))))
        face = font(self.random.randint(-len(FONTS) // 3, len(FONTS) - 1), size)
        for y in range(0, FLAT * self.chance(0.55), round(size * self.between(1.1, 2.5))):
            lengths = self.random.choices(range(2, 7), k=FLAT // size // 2 + 1)
            words = " ".join("".join(self.random.choices(LETTERS, k=n)) for n in lengths)
            pen.text((self.between(-50, 100), y), words, self.pick([ink, self.unlike(paper)]), face)
        for _ in range(self.pick([0, 0, 2, 6])):
            self.buttons(pen, paper)
        margin = self.cell * self.between(0.55, 1.2)
        box = (
            round(left - margin),
            round(top - margin),
            round(right + margin),
            round(bottom + margin),
        )
        around.paste(self.image.crop(box), box[:2])
        self.image.paste(around)
        if self.chance(0.4):
            self.pen.rectangle(box, None, self.ink, self.pick([1, 2, 4]))

    def buttons(self, pen: ImageDraw.ImageDraw, paper: Colour) -> None:
        """A row of them, each with a sign, a word or both."""
        (x, y), size, ink = self.anywhere(), self.between(12, 52), self.plain_ink(paper)
        x, corner, face = x / 3, size * self.between(0.1, 0.28), font(SIGNS, int(size / 2))
        edge, gap = self.pick([ink, (130, 135, 135), None]), size * self.between(0.1, 0.5)
        near = tuple(min(255, part + self.random.randint(0, 25)) for part in paper)
        while x < FLAT:
            word = "".join(self.random.choices(LETTERS, k=self.pick([0, 0, 0, 2, 3, 6])))
            sign = chr(self.pick([0x2190, 0x21B0, 0x2600, 0x2700]) + self.random.randrange(64))
            label = self.pick([word, f"{sign} {word}"]) if word else sign
            right = x + max(size * self.between(0.9, 1.2), face.getlength(label) + size / 2)
            fill = self.pick([near, near, near, self.colour()])
            is_pill = right - x > 1.9 * size and self.chance(0.3)
            pen.rounded_rectangle(
                [x, y, right, y + size], size / 2.1 if is_pill else corner, fill, edge
            )
            pen.text(((x + right) / 2, y + size / 2), label, ink, face, "mm")
            x = right + gap

    def grid(self, xs: list[float], ys: list[float]) -> None:
        kind = self.pick(
            ["", "", "dots", "through", "through", "through", "between", "between", "tiles"]
        )
        pen, half, ink = self.pen, self.cell / 2, (*self.ink, self.pick([255, 255, 150, 60]))
        width = max(1, round(self.cell * self.between(0.015, 0.08)))
        if kind == "between":
            xs, ys = ([lines[0] - half, *(n + half for n in lines)] for lines in (xs, ys))
        if kind in ("through", "between"):
            for x in xs:
                pen.line([x, ys[0], x, ys[-1]], ink, width)
            for y in ys:
                pen.line([xs[0], y, xs[-1], y], ink, width)
        dot, tile = half * self.between(0.08, 0.32), half * self.between(0.8, 1)
        dotted = {"dots": 1, "through": self.pick([0, 0.1]), "between": 0.03}.get(kind, 0)
        corner, tint = tile * self.between(0, 0.4), (*self.colour(), self.pick([0, 40, 110]))
        for x, y in product(xs, ys):
            if self.chance(dotted):
                pen.circle((x, y), min(dot, 0.4 * self.radius, 6), ink)
            if kind == "tiles":
                pen.rounded_rectangle(
                    [x - tile, y - tile, x + tile, y + tile], corner, tint, ink, width
                )
        for _ in range(self.pick([0, 0, 1, 3]) * (kind == "through")):  # bold star points
            pen.circle(
                (self.pick(xs), self.pick(ys)), min(self.radius * self.between(0.3, 0.5), 7), ink
            )

    def lay_stones(self) -> None:
        dark, pale = self.hsv(0, 1, 0, 0.4, 0, 0.3), self.hsv(0, 1, 0, 0.2, 0.75, 1)
        palettes = [[dark, pale]] * (2 + 6 * self.is_photo) + [
            [self.water],
            [self.water],
            [(255, 255, 255), dark],
        ]
        palettes += (
            [[self.colour()]] * 3 + [[self.colour() for _ in range(4)]] * 2 + [[self.water, dark]]
        )
        solid = ["ball", "ball", "coin", "coin", "pebble"]
        kind = self.pick(solid * (1 + 2 * self.is_photo) + ["flat"] * 5 + ["outlined"] * 4)
        look, colours = self.random.getrandbits(32), self.pick(palettes)
        sprites = [
            self.stone(kind, colour, Random(look)) for colour in colours * (1 + (kind == "pebble"))
        ]
        blur = ImageFilter.GaussianBlur(self.radius * self.between(0.04, 0.2))
        depth = self.between(0.1, 0.7) * self.chance(0.8 if kind in solid else 0.1)
        shadow = sprites[0].getchannel("A").filter(blur).point(lambda alpha: alpha * depth)
        fall, half = [self.radius * self.between(-0.3, 0.3) for _ in "xy"], sprites[0].width / 2
        for x, y in self.stones:
            self.image.paste(
                "black", (round(x + fall[0] - half), round(y + fall[1] - half)), shadow
            )
        for x, y in self.stones:
            sprite = self.pick(sprites)
            self.image.paste(sprite, (round(x - half), round(y - half)), sprite)

    def stone(self, kind: str, colour: Colour, look: Random) -> Image.Image:
        """`look` gives the same light and trimmings to every stone of a scene."""
        half = round(1.5 * self.radius)
        y, x = (np.mgrid[-half:half, -half:half].astype(np.float32) + 0.5) / self.radius
        far, angle = np.hypot(x, y), np.arctan2(y, x)
        pixels = np.ones((2 * half, 2 * half, 1), np.float32) * np.array(colour, np.float32)
        if kind == "pebble":
            for waves, depth in (2, 0.2), (3, 0.07), (4, 0.06):
                far = far * (
                    1 + self.between(0, depth) * np.cos(waves * angle + self.between(0, 7))
                )
            pixels *= 1 + self.clouds(2 * half, *[self.pick([5, 14, 30])] * 2)[
                ..., None
            ] * look.uniform(0, 0.16)
        if kind in ("ball", "pebble"):
            across, down = look.uniform(-0.6, 0.6), look.uniform(-0.6, 0.3)
            shade = 1 + look.uniform(0.1, 0.5) * (x * across + y * down - far**3 / 1.5)
            glint = np.exp(-((x - across) ** 2 + (y - down) ** 2) / look.uniform(0.12, 0.7) ** 2)
            pixels = pixels * shade[..., None] + glint[..., None] * look.uniform(0, 190)
        if kind == "coin":  # its side shows below its face
            side = np.hypot(x, y + look.uniform(0.05, 0.3)) > 1
            pixels[side] = look.choice([pixels[side] * look.uniform(0.4, 0.8), 235, 25])
            pixels += (np.abs(far - look.uniform(0.4, 0.9)) < 0.06)[..., None] * look.uniform(
                -35, 35
            )
            pixels += self.clouds(2 * half, 4, 4)[..., None] * look.choice([0, 0, 12])
        least = (14 if self.is_photo else 30) if kind in ("ball", "coin", "pebble") else 40
        if kind == "outlined" or apart(colour, self.water) < least:
            ink = self.ink if apart(self.ink, self.water) > 45 else self.unlike(self.water)
            edge = (far - 1 + max(look.uniform(0.04, 0.22), 0.8 / self.radius)) * self.radius
            if look.random() < 0.06:  # hatched
                pixels[(x + y) * 3 % 1 < 0.3] = ink
            pixels += (np.array(ink, np.float32) - pixels) * (edge + 0.5).clip(0, 1)[..., None]
        alpha = 255 * ((1 - far) * self.radius + 0.5).clip(0, 1)
        return Image.fromarray(np.dstack([pixels.clip(0, 255), alpha]).astype(np.uint8))

    def annotate(self) -> None:
        """Numbers on the stones, arrows between them, and signs on them and on the water."""
        pen, radius, colour = self.pen, self.radius, self.unlike(self.water)
        face = font(
            self.random.randrange(-1, len(FONTS)), round(radius * self.between(0.9, 1.5)) + 1
        )
        numbered, arrows, signs = (self.pick([0, 0.3, 1]) for _ in "nas")
        width = max(1, round(radius * self.between(0.1, 0.28)))
        for x, y in self.stones:
            if self.chance(arrows):
                (right, down), lane = (
                    self.pick([(0, 1), (1, 0), (0, -1), (-1, 0)]),
                    self.pick([0, 0, 1.3]),
                )
                start = np.array([x + down * lane * radius, y + right * lane * radius])
                way, aside = np.array([right, down]), np.array([down, right]) * radius * 0.33
                tip = start + way * (self.cell * self.pick([1, 1, 2, 3]) - radius)
                pen.line([*(start + way * radius), *tip], colour, width)
                base = tip - way * radius / 2
                pen.polygon([*tip, *(base + aside), *(base - aside)], colour)
            if self.chance(numbered) and 0 <= min(x, y) <= max(x, y) < FLAT:
                ink = (
                    "white"
                    if np.mean(self.image.getpixel((int(x), int(y))) or 0) < 130
                    else "black"
                )
                pen.text((x, y), str(self.random.randint(0, self.pick([9, 40]))), ink, face, "mm")
            elif self.chance(signs / 6):
                pen.regular_polygon(
                    (x, y, radius * 0.7), 3, 0, self.pick([None, colour]), colour, width
                )
            if self.chance(signs / 8):
                reach = self.cell * 0.43
                pen.rectangle([x - reach, y - reach, x + reach, y + reach], None, colour, width)

    def own_frog(self, x: float, y: float) -> None:
        side, turns = round(self.radius * self.between(2.7, 3.2)), self.random.randrange(4)
        pointers, is_grey = self.pick(["", "one", "all"]), self.chance(0.3)
        skin = self.pick(["#fff", "#ccc", "#6cc24a"]) if is_grey else "#6cc24a"
        frog = own_frog(pointers, skin, "#eee" if sum(self.water) < 300 else "#222")
        frog = frog.convert("LA" if is_grey else "RGBA").convert("RGBA").resize((side, side))
        frog = frog.rotate(-90 * (turns := turns * (pointers != "all")))
        self.image.paste(frog, (round(x - side / 2), round(y - side / 2)), frog)
        self.frogs[x, y] = 4 if pointers == "all" else turns

    def round_frog(self, x: float, y: float) -> None:
        """A green disc with two white eyes at its front."""
        turns = self.frogs[x, y] = self.random.randrange(4)
        (down, right), radius = [*Direction][turns].step, self.radius
        self.pen.circle(
            (x, y), radius * self.between(0.75, 1), self.hsv(0.25, 0.38, 0.6, 1, 0.6, 1)
        )
        ahead, size = radius * self.between(0.5, 0.7), radius * self.between(0.18, 0.28)
        for aside in -0.34 * radius, 0.34 * radius:
            eye = x + ahead * right + aside * down, y + ahead * down + aside * right
            self.pen.circle(eye, size, "white")

    def sitting_frog(self, x: float, y: float) -> None:
        radius = self.radius
        green, dark = self.hsv(0.25, 0.38, 0.6, 1, 0.6, 1), self.hsv(0.25, 0.4, 0.5, 1, 0.1, 0.5)
        y, edge = y - radius * self.between(0, 0.55), self.pick([dark, dark, None])
        for spread, size in [(0.75, 0.3)] * 6 + [(0.1, 0.65), (0.5, 0.4)] + [(0.5, 0.12)] * 2:
            cx, cy = (n + radius * self.between(-spread, spread) for n in (x, y))
            across, down = (radius * size * self.between(0.6, 1.3) for _ in "xy")
            fill = green if size > 0.2 else self.pick([dark, dark, (230, 240, 160)])
            self.pen.ellipse([cx - across, cy - down, cx + across, cy + down], fill, edge)

    def reeds(self) -> None:
        """Blades, some with leaves or flowers, scattered or in a thicket."""
        thicket, spread = self.anywhere(), self.radius * self.pick([2, 4, 30])
        hue, stride = self.between(0.2, 0.38), self.radius * self.between(0.3, 0.8)
        for _ in range(self.random.randint(4, self.pick([30, 110]))):
            x, y = (self.random.gauss(middle, spread) for middle in thicket)
            colour, bend = self.hsv(hue, hue + 0.08, 0.3, 1, 0.2, 0.9), self.between(-0.25, 0.25)
            angle, width = self.between(-2.6, -0.5), self.radius * self.between(0.05, 0.5)
            leaves, flowers = self.pick([0] * 5 + [0.5]), self.pick([0] * 6 + [12])
            for step in range(10):
                end = x + stride * cos(angle), y + stride * sin(angle)
                self.pen.line([(x, y), end], colour, round(1 + width * sin(pi * step / 10)))
                (x, y), angle = end, angle + bend
                if self.chance(leaves):
                    across, down = (self.radius * self.between(0.15, 0.6) for _ in "xy")
                    self.pen.ellipse([x, y, x + across, y + down], colour)
            for _ in range(flowers):
                spot = [n + self.random.gauss(0, self.radius / 2.5) for n in (x, y)]
                self.pen.circle(spot, self.radius / 9, (160, 230, 170))

    def view(self) -> tuple[Image.Image, Array]:
        """The picture, and each stone's x, y, radii across and down, and the turns of its frog."""
        turn = radians(self.random.gauss(0, 14)) * (self.is_photo or self.chance(0.1))
        squash = self.between(0.6, 1) if self.chance(0.6 if self.is_photo else 0.25) else 1
        tilt = [self.random.gauss(0, 0.0003) * self.is_photo for _ in "xy"]
        stretch = np.diag([squash**-0.5, squash**0.5, 1])
        turned = np.array([[cos(turn), -sin(turn), 0], [sin(turn), cos(turn), 0], [*tilt, 1]])
        centred = np.array([[1, 0, -FLAT / 2], [0, 1, -FLAT / 2], [0, 0, 1]])
        matrix = np.array([[1, 0, SIDE], [0, 1, SIDE], [0, 0, 1]]) @ stretch @ turned @ centred
        back = np.linalg.inv(matrix)
        terms = (back / back[2, 2]).ravel()[:8].tolist()
        image = self.image.transform(
            (2 * SIDE, 2 * SIDE), Image.Transform.PERSPECTIVE, terms, 2, fillcolor=self.water
        ).reduce(2)

        def seen(points: Array) -> Array:
            moved = points @ matrix[:, :2].T + matrix[:, 2]
            return np.asarray(moved[:, :2] / moved[:, 2:] / 2)

        stones = np.array(self.stones).reshape(-1, 2)
        radii = np.hypot(*(seen(stones + step) - seen(stones) for step in self.radius * np.eye(2)))
        turns = [self.frogs.get(stone, -1) for stone in self.stones]
        return self.spoil(image), np.column_stack([seen(stones), radii, turns]).astype(np.float32)

    def spoil(self, image: Image.Image) -> Image.Image:
        """Light, shadow, glare and noise for a photo; blur and JPEG for any picture."""
        if self.is_photo:
            light = self.between(0.35, 1.15) * (1 + 0.12 * self.clouds(SIDE, 2, 2))
            light *= 1 - self.pick([0, 0, 0.4]) * (self.clouds(SIDE, 3, 3) * 6).clip(0, 1)
            glare = (self.clouds(SIDE, 3, self.pick([4, 12])) - 1.2).clip(0, 1) * self.pick(
                [0, 60, 160]
            )
            pixels = np.asarray(image) * light[..., None] * self.noise.uniform(0.85, 1.1, 3)
            pixels += glare[..., None] + self.noise.normal(0, self.between(0, 3), (SIDE, SIDE, 1))
            image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        if self.chance(0.45):
            image = image.filter(ImageFilter.GaussianBlur(self.between(0.3, 1)))
        if self.chance(0.4):
            image.save(file := BytesIO(), "JPEG", quality=self.random.randint(40, 95))
            image = Image.open(file)
        return image


def scene(seed: int) -> tuple[Array, Array]:
    made = Scene(seed)
    made.draw()
    image, stones = made.view()
    return np.asarray(image), stones
