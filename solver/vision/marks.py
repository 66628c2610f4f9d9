"""Stage 1: the marks, which are whatever looks like a stone, at any size."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageOps

from .finder import CENTRE, CHANCE, RANGE, USUAL_RADIUS, Array, are_alike, find_marks, sizes

LIKELY = 0.5
FIRST_LOOK = 100_000  # pixels; fewer are too quick to be worth stopping at
SMALL, LARGE = 600_000, 4_000_000  # pixels: one is looked at enlarged too, the other only reduced
SMALLEST_SIDE = 24  # pixels, which two stones need
SPECK = 3.5  # pixels of radius; anything less is no stone
MOST_MARKS = 5000  # more than the largest board has
SAME_SIZE = 1.3  # between two stones; a chain of them follows perspective
FAR_APART = 32  # radii, which is across the game's pond


def closer_looks(image: Image.Image) -> Iterator[tuple[Array, float]]:
    """The marks so far, at twice the detail each time, and the least radius that was plain."""
    marks, pixels = list[Array](), image.width * image.height
    halvings = int(np.log2(max(1, min(image.size) / SMALLEST_SIDE)))
    for shrink in 2.0 ** np.arange(halvings, (pixels > LARGE) - (pixels < SMALL) - 1, -1):
        level = image.reduce(int(shrink)) if shrink >= 1 else ImageOps.scale(image, 1 / shrink)
        marks.append(find_marks(level, LIKELY))
        marks[-1][:, :4] *= shrink
        if level.width * level.height > FIRST_LOOK or shrink < 1:
            yield _distinct(np.concatenate(marks)[:MOST_MARKS]), 0.8 * USUAL_RADIUS * shrink


def _distinct(marks: Array) -> Array:
    """Of several finds of one thing, the likeliest."""
    kept, radii, is_open = [], sizes(marks), sizes(marks) > SPECK
    for n in np.argsort(-marks[CHANCE]):
        if is_open[n]:
            kept.append(n)
            is_near = np.hypot(*(marks[CENTRE] - marks[n, :2]).T) < radii[n]
            is_open &= ~(is_near & are_alike(radii, radii[n], RANGE))
    return marks[kept]


def flocks(marks: Array) -> list[Array]:
    """Sets in which each mark is near to another of about its size."""
    found, radii, left = [], sizes(marks), np.arange(len(marks))
    while len(left):
        flock, left = [left[0]], left[1:]
        for n in flock:
            joins = are_alike(radii[left], radii[n], SAME_SIZE)
            joins &= np.hypot(*(marks[left, :2] - marks[n, :2]).T) < FAR_APART * radii[n]
            flock.extend(left[joins])
            left = left[~joins]
        found.append(marks[flock])
    return found
