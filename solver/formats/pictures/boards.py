"""Decides which discs make a board, which of its cells hold stones, and which are in doubt."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .cells import SAME_COLOUR, Cells, box_around, grown
from .discs import Discs, joined
from .frog import Frog, find_frog
from .lattice import Lattice, find_lattice, widest_gap
from .pixels import Array, Pyramid, difference

SAME_SIZE = 1.25  # between two discs; a chain of them follows perspective
SAME_PAINT = 65  # how far uneven light, or water that shades, may change a colour
RIVAL = 0.45  # discs below this share of a board's stones are its trimmings
FAR_APART = 16  # stone widths
MOST_COLOURS = 5
PRINT = 6  # pixels of radius; smaller discs of several colours are letters
MOST_TRIED = 12  # lattices, which bounds the work
WIDEST = 80  # cells
WIDE_GAP = 5  # empty rows or columns


@dataclass(frozen=True)
class Board:
    """`stones` and `doubts` are masks over `cells`. The frog's cell is a stone."""

    cells: Cells
    stones: Array
    doubts: Array
    frog: Frog | None

    @property
    def stone_size(self) -> float:
        return float(np.median(self.cells.discs.sizes))

    @property
    def area(self) -> float:
        return float(self.stones.sum() * self.stone_size**2)


def find_boards(picture: Pyramid, discs: Discs) -> list[Board]:
    """The largest first."""
    boards: list[Board] = []
    of_one_size = _chains(discs, by_colour=False)
    groups = [group for kin in of_one_size for group in _together_or_by_colour(kin)]
    for _ in range(MOST_TRIED):
        least = RIVAL * max((board.stone_size for board in boards), default=0)
        if not (groups := [one for one in groups if len(one) > 1 and one.sizes.mean() > least]):
            break
        groups.sort(key=lambda group: (group.sizes**2).sum())
        group = groups.pop()
        lattice = find_lattice(group)
        if not _is_orderly(lattice, group):
            continue
        strays = group[~lattice.members]
        foreign = joined(strays, *(board.cells.discs for board in boards))
        board = _read(Cells(picture, lattice, group[lattice.members], foreign))
        if board and not any(_overlap(board, other) for other in boards):
            boards.append(board)
            groups = [_apart_from(board, other) for other in [*groups, strays]]
    return sorted(boards, key=lambda board: -board.area)


def _together_or_by_colour(discs: Discs) -> list[Discs]:
    """Stones of a few colours, or partly in shadow, are one board if they keep to one lattice."""
    groups = list(_chains(discs, by_colour=True))
    if not (1 < len(groups) <= MOST_COLOURS and len(discs) >= 8 and discs.sizes.mean() > PRINT):
        return groups
    lattice = find_lattice(discs)
    places = [np.rint(lattice.places(group.centres)) for group in groups]
    mingled = all(_touches(own, places[:n] + places[n + 1 :]) for n, own in enumerate(places))
    return [discs] if mingled and lattice.members.mean() >= 0.9 else groups


def _touches(places: Array, others: list[Array]) -> bool:
    """Whether the box around these places meets that of the others, as a row of buttons won't."""
    rest = np.concatenate(others)
    gaps = places.min(axis=0) - rest.max(axis=0), rest.min(axis=0) - places.max(axis=0)
    return bool(np.max(gaps) <= 1)


def _chains(discs: Discs, *, by_colour: bool) -> Iterator[Discs]:
    """Sets of discs in which each is near to another, and like it."""
    sizes, width = np.log(discs.sizes), 2 * discs.sizes
    left = np.arange(len(discs))
    while len(left):
        group, left = [left[0]], left[1:]
        for member in group:
            joins = np.abs(sizes[left] - sizes[member]) < np.log(SAME_SIZE)
            widths = np.hypot(*(discs.centres[left] - discs.centres[member]).T) / width[member]
            joins &= widths < FAR_APART
            if by_colour:
                shading = difference(discs.around[left], discs.around[member])
                joins &= shading < np.minimum(20 + 8 * widths, SAME_PAINT)
                joins &= difference(discs.colour[left], discs.colour[member]) < SAME_PAINT
            group.extend(left[joins])
            left = left[~joins]
        yield discs[np.array(group)]


def _is_orderly(lattice: Lattice, discs: Discs) -> bool:
    """Whether the discs keep to the lattice, as the letter o in a page of print does not."""
    if lattice.members.sum() < 2:
        return False
    places = lattice.places(discs.centres)
    low, high = places[lattice.members].min(axis=0), places[lattice.members].max(axis=0)
    among = ((places > low - 1) & (places < high + 1)).all(axis=1)
    return bool(lattice.members[among].mean() >= 0.7 and (high - low).max() < WIDEST)


def _overlap(board: Board, other: Board) -> bool:
    """Whether they are one board, found by its stones and again by the rings of sunk ones."""
    points = [one.cells.lattice.points(one.cells.places[one.stones]) for one in (board, other)]
    return any(np.hypot(*(points[1] - point).T).min() < other.stone_size for point in points[0])


def _apart_from(board: Board, discs: Discs) -> Discs:
    over, at = board.cells.cells_of(discs)
    over[over] = box_around(board.stones)[tuple(at.T)]
    return discs[~over]


def _read(cells: Cells) -> Board | None:
    frog = find_frog(cells)
    stones, doubts = _stones(cells, frog)
    if not (stones.any() and _looks_like_a_board(cells, stones, doubts, frog)):
        return None
    covered = box_around(stones) & (cells.clutter > 0.9) & (cells.wet < 0.1)
    doubts |= ~stones & (covered | (cells.strayed & cells.pond & box_around(stones, 1)))
    doubts |= _far_off(stones) | (_out_of_line(stones) & (frog is None))
    return Board(cells, stones, doubts, frog) if doubts.sum() <= 0.75 * stones.sum() + 1 else None


def _out_of_line(stones: Array) -> Array:
    """Stones that no route could join to the rest, such as round buttons beside the board."""
    left, largest = stones.copy(), np.zeros_like(stones)
    while left.sum() > largest.sum():
        rows = np.arange(len(left)) == left.any(axis=1).argmax()
        while (more := left[:, left[rows].any(axis=0)].any(axis=1)).sum() > rows.sum():
            rows = more
        largest = max(largest, left & rows[:, None], key=np.sum)
        left[rows] = False
    return np.asarray(stones & ~largest)


def _far_off(stones: Array) -> Array:
    """The lesser of two flocks with a wide gap between, which may be two boards in line."""
    cells = np.argwhere(stones)
    flock = np.zeros_like(stones)
    gap, beyond = widest_gap(cells)
    if gap >= WIDE_GAP:
        flock[tuple(cells[beyond].T)] = True
    return flock


def _stones(cells: Cells, frog: Frog | None) -> tuple[Array, Array]:
    """The stones, and the cells that may be wrong either way."""
    roundness, fill, near = cells.roundness, cells.fill, box_around(cells.found, 1)
    on_water = cells.pond & (near | (cells.wet > 0.4) | ((fill > 0.9) & (roundness > 0.9)))
    round_ = on_water & (roundness >= 0.6)

    filled = on_water & (fill >= 0.3) & (near | (roundness >= 0.3))
    rings, others = round_ & ~filled & cells.hollow, round_ & ~filled & ~cells.hollow
    if frog:
        filled[frog.cell] = rings[frog.cell] = others[frog.cell] = False
    if frog and filled.any():  # in a game, a ring is where a stone has sunk
        rings[:] = False
    stones = filled | rings | others

    if filled.sum() >= rings.sum():
        hinted, glimpsed = (fill >= 0.2) & (near | (roundness >= 0.3)), fill > 0.1
    else:
        hinted, glimpsed = roundness >= 0.35, roundness > 0.2
    doubts = on_water & ~stones & hinted
    doubts |= filled & ((~round_ & (fill < 0.45)) | (~(round_ & near) & (cells.wet < 0.2)))
    cut_by_the_edge = (cells.in_view > 0.1) & (cells.in_view < 0.9)
    doubts |= cut_by_the_edge & (stones | (grown(stones) & glimpsed))
    doubts |= cells.askew
    for kind in filled, rings, others:
        if kind.sum() < stones.sum() / 4:  # odd ones out
            doubts |= kind
    if frog:
        stones[frog.cell], doubts[frog.cell] = True, not frog.sure
    return stones, doubts


def _looks_like_a_board(cells: Cells, stones: Array, doubts: Array, frog: Frog | None) -> bool:
    """As against a row of icons, or a few letters that happen to line up."""
    count, in_row, in_column = stones.sum(), stones.sum(axis=1), stones.sum(axis=0)
    margin = int(cells.found.sum() < 12)  # a large board may reach the edge of its paper
    water = box_around(stones, margin) & ~stones & (cells.in_view == 1)
    clutter = cells.clutter[water].mean() if water.any() else 0
    if doubts.sum() > count / 2 + 1 or count > 3 * cells.found.sum():
        return False
    if (
        frog
        and frog.sure
        and frog.facing
        and ((cells.fill > 0.7) & (cells.roundness > 0.8)).sum() >= 2
    ):
        return True  # however few stones a game has left
    colours = cells.colour[stones]
    motley = np.median(difference(colours, np.median(colours, axis=0))) > SAME_COLOUR
    if motley and stones[box_around(stones)].all():  # a screen of apps
        return False
    (across, down), few = np.median(cells.discs.radii, axis=0), cells.found.sum() < 10
    if few and (across < 0.9 * down or doubts.sum() > count / 3):  # letters are tall
        return False
    in_company = stones & ((in_row[:, None] > 1) | (in_column > 1))
    return bool(
        cells.found.sum() >= 4
        and max(in_row.max(), in_column.max()) < count
        and in_company.sum() >= 0.7 * count
        and (clutter < 0.08 or (cells.found.sum() >= 8 and cells.lattice.error < 0.02))
    )
