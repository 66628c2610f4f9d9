"""Looking ahead: two signs that a route cannot be finished.

Call rows and columns "lines". The frog changes line only on a stone,
so each stone is a door between its row and its column.

    > # .          # # # #
    # # .          . ^ # .
    . . A          A     B

Cut off (left): no doors lead to the lines of A, so it is never reached.

Two dead ends (right): the columns of A and B have one door each. It sinks
behind the frog, so the route must end in both, and it has only one end.
"""

from .moves import SIDE, Cell

Line = int  # row r is line r, and column c is line SIDE + c


def hopeless(route: list[Cell], stones: set[Cell], facing: str) -> bool:
    """Return True only if the route cannot be finished. False promises nothing."""
    if not route:
        return False
    survey = Survey(route[-1], stones, facing)
    return bool(survey.cut_off()) or len(survey.dead_ends) > 1


class Survey:
    """A walk through every line that the frog can reach, which notes the dead ends."""

    def __init__(self, frog: Cell, stones: set[Cell], facing: str) -> None:
        self.frog = frog
        # For each line, the lines that it has a door to.
        self.doors: list[set[Line]] = [set() for _ in range(2 * SIDE)]
        for row, col in [frog, *stones]:
            self.doors[row].add(SIDE + col)
            self.doors[SIDE + col].add(row)
        self.reached: set[Line] = set()
        self.dead_ends: list[set[Cell]] = []  # the stones of each
        row, col = frog
        self.explore(SIDE + col if facing in ("up", "down") else row)

    def cut_off(self) -> set[Cell]:
        """Return the stones that the frog can never reach."""
        return self.stones_on(set(range(2 * SIDE)) - self.reached)

    def explore(self, line: Line) -> tuple[set[Line], set[Line]]:
        """Walk on from a line, depth first.

        Return the lines newly reached, and all the lines that they have doors to.
        """
        self.reached.add(line)
        region = {line}
        neighbours = set(self.doors[line])
        for crossing in self.doors[line]:
            if crossing in self.reached:
                continue
            ends_before = len(self.dead_ends)
            room, next_to_room = self.explore(crossing)
            only_from_here = next_to_room - room == {line}
            has_one_door = only_from_here and self.doors[line] & room == {crossing}
            # A room that holds a dead end does not count as another.
            if has_one_door and len(self.dead_ends) == ends_before:
                self.note_dead_end(line, stone_at(line, crossing), room)
            region |= room
            neighbours |= next_to_room
        return region, neighbours

    def note_dead_end(self, line: Line, door: Cell, room: set[Line]) -> None:
        """Note a room that has one door, on `line`, if the route must end in it."""
        inside = self.stones_on(room) - {door}
        if inside:
            self.dead_ends.append(inside)
            return
        # The door is the room's only stone. The frog can pass straight over it,
        # unless it is the first or last of its line.
        on_line = self.stones_on({line})
        if door != self.frog and door in (min(on_line), max(on_line)):
            self.dead_ends.append({door})

    def stones_on(self, lines: set[Line]) -> set[Cell]:
        """Return the stones on any of these lines."""
        return {stone_at(line, crossing) for line in lines for crossing in self.doors[line]}


def stone_at(one: Line, other: Line) -> Cell:
    """Return the cell where a row and a column cross, given in either order."""
    return min(one, other), max(one, other) - SIDE
