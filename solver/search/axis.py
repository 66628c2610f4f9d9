"""The long axis of a board: its lines in order, from one end of their graph to the other.

A ring, a diagonal band and a chain of islands are all long and narrow as graphs, however they lie.
"""

from .pond import Pond

SMOOTHING = 12  # rounds, which pull the lines of one cluster together
AXIS_WORK = 6  # for each stone
NARROW = 0.15  # the largest share of the stones that may lie across the axis


def long_axis(pond: Pond) -> list[int]:
    """Every line that has a stone, or none if the board is nowhere narrow."""
    crossed = {line: _bits(stones) for line, stones in enumerate(pond.lines) if stones}

    def distances(source: int) -> dict[int, int]:
        """Nearest first, so the last is as far away as any."""
        found, queue = {source: 0}, [source]
        for line in queue:
            for other in crossed[line]:
                if other not in found:
                    found[other] = found[line] + 1
                    queue.append(other)
        return found

    *_, one_end = distances(next(iter(crossed)))
    *_, other_end = from_one = distances(one_end)
    from_other = distances(other_end)
    place = {line: float(from_one.get(line, 0) - from_other.get(line, 0)) for line in crossed}
    rough = sorted(crossed, key=place.__getitem__)
    if min(_inner_widths(pond, rough), default=0) > NARROW * len(pond.puzzle.stones):
        return []
    for _ in range(SMOOTHING):
        place = {
            line: (place[line] + sum(map(place.__getitem__, others)) / len(others)) / 2
            for line, others in crossed.items()
        }
    return sorted(crossed, key=place.__getitem__)


def _inner_widths(pond: Pond, axis: list[int]) -> list[int]:
    """How many stones lie across the axis at each place along it, but for near its ends."""
    behind, width, found = 0, 0, []
    for line in axis:
        width += pond.lines[line].bit_count() - 2 * (pond.lines[line] & behind).bit_count()
        behind |= 1 << line
        found.append(width)
    return found[len(axis) // 6 : -len(axis) // 6]


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask.bit_length() - 1)
        mask ^= 1 << bits[-1]
    return bits
