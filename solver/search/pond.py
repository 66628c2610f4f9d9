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
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.height = height = puzzle.height
        self.lines = lines = [0] * (height + puzzle.width)
        for row, col in puzzle.stones:
            lines[row] |= 1 << height + col
            lines[height + col] |= 1 << row
        self.survey_work = (len(lines) - lines.count(0)) // 2

    def frog(self, cell: Cell, facing: Direction | None) -> Frog:
        row, col = cell[0], self.height + cell[1]
        down, right = facing.step if facing else (0, 0)
        return (col, row, down) if down else (row, col, right)

    def cell(self, frog: Frog) -> Cell:
        along, across, _ = frog
        return (along, across - self.height) if along < across else (across, along - self.height)

    def starts(self) -> list[Frog]:
        start, facing = self.puzzle.start, self.puzzle.facing
        return [self.frog(cell, facing) for cell in ([start] if start else self.puzzle.stones)]

    def toggle(self, frog: Frog) -> None:
        """Sink the frog's stone, or raise it again."""
        along, across, _ = frog
        self.lines[along] ^= 1 << across
        self.lines[across] ^= 1 << along

    def jumps(self, frog: Frog) -> list[Frog]:
        """The frog after each legal jump, in classic order."""
        along, across, way = frog
        row, col = (along, across) if along < across else (across, along)
        row_way, col_way = (way, 0) if along == row else (0, way)
        in_row, in_col = self.lines[row], self.lines[col]
        jumps = []
        if col_way <= 0 and (up := in_col & (1 << row) - 1):
            jumps.append((col, up.bit_length() - 1, -1))
        if row_way >= 0 and (right := in_row >> col + 1):
            jumps.append((row, col + (right & -right).bit_length(), 1))
        if col_way >= 0 and (down := in_col >> row + 1):
            jumps.append((col, row + (down & -down).bit_length(), 1))
        if row_way <= 0 and (left := in_row & (1 << col) - 1):
            jumps.append((row, left.bit_length() - 1, -1))
        return jumps

    def company(self, frog: Frog) -> int:
        """The stones in the frog's row, times those in its column."""
        return self.lines[frog[0]].bit_count() * self.lines[frog[1]].bit_count()

    def has_thin_line(self, frog: Frog) -> bool:
        """Whether the frog's row or column has fewer than two stones left."""
        return self.lines[frog[0]].bit_count() < 2 or self.lines[frog[1]].bit_count() < 2

    def stones_in(self, mask: int) -> list[Cell]:
        """The remaining stones that have both their lines in the mask."""
        rows = ((row, self.lines[row] & mask) for row in range(self.height) if mask >> row & 1)
        return [
            (row, col)
            for row, stones in rows
            for col in range(stones.bit_length() - self.height)
            if stones >> self.height + col & 1
        ]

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
        lines, dead_ends = self.lines, []
        seen = 0

        def visit(line: int, parent: int) -> int:
            """Walk depth first. Returns the lines that the walk touched, but for its way in."""
            nonlocal seen
            bit = 1 << line
            seen |= bit
            stones = lines[line]
            touched = stones ^ parent
            while unseen := stones & ~seen:
                cross = unseen.bit_length() - 1
                if lines[cross] == bit:
                    seen |= 1 << cross
                    outermost = stones >> cross == 1 or stones & -stones == 1 << cross
                    if outermost and (parent or cross != spared):
                        dead_ends.append(bit | 1 << cross)
                    continue
                before, known = seen, len(dead_ends)
                beyond = visit(cross, bit)
                if not beyond & before and len(dead_ends) == known:
                    dead_ends.append(seen ^ before)
                touched |= beyond
            return touched

        visit(root, 0)
        return seen, dead_ends

    def count(self, mask: int) -> int:
        """How many remaining stones have both their lines in the mask."""
        total, rows = 0, mask & (1 << self.height) - 1
        while rows:
            row = rows.bit_length() - 1
            total += (self.lines[row] & mask).bit_count()
            rows ^= 1 << row
        return total

    def hopeless(self, frog: Frog) -> bool:
        """Whether stones are cut off from the frog, or there are two dead ends to stop in."""
        linked, dead_ends = self.survey(frog[0], frog[1])
        return len(dead_ends) > 1 or linked.bit_count() + self.lines.count(0) < len(self.lines)
