"""The board that techniques work on: for each cell, the digits that it might still hold.

A set of digits has bit `d − 1` for digit `d`. List lengths are those of the C arrays, which fit a
9×9 board.
"""

from collections.abc import Sequence

from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.grades import Grade

COUNT = [bits.bit_count() for bits in range(512)]


class Edges:
    """Pairs of neighbours. At a sign, `low` is the smaller."""

    def __init__(self) -> None:
        self.count = 0
        self.low = [0] * 144
        self.high = [0] * 144

    def add(self, low: int, high: int) -> None:
        self.low[self.count] = low
        self.high[self.count] = high
        self.count += 1

    def drop_last(self) -> None:
        self.count -= 1

    def replace(self, pairs: Sequence[tuple[int, int]]) -> None:
        self.count = 0
        for low, high in pairs:
            self.add(low, high)


class Candidates:
    def __init__(self, size: int, signs: Edges | None = None, bare: Edges | None = None) -> None:
        self.size = size
        self.cells = size * size
        self.every = (1 << size) - 1
        self.signs = signs or Edges()
        self.bare = bare or Edges()
        self.options = [0] * 81
        self.filled = [0] * 81
        self.blanks = 0
        self.scratch = [0] * 81
        self.findings: list[Finding] | None = None
        """Where it is a list, techniques add their reasons to it."""

    def start(self, digits: Sequence[int]) -> None:
        """Forgets all but these digits, of which 0 is a blank."""
        self.blanks = self.cells
        for cell in range(self.cells):
            self.options[cell] = self.every
            self.filled[cell] = 0
        for cell in range(self.cells):
            digit = digits[cell]
            if digit:
                self.write(cell, 1 << (digit - 1))

    def write(self, cell: int, bit: int) -> None:
        """Fills a blank cell, and strikes its digit from the rest of its row and column."""
        col = cell % self.size
        for place in range(self.size):
            self.options[cell - col + place] &= ~bit
            self.options[col + place * self.size] &= ~bit
        self.options[cell] = self.filled[cell] = bit
        self.blanks -= 1

    def copy_from(self, other: "Candidates") -> None:
        self.blanks = other.blanks
        for cell in range(self.cells):
            self.options[cell] = other.options[cell]
            self.filled[cell] = other.filled[cell]

    def copy(self) -> "Candidates":
        """Without findings."""
        twin = Candidates(self.size, self.signs, self.bare)
        twin.copy_from(self)
        return twin

    def blank_cells(self) -> list[int]:
        return [cell for cell in range(self.cells) if not self.filled[cell]]

    def option_count(self) -> int:
        total = 0
        for cell in range(self.cells):
            total += COUNT[self.options[cell]]
        return total

    def leaves_open(self, low: int, high: int) -> bool:
        """Whether the options do not already show that `low` is the smaller."""
        return self.options[low] >= self.options[high] & -self.options[high]

    def report(self, finding: Finding) -> None:
        assert self.findings is not None
        self.findings.append(finding)


class Rung:
    """One technique of a ladder. It keeps nothing of a board, so threads can share it."""

    def __init__(self, name: str, grade: Grade, writes: bool = False) -> None:
        self.name = name
        self.grade = grade
        self.writes = writes
        """It fills cells. The others only rule digits out."""

    def apply(self, board: Candidates) -> int:
        """One pass over the board: −1 at a dead end, else whether it changed anything."""
        raise NotImplementedError
