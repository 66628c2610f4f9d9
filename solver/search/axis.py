"""The long axis of a board: its lines in order, from one end of their graph to the other.

A ring, a diagonal band and a chain of islands are all long and narrow as graphs, however they lie.
"""

from .pond import Pond

SMOOTHING_ROUNDS = 12  # of averaging, which pull the lines of one cluster together
AXIS_WORK_PER_STONE = 6
MAX_NARROW_SHARE = 0.15  # a board is narrow where at most this share of its stones cross the axis
END_PARTS = 6  # every board is narrow near its ends, so one part in this many is ignored at each

Graph = dict[int, list[int]]  # for each line, the lines that cross it at a stone


def long_axis(pond: Pond) -> list[int]:
    """Return the lines that have stones, end to end, or [] if the board is nowhere narrow."""
    graph = {line: _bits(stones) for line, stones in enumerate(pond.lines) if stones}

    # Two lines far apart: the furthest from any line, and the furthest from that one.
    any_line = next(iter(graph))
    *_, one_end = _distances(graph, any_line)
    from_one_end = _distances(graph, one_end)
    *_, other_end = from_one_end
    from_other_end = _distances(graph, other_end)
    place = {line: float(from_one_end.get(line, 0) - from_other_end.get(line, 0)) for line in graph}

    rough_axis = sorted(graph, key=place.__getitem__)
    narrowest = min(_inner_widths(pond, rough_axis), default=0)
    if narrowest > MAX_NARROW_SHARE * len(pond.puzzle.stones):
        return []
    for _ in range(SMOOTHING_ROUNDS):
        place = _smoothed(graph, place)
    return sorted(graph, key=place.__getitem__)


def _distances(graph: Graph, source: int) -> dict[int, int]:
    """Return the distance to each line that can be reached from the source, nearest first."""
    distances = {source: 0}
    queue = [source]
    for line in queue:
        for other in graph[line]:
            if other not in distances:
                distances[other] = distances[line] + 1
                queue.append(other)
    return distances


def _smoothed(graph: Graph, place: dict[int, float]) -> dict[int, float]:
    """Return the places with each line moved halfway to the mean of its neighbours."""
    moved = {}
    for line, neighbours in graph.items():
        mean = sum(map(place.__getitem__, neighbours)) / len(neighbours)
        moved[line] = (place[line] + mean) / 2
    return moved


def _inner_widths(pond: Pond, axis: list[int]) -> list[int]:
    """For each cut of the axis away from its ends, count the stones with a line on either side."""
    lines_behind = 0
    width = 0
    widths = []
    for line in axis:
        stones = pond.lines[line]
        no_longer_crossing = (stones & lines_behind).bit_count()
        newly_crossing = stones.bit_count() - no_longer_crossing
        width += newly_crossing - no_longer_crossing
        lines_behind |= 1 << line
        widths.append(width)
    return widths[len(axis) // END_PARTS : -len(axis) // END_PARTS]


def _bits(mask: int) -> list[int]:
    """Return the numbers of the bits that are set, highest first."""
    bits = []
    while mask:
        bits.append(mask.bit_length() - 1)
        mask ^= 1 << bits[-1]
    return bits
