# cython: wraparound=True, boundscheck=True
"""What is known of a board, and the findings that add to it."""

from collections.abc import Sequence
from typing import NamedTuple

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.deduction.grid import Grid


class Count(NamedTuple):
    """A number that a compass prints."""

    region: int
    direction: int
    number: int
    side: int
    """The cells in its direction."""
    distant: int
    """Those of them that are more than `number` rows or columns away."""


class Tally(NamedTuple):
    """One count of a compass or two opposite ones, so that no cell is counted twice."""

    region: int
    counts: tuple[Count, ...]
    number: int
    side: int

    @classmethod
    def of(cls, *counts: Count) -> "Tally":
        number = sum(count.number for count in counts)
        return cls(counts[0].region, counts, number, sum(count.side for count in counts))


class Board:
    def __init__(self, puzzle: CompassPuzzle) -> None:
        self.grid = grid = Grid(puzzle.rows, puzzle.cols)
        self.regions = range(len(puzzle.compasses))
        self.homes: list[int] = []
        self.counts: list[list[Count]] = []
        self.tallies: list[Tally] = []
        for region, (row, col, numbers) in enumerate(puzzle.compasses):
            home = (row, col)
            counts = [
                Count(region, way, number, grid.beyond(home, way), grid.beyond(home, way, number))
                for way, number in enumerate(numbers)
                if number is not None
            ]
            self.homes.append(grid.bits([home]))
            self.counts.append(counts)
            for axis in (0, 1):
                along = [count for count in counts if count.number and count.direction % 2 == axis]
                self.tallies += map(Tally.of, along)
                if len(along) == 2:
                    self.tallies.append(Tally.of(*along))


class Finding(NamedTuple):
    """What a technique concludes: cells that `region` takes, and cells that `losers` cannot."""

    region: int
    takes: int = 0
    loses: int = 0
    broken: bool = False
    """The position has no solution. A region may lose a cell that it has, for one."""
    because: int = 0
    counts: tuple[Count, ...] = ()
    others: tuple[int, ...] = ()
    """The regions that lose the cells, where that is not `region` itself."""

    @property
    def losers(self) -> tuple[int, ...]:
        return self.others or (self.region,)


class Position:
    """For each region, the cells that it has, and those that it has or may yet have."""

    __slots__ = ("board", "has", "may")

    def __init__(self, board: Board, has: list[int], may: list[int]) -> None:
        self.board = board
        self.has = has
        self.may = may

    @classmethod
    def of(cls, board: Board, has: Sequence[int]) -> "Position":
        empty = board.grid.whole & ~sum(has)
        return cls(board, list(has), [cells | empty for cells in has])

    @property
    def empty(self) -> int:
        return self.board.grid.whole & ~sum(self.has)

    def open_to(self, region: int) -> int:
        return self.may[region] ^ self.has[region]

    def left(self, count: Count | Tally) -> int:
        """How many more cells it needs."""
        return count.number - (self.has[count.region] & count.side).bit_count()

    def after(self, finding: Finding) -> "Position":
        has, may = self.has, self.may[:]
        if takes := finding.takes:
            has = has[:]
            has[finding.region] |= takes
            others = ~takes
            may = [cells & others for cells in may]
            may[finding.region] |= takes
        if loses := finding.loses:
            for region in finding.losers:
                may[region] &= ~loses
        return Position(self.board, has, may)

    def changed_by(self, finding: Finding) -> int:
        """The regions whose cells the finding would change, a bit for each."""
        changed = 0
        if takes := finding.takes:
            for region, may in enumerate(self.may):
                if may & takes:
                    changed |= 1 << region
        else:
            for region in finding.losers:
                changed |= 1 << region
        return changed
