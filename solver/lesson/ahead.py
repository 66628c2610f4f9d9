from .plain import Cell, Frog, Line, Pond, Step


def look_ahead(pond: Pond, frog: Frog) -> Step | None:
    """Stones that the frog can never reach, or two
    dead ends, where a route can have only one."""
    seen: dict[Line, None] = {}  # in order
    ends: list[set[Cell]] = []

    def explore(line: Line) -> set[Cell]:
        """The doors of all that lies beyond a line:
        the stones with just one line in there."""
        seen[line] = None
        doors, axis = set(pond[line]), 1 - line[0]
        for door in pond[line]:
            if (axis, door[axis]) in seen:
                continue
            first, known = len(seen), len(ends)
            beyond = explore((axis, door[axis]))
            if beyond == {door} and len(ends) == known:
                lines = list(seen)[first:]
                inside = {s for n in lines for s in pond[n]}
                outer = min(pond[line]), max(pond[line])
                if inside != {door}:  # a room with one door
                    ends.append(inside - {door})
                elif door in outer and door != cell:
                    ends.append(inside)  # no way on
            beyond ^= doors
            doors = beyond
        return doors

    cell, facing = frog
    axis = int(facing in ("up", "down"))
    explore((axis, cell[axis]))
    lost = {s for n in pond.keys() - seen for s in pond[n]}
    if lost:
        return "cut_off", sorted(lost)
    if len(ends) > 1:
        return "dead_ends", sorted(set().union(*ends))
    return None
