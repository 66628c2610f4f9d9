"""Runs the stages over a picture, to find the boards in it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import MAX_SIDE
from .board import MIN_STONES_WITH_FROG, SURE, Board, judge
from .cells import sort_cells
from .finder import CENTRE, Array, sizes
from .frog import find_frog
from .lattice import LOOSE, TIGHT, Lattice, find_lattice, within
from .marks import clusters, detect_coarse_to_fine

MAX_TRIES = 4  # clusters at each level of the pyramid, which bounds the work
MAX_SPAN_CELLS = 1.25 * MAX_SIDE  # a board a little too large is read, to be refused by its size
MIN_RIVAL_SIZE = 0.45  # of a board's stones; smaller detections are its lettering or trimmings
BORDER_CELLS = 0.9  # a detection so near to a board's stones is part of that board


class Found(NamedTuple):
    board: Board
    detections: Array


def find_boards(image: Image.Image) -> list[Found]:
    """The boards in view, with the one to read first. The list is empty if there is none."""
    found: list[Found] = []
    for detections, clear_radius in detect_coarse_to_fine(image):
        boards = _boards_among(image, detections)
        found = sorted(boards, key=lambda one: _area(one.detections), reverse=True)
        if found and np.median(sizes(found[0].detections)) >= clear_radius:
            break
    return found


def _boards_among(image: Image.Image, detections: Array) -> Iterator[Found]:
    """Try the cluster that covers the most, and then whatever that leaves."""
    for _ in range(MAX_TRIES):
        candidates = [one for one in clusters(detections) if len(one) >= MIN_STONES_WITH_FROG]
        if not candidates:
            return
        lattice, cluster = find_lattice(max(candidates, key=_area))
        held = cluster[lattice.holds(cluster[CENTRE])]
        if len(held) < MIN_STONES_WITH_FROG:
            detections = detections[~_is_among(detections, cluster)]
            continue
        is_used = _is_among(detections, held)
        board = _read_board(image, lattice, cluster, held)
        if board:
            yield Found(board, held)
            places = lattice.places(detections[CENTRE])
            is_used |= within(places, board.cells.places[board.stones], BORDER_CELLS)
            is_used |= sizes(detections) < MIN_RIVAL_SIZE * np.median(sizes(cluster))
        detections = detections[~is_used]


def _read_board(image: Image.Image, lattice: Lattice, cluster: Array, held: Array) -> Board | None:
    """The board on a cluster's lattice, or None. `held` is the part that the lattice holds."""
    if np.ptp(lattice.places(held[CENTRE]), axis=0).max() >= MAX_SPAN_CELLS:
        return None
    cells = sort_cells(image, lattice, held)
    is_in_place = lattice.holds(cluster[CENTRE], LOOSE if cells.is_photo else TIGHT)
    strays = lattice.places(cluster[CENTRE])[~is_in_place]
    board = judge(cells, find_frog(image, cells), strays)
    return board if board.confidence >= SURE else None


def _is_among(detections: Array, others: Array) -> Array:
    """Which detections are in `others`. The x of its centre is enough to know one by."""
    return np.isin(detections[:, 0], others[:, 0])


def _area(detections: Array) -> float:
    """A measure of how much of the picture the detections cover."""
    return float(np.sum(sizes(detections) ** 2))
