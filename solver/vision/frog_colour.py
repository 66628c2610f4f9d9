"""Finds the frog as the one cell that is much greener than the stones.

Under a red filter nothing is green. So the colours are judged twice, as they are and after white
balance, and the view in which one cell stands out more is used.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import Cell
from .cells import FAINT, Cells
from .closeups import FROM_MIDDLE, close_up
from .finder import CHANCE, Array
from .lattice import within
from .marks import LIKELY

MIN_LEAD = 24  # of 255: how much greener than the usual stone a frog is at least
MIN_BALANCED_LEAD = 50  # more, since white balance gives a cast to what was grey
MAX_RIVAL_SHARE = 0.5  # of that lead; if another stone has more, neither is a frog
MIN_PLANT_SHARE = 0.6  # of the plants' lead over the water; less is a stone that reeds cross
PLANT_PERCENTILE = 95  # of the cells by greenness: plants fill several, an icon does not
MAX_GAIN = 4  # of white balance; more would turn a channel's noise into colour
LEVELS_SIDE = 200  # pixels of the thumbnail that gives each channel's darkest and brightest

# A frog behind reeds, on a stone that the network missed.
PEEK_PERCENTILE = 85  # of a face's pixels by greenness: what shows between the reeds
MIN_HIDDEN_LEAD = 110  # of 255; more than a dull plant has
MAX_REED_SHARE = 0.7  # of that lead; if any other cell has more, both are plants

SKIN_SHARE = 0.62  # of the frog's greenest part; what is less green is reeds or water
CORE_REACH, BODY_REACH = 0.8, 1.35  # stone radii: surely on the frog, and as far as it may stretch


class Levels(NamedTuple):
    """A white balance: the colour that stands for black, and a gain for each channel."""

    black: Array
    gain: Array

    def apply(self, image: Image.Image) -> Image.Image:
        """A balanced copy of an RGB image."""
        balanced = (np.asarray(image) - self.black) * self.gain
        return Image.fromarray(balanced.clip(0, 255).astype(np.uint8))

    def greenness(self, colours: Array) -> Array:
        """How far green exceeds both red and blue once the colours are balanced, or else 0."""
        red, green, blue = np.moveaxis((colours - self.black) * self.gain, -1, 0)
        return np.asarray(np.maximum(0, green - np.maximum(red, blue)))


UNBALANCED = Levels(np.zeros(3, np.float32), np.ones(3, np.float32))


class Sighting(NamedTuple):
    """A green cell, and the white balance under which it was seen."""

    lead: float  # how much greener than the usual stone
    cell: Cell
    levels: Levels


def find_by_colour(image: Image.Image, cells: Cells) -> Sighting | None:
    """Return the one green cell, or None if there are none or several."""
    views = UNBALANCED, _white_balance(image)
    for find in _green_stone, _green_behind_reeds:
        sightings = list(filter(None, (find(cells, levels) for levels in views)))
        if sightings:
            return max(sightings, key=lambda sighting: sighting.lead)
    return None


def green_body(image: Image.Image, cells: Cells, sighting: Sighting) -> Array:
    """A mask of the frog's skin, over the close-up of its cell."""
    pixels = np.asarray(close_up(image, cells, sighting.cell))
    greenness = sighting.levels.greenness(pixels)
    greenest = np.percentile(greenness[FROM_MIDDLE < CORE_REACH], 90)
    return np.asarray((greenness > SKIN_SHARE * greenest) & (FROM_MIDDLE < BODY_REACH))


def _white_balance(image: Image.Image) -> Levels:
    """Stretch each channel to the full range, which undoes a filter or a wash of colour."""
    thumbnail = image.resize((LEVELS_SIDE, LEVELS_SIDE), Image.Resampling.NEAREST)
    darkest, brightest = np.array(thumbnail.getextrema(), np.float32).T
    return Levels(darkest, 255 / np.maximum(brightest - darkest, 255 / MAX_GAIN))


def _green_stone(cells: Cells, levels: Levels) -> Sighting | None:
    """The stone whose face is mostly green, if no other comes near it."""
    is_stone = cells.marks[CHANCE] >= FAINT
    if not is_stone.any():
        return None
    greenness = np.median(levels.greenness(cells.colours.faces), axis=2)
    leads = greenness - np.median(greenness[is_stone])
    leads[~is_stone | cells.colours.is_hollow] = 0  # a ring shows the water's colour
    peeks = _peeking_green(cells, levels)[~is_stone]
    plant_lead = np.percentile(peeks, PLANT_PERCENTILE) - np.median(peeks) if peeks.size else 0
    min_lead = MIN_LEAD if levels is UNBALANCED else MIN_BALANCED_LEAD
    cell = _clear_winner(leads, max(min_lead, MIN_PLANT_SHARE * plant_lead), MAX_RIVAL_SHARE)
    return Sighting(leads[cell], cell, levels) if cell else None


def _green_behind_reeds(cells: Cells, levels: Levels) -> Sighting | None:
    """The cell among or beside the stones that shows a far more vivid green than any other."""
    is_stone = cells.marks[CHANCE] >= LIKELY
    if not is_stone.any():
        return None
    greenness = _peeking_green(cells, levels)
    leads = greenness - np.median(greenness[is_stone])
    cell = _clear_winner(leads, MIN_HIDDEN_LEAD, MAX_REED_SHARE)
    if cell is None:
        return None
    is_on_board = within(cells.places[cell], cells.places[is_stone], margin=1)
    return Sighting(leads[cell], cell, levels) if is_on_board else None


def _peeking_green(cells: Cells, levels: Levels) -> Array:
    """The greenness of the greener part of each cell's face."""
    return np.asarray(np.percentile(levels.greenness(cells.colours.faces), PEEK_PERCENTILE, axis=2))


def _clear_winner(leads: Array, min_lead: float, max_rival_share: float) -> Cell | None:
    """The cell with the greatest lead, if that is enough and the runner-up is well behind."""
    runner_up, best = np.sort(leads, axis=None)[-2:]
    if best < min_lead or runner_up > max_rival_share * best:
        return None
    row, col = np.argwhere(leads == best)[0].tolist()
    return row, col
