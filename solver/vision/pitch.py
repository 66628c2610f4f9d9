"""Guesses the size and the rotation of a lattice's cells from the offsets between nearby stones.

Evenly spaced parallel lines are described by a *wave vector*: its dot product with an offset is the
number of lines that the offset crosses. For the board's own rows or columns, that is a whole number
for every offset, so they show as peaks in the Fourier transform of the offsets.

Lengths are in stone widths. The *pitch* is the distance from one line to the next.
"""

from itertools import product

import numpy as np

from .finder import Array, dilate

MIN_PITCH, USUAL_PITCH, MAX_PITCH = 0.85, 1.3, 3.0
PITCHES = np.geomspace(MIN_PITCH, MAX_PITCH, 64)
ROTATIONS = np.radians(np.arange(-36, 36.1, 1.5))  # past these, rows and columns would swap
MAX_ASPECT = 1.4  # between the pitch across and the pitch down
MAX_SKEW = 0.4  # the cosine of the angle between rows and columns
# A few stones fit many lattices. These costs make the plainest one win.
PITCH_COST = 0.1  # for a factor of e from the usual pitch
ROTATION_COST = 0.3  # for a radian
PEAK_WINDOW = 5  # a peak is the best of so many rotations by so many pitches
MAX_PEAKS, MAX_GUESSES = 10, 5


def likely_bases(offsets: Array) -> list[Array]:
    """Matrices whose columns are one step right and one step down, likeliest first.

    There is always one: an upright square of the usual pitch comes last, if there is room.
    """
    column_waves = _strongest_waves(offsets, angle=0)
    row_waves = _strongest_waves(offsets, angle=np.pi / 2)
    scored = [(-np.inf, np.eye(2) * USUAL_PITCH)]
    for (across_score, across), (down_score, down) in product(column_waves, row_waves):
        log_aspect = abs(np.log(np.hypot(*across) / np.hypot(*down)))
        skew = abs(across @ down) / np.hypot(*across) / np.hypot(*down)
        if log_aspect <= np.log(MAX_ASPECT) and skew < MAX_SKEW:
            score = across_score + down_score - log_aspect / 2 - skew
            scored.append((score, np.linalg.inv([across, down])))
    scored.sort(key=lambda option: -option[0])
    return [basis for _, basis in scored[:MAX_GUESSES]]


def _strongest_waves(offsets: Array, angle: float) -> list[tuple[float, Array]]:
    """The (score, wave vector) pairs that fit best, of those that point roughly at `angle`."""
    directions = np.column_stack([np.cos(ROTATIONS + angle), np.sin(ROTATIONS + angle)])
    waves = (directions[:, None] / PITCHES[:, None]).astype(np.float32)  # by rotation and pitch
    phases = waves @ (2 * np.pi * offsets.T).astype(np.float32)
    weights = 1 / np.maximum(1, np.hypot(*offsets.T))  # perspective bends long offsets more
    scores = np.cos(phases) @ weights / weights.sum()
    pitch_costs = PITCH_COST * np.abs(np.log(PITCHES / USUAL_PITCH))
    rotation_costs = ROTATION_COST * np.abs(ROTATIONS)
    scores -= pitch_costs + rotation_costs[:, None]

    is_peak = scores == dilate(scores, PEAK_WINDOW)
    peak_scores, peak_waves = scores[is_peak], waves[is_peak]
    strongest = np.argsort(-peak_scores)[:MAX_PEAKS]
    return [(peak_scores[n], peak_waves[n]) for n in strongest]
