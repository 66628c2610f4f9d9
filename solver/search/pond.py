"""The remaining stones as bit masks, and what can be told from them without searching.

Rows and columns are both *lines*, numbered together: rows first, then columns. A stone joins its
row to its column, so the board is a graph with lines for vertices and stones for edges.
`lines[a]` has bit `b` set when a stone lies where lines `a` and `b` cross.
"""

from ..puzzle import Cell, Direction, Puzzle

# The line that the frog came along, the line that crosses it at the frog's stone, and the way it
# faces along the first: 1 is right or down, -1 is left or up, 0 is any.
Frog = tuple[int, int, int]

# The lines of a dead end, as a mask: its stones are those with both their lines in it.
DeadEnd = int


class Pond:
    """The stones of a puzzle that have not sunk. A *mask* has a bit for each line in a set."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.height = height = puzzle.height
        self.lines = lines = [0] * (height + puzzle.width)
        for row, col in puzzle.stones:
            lines[row] |= 1 << (height + col)
            lines[height + col] |= 1 << row
        lines_with_stones = len(lines) - lines.count(0)
        self.survey_work = lines_with_stones // 2  # the cost of one `survey`

    def frog(self, cell: Cell, facing: Direction | None) -> Frog:
        """Return the frog on this cell. With no facing, it may leave in any direction."""
        row, col = cell[0], self.height + cell[1]
        down, right = facing.step if facing else (0, 0)
        return (col, row, down) if down else (row, col, right)

    def cell(self, frog: Frog) -> Cell:
        """Return the row and column of the frog's stone."""
        along, across, _ = frog
        return (along, across - self.height) if along < across else (across, along - self.height)

    def starts(self) -> list[Frog]:
        """Return the frog on each stone that it may start from."""
        start, facing = self.puzzle.start, self.puzzle.facing
        cells = [start] if start else self.puzzle.stones
        return [self.frog(cell, facing) for cell in cells]

    def toggle(self, frog: Frog) -> None:
        """Sink the frog's stone, or raise it again."""
        along, across, _ = frog
        self.lines[along] ^= 1 << across
        self.lines[across] ^= 1 << along

    def jumps(self, frog: Frog) -> list[Frog]:
        """Return the frog after each legal jump, in classic order: up, right, down, left."""
        along, across, way = frog
        row, col = (along, across) if along < across else (across, along)
        row_way, col_way = (way, 0) if along == row else (0, way)
        in_row, in_col = self.lines[row], self.lines[col]
        up = in_col & ((1 << row) - 1) if col_way <= 0 else 0
        right = in_row >> (col + 1) if row_way >= 0 else 0
        down = in_col >> (row + 1) if col_way >= 0 else 0
        left = in_row & ((1 << col) - 1) if row_way <= 0 else 0
        # The nearest stone is the highest bit of `up` and `left`, and the lowest bit of `right` and
        # `down`. `mask & -mask` keeps only the lowest bit.
        jumps = []
        if up:
            jumps.append((col, up.bit_length() - 1, -1))
        if right:
            jumps.append((row, col + (right & -right).bit_length(), 1))
        if down:
            jumps.append((col, row + (down & -down).bit_length(), 1))
        if left:
            jumps.append((row, left.bit_length() - 1, -1))
        return jumps

    def connectivity(self, frog: Frog) -> int:
        """Return the number of stones in the frog's row, times the number in its column."""
        return self.lines[frog[0]].bit_count() * self.lines[frog[1]].bit_count()

    def has_thin_line(self, frog: Frog) -> bool:
        """Whether the frog's row or column has fewer than two stones left."""
        return self.lines[frog[0]].bit_count() < 2 or self.lines[frog[1]].bit_count() < 2

    def stones_in(self, mask: int) -> list[Cell]:
        """The remaining stones that have both their lines in the mask."""
        cells = []
        for row in range(self.height):
            if (mask >> row) & 1:
                cols = (self.lines[row] & mask) >> self.height
                cells += [(row, col) for col in range(cols.bit_length()) if (cols >> col) & 1]
        return cells

    def survey(self, root: int, spared: int = -1) -> tuple[int, list[DeadEnd]]:
        """The lines linked to `root`, as a mask, and the dead ends among them.

        The frog changes line only by turning on a stone, which then sinks. So it can never
        reach a line that is not linked to its own, and a route has to stop inside a dead end:

            # # # #        A cluster that hangs on one stone. The frog gets in by
                  # #      turning on that stone, and then has no way back.
                  # #

            # # #          A stone alone in its column and outermost in its row. The frog
            # #            lands on it facing outwards, with nothing ahead or to either side.

        A cluster with dead ends inside it is left out, so those returned never overlap. The
        stone where `root` crosses `spared` is the frog's own, which it need not land on.
        """
        lines = self.lines
        dead_ends: list[DeadEnd] = []
        seen = 0

        def visit(line: int, parent_bit: int) -> int:
            """Search depth first for bridges, as Tarjan's algorithm does.

            Return the lines that cross this one or one visited from it at a stone, leaving out
            the stone that joins this line to its parent. The root's `parent_bit` is 0.
            """
            nonlocal seen
            bit = 1 << line
            seen |= bit
            stones = lines[line]
            touched = stones ^ parent_bit
            unseen = stones & ~seen
            while unseen:
                child = unseen.bit_length() - 1
                if lines[child] == bit:  # the stone is alone in its other line
                    child_bit = 1 << child
                    seen |= child_bit
                    is_outermost = (stones >> child) == 1 or (stones & -stones) == child_bit
                    is_frogs_stone = line == root and child == spared
                    if is_outermost and not is_frogs_stone:
                        dead_ends.append(bit | child_bit)
                else:
                    seen_before, dead_ends_before = seen, len(dead_ends)
                    touched_by_child = visit(child, bit)
                    is_bridge = not (touched_by_child & seen_before)
                    if is_bridge and len(dead_ends) == dead_ends_before:
                        cluster = seen ^ seen_before  # the lines first seen beyond the bridge
                        dead_ends.append(cluster)
                    touched |= touched_by_child
                unseen = stones & ~seen
            return touched

        visit(root, 0)
        return seen, dead_ends

    def count(self, mask: int) -> int:
        """How many remaining stones have both their lines in the mask."""
        total = 0
        rows = mask & ((1 << self.height) - 1)
        while rows:
            row = rows.bit_length() - 1
            total += (self.lines[row] & mask).bit_count()
            rows ^= 1 << row
        return total

    def hopeless(self, frog: Frog) -> bool:
        """Whether stones are cut off from the frog, or there are two dead ends to stop in.

        Call it before the frog's own stone is sunk.
        """
        linked, dead_ends = self.survey(frog[0], frog[1])
        if len(dead_ends) > 1:
            return True
        lines_with_stones = len(self.lines) - self.lines.count(0)
        return linked.bit_count() < lines_with_stones
