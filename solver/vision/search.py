"""Runs the stages over a picture, to find the boards in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..puzzle import MAX_SIDE
from .board import MIN_STONES_WITH_FROG, SURE, Board, checked, judge
from .cells import classify_cells
from .finder import CENTRE, Array, sizes
from .frog import find_frog
from .ground import Group, split_at_outlines, toolbar
from .lattice import LOOSE, TIGHT, Lattice, find_lattice, within
from .marks import clusters, detect_coarse_to_fine
from .seams import beyond_seams

MAX_TRIES = 5  # groups at each level of the pyramid, which bounds the work
MAX_SPAN_CELLS = 1.25 * MAX_SIDE  # a board a little too large is read, to be refused by its size
MIN_RIVAL_SIZE = 0.45  # of a board's stones; smaller detections are its lettering or trimmings
BORDER_CELLS = 0.9  # a detection so near to a board's stones is part of that board
MIN_LIKE_AREA = 0.6  # of the largest board's stones; a board with so much is about as large
SMALL_BOARD_SHARE = 0.2  # of the picture's longer side
MAX_TIDY_ERROR_CELLS = 0.03  # stones that are laid by hand are further from their places
MAX_TIDY_DOUBT_SHARE = 0.25  # of a board's stones


class Found(NamedTuple):
    """A board, and the detections that it was read from."""

    board: Board
    group: Group

    @property
    def is_cut(self) -> bool:
        """Whether the board runs off the picture."""
        return self.group.is_cut or self.board.has_cut_stones


def find_boards(image: Image.Image) -> list[Found]:
    """Some of the boards in view, with the one to read first. With none, the list is empty.

    Each level of the pyramid has all the detections so far, so its verdict replaces the last one.
    """
    found: list[Found] = []
    for detections, clear_radius in detect_coarse_to_fine(image):
        in_view = list(_boards_among(image, detections))
        sure = [one for one in in_view if one.board.confidence >= SURE]
        if not sure:
            found = []
            continue
        best = sure[_best(image, [one.group for one in sure], [one.is_cut for one in sure])]
        found = [best, *(one for one in in_view if one is not best)]
        if _radius(best.group) >= clear_radius:
            break
    return found


def _best(image: Image.Image, groups: Sequence[Group], is_cut: Sequence[bool]) -> int:
    """The index of the group that the picture is most likely of.

    A whole one comes before a cut one, and then the largest, or the most central of like ones.
    """
    areas = np.array([_area(group.detections) for group in groups])
    radii = np.array([_radius(group) for group in groups])
    is_eligible = radii >= MIN_RIVAL_SIZE * radii[areas.argmax()]
    is_whole = is_eligible & ~np.array(is_cut)
    if is_whole.any():
        is_eligible = is_whole
    is_eligible &= areas >= MIN_LIKE_AREA * areas[is_eligible].max()
    centres = np.array([group.centre for group in groups])
    off_centre = np.linalg.norm(centres - np.array(image.size) / 2, axis=1)
    return int(np.where(is_eligible, off_centre, np.inf).argmin())


def _boards_among(image: Image.Image, detections: Array) -> Iterator[Found]:
    """Try the most promising group of detections, and then whatever that leaves.

    A board with an outline is yielded even if it is too unsure to read, since it is in view.
    """
    groups = [
        group
        for cluster in sorted(clusters(detections), key=_area, reverse=True)[:MAX_TRIES]
        if len(cluster) >= MIN_STONES_WITH_FROG
        for group in split_at_outlines(image, cluster)
    ]
    for _ in range(MAX_TRIES):
        groups = [group for group in groups if len(group.detections) >= MIN_STONES_WITH_FROG]
        if not groups:
            return
        group = groups[_best(image, groups, [one.is_cut for one in groups])]
        lattice, fitted = find_lattice(group.detections)
        is_button = toolbar(lattice, fitted)
        if is_button.any() and not group.outline:
            groups = _without(groups, fitted[is_button])
            continue
        held = fitted[lattice.holds(fitted[CENTRE])]
        if len(held) < MIN_STONES_WITH_FROG:
            groups = _without(groups, fitted)
            continue
        groups = _without(groups, held)
        board = _read_board(image, lattice, group._replace(detections=fitted), held)
        if not board:
            continue
        if board.confidence >= SURE or group.outline:
            yield Found(board, group._replace(detections=held))
        if board.confidence >= SURE:
            places = lattice.places(detections[CENTRE])
            is_on_board = within(places, board.cells.places[board.stones], BORDER_CELLS)
            is_trimming = sizes(detections) < MIN_RIVAL_SIZE * _radius(group)
            groups = _without(groups, detections[is_on_board | is_trimming])


def _read_board(image: Image.Image, lattice: Lattice, group: Group, held: Array) -> Board | None:
    """The board on a group's lattice, or None. `held` is the part that the lattice holds."""
    if np.ptp(lattice.places(held[CENTRE]), axis=0).max() >= MAX_SPAN_CELLS:
        return None
    cells = classify_cells(image, lattice, held, group)
    centres = group.detections[CENTRE]
    is_in_place = lattice.holds(centres, LOOSE if cells.is_photo else TIGHT)
    strays = lattice.places(centres)[~is_in_place]
    board = judge(cells, find_frog(image, cells), strays)
    if board.confidence == 0 or _is_chance_pattern(image, board, group):
        return None
    return _with_doubts_beyond_seams(checked(board), lattice.places(held[CENTRE]))


def _with_doubts_beyond_seams(board: Board, places: Array) -> Board:
    """Put in doubt the stones that may be another board's. `places` are those of the detections."""
    beyond = np.rint(places[beyond_seams(places)])
    cols, rows = (beyond - board.cells.places[0, 0]).astype(int).T
    doubts = board.doubts.copy()
    doubts[rows, cols] |= board.stones[rows, cols]
    return board._replace(doubts=doubts)


def _is_chance_pattern(image: Image.Image, board: Board, group: Group) -> bool:
    """Whether the board is a small, untidy patch with no frog or outline, such as a seed head.

    A busy picture has many such patches, and some lattice roughly fits one of them. A true board
    that is so small a part of the picture is printed or on a screen, so its stones are in line.
    """
    if group.outline or (board.frog and board.frog.facing):
        return False
    lattice = board.cells.lattice
    span_pixels = np.ptp(lattice.points(board.cells.places[board.stones]), axis=0).max()
    is_small = span_pixels < SMALL_BOARD_SHARE * max(image.size)
    is_out_of_line = lattice.error > MAX_TIDY_ERROR_CELLS
    is_doubtful = board.doubts.sum() > MAX_TIDY_DOUBT_SHARE * board.stones.sum()
    return bool(is_small and (is_out_of_line or is_doubtful))


def _without(groups: list[Group], used: Array) -> list[Group]:
    """The groups, less the detections in `used`."""
    left = []
    for group in groups:
        is_used = np.isin(group.detections[:, 0], used[:, 0])  # its x is enough to know one by
        left.append(group._replace(detections=group.detections[~is_used]))
    return left


def _radius(group: Group) -> float:
    return float(np.median(sizes(group.detections)))


def _area(detections: Array) -> float:
    """A measure of how much of the picture the detections cover."""
    return float(np.sum(sizes(detections) ** 2))
