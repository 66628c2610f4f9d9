"""Stage 1: detect whatever looks like a stone, at any size, and cluster the detections."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageOps

from .finder import CENTRE, CHANCE, RADII, RANGE, USUAL_RADIUS, Array, are_alike, find_marks, sizes

LIKELY = 0.5  # the chance from which a detection counts as a stone
MIN_LEVEL_PIXELS = 100_000  # a smaller level is too quick to be worth stopping at
SMALL_PICTURE_PIXELS = 600_000  # a smaller picture is also searched at twice its size
LARGE_PICTURE_PIXELS = 4_000_000  # a larger one is searched at half its size at most
MIN_SIDE_PIXELS = 24  # what two stones need
MIN_RADIUS_PIXELS = 3.5  # anything smaller is a speck
CLEAR_RADIUS_PIXELS = 0.8 * USUAL_RADIUS  # the network may miss some stones that are smaller
MAX_DETECTIONS = 5000  # more than the largest board has stones
SAME_SIZE = 1.3  # the greatest ratio of two stones' radii; a chain of them follows perspective
CLUSTER_REACH_RADII = 32  # across the game's pond


def detect_coarse_to_fine(image: Image.Image) -> Iterator[tuple[Array, float]]:
    """Search an image pyramid, doubling the resolution at each level.

    Yield all the detections so far, and the least radius of a stone that has been seen clearly.
    Both are in the pixels of `image`.
    """
    found = []
    for shrink in _shrink_factors(image):
        is_enlarged = shrink < 1
        level = ImageOps.scale(image, 1 / shrink) if is_enlarged else image.reduce(int(shrink))
        detections = find_marks(level, LIKELY)
        detections[CENTRE] *= shrink
        detections[RADII] *= shrink
        found.append(detections)
        if is_enlarged or level.width * level.height > MIN_LEVEL_PIXELS:
            so_far = np.concatenate(found)[:MAX_DETECTIONS]
            yield _without_duplicates(so_far), CLEAR_RADIUS_PIXELS * shrink


def _shrink_factors(image: Image.Image) -> list[float]:
    """The powers of two by which the levels of the pyramid are reduced, largest first."""
    pixels = image.width * image.height
    most_halvings = int(np.log2(max(1, min(image.size) / MIN_SIDE_PIXELS)))
    if pixels > LARGE_PICTURE_PIXELS:
        fewest_halvings = 1
    elif pixels < SMALL_PICTURE_PIXELS:
        fewest_halvings = -1
    else:
        fewest_halvings = 0
    return [2.0**halvings for halvings in range(most_halvings, fewest_halvings - 1, -1)]


def _without_duplicates(detections: Array) -> Array:
    """Non-maximum suppression: of several detections of one thing, keep the likeliest."""
    radii = sizes(detections)
    centres = detections[CENTRE]
    is_left = radii > MIN_RADIUS_PIXELS
    kept = []
    for index in np.argsort(-detections[CHANCE]):
        if is_left[index]:
            kept.append(index)
            is_near = np.hypot(*(centres - centres[index]).T) < radii[index]
            is_left &= ~(is_near & are_alike(radii, radii[index], RANGE))
    return detections[kept]


def clusters(detections: Array) -> list[Array]:
    """Split the detections into sets in which each is near to another of about its size."""
    radii = sizes(detections)
    centres = detections[CENTRE]
    left = np.arange(len(detections))
    found = []
    while len(left):
        members = [left[0]]
        left = left[1:]
        for member in members:  # which grows as it is walked
            distances = np.hypot(*(centres[left] - centres[member]).T)
            is_near = distances < CLUSTER_REACH_RADII * radii[member]
            joins = is_near & are_alike(radii[left], radii[member], SAME_SIZE)
            members.extend(left[joins])
            left = left[~joins]
        found.append(detections[members])
    return found
