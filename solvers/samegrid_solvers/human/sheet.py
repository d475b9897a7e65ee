"""What a grid game tells the model about one chart. Cells are numbered in row order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from samegrid_games.game import AnyGame, Cell, Json, Solution
from samegrid_games.history import History
from samegrid_solvers.human.workings import Values, Workings


class Sheet(ABC):
    has_strokes = False
    """One move can give a value to several cells."""

    def __init__(self, game: AnyGame, puzzle: Any, solution: Solution) -> None:
        self.start = History.start(game, puzzle)
        self.cols = len(solution[0])
        self.answers = [value for row in solution for value in row]
        self.givens = self.values(self.start.board)

    @abstractmethod
    def values(self, board: Any) -> Values: ...

    @abstractmethod
    def move(self, cells: Sequence[int], value: int) -> Json: ...

    @abstractmethod
    def workings(self) -> Workings:
        """At the start."""

    def place(self, cell: int) -> Cell:
        return divmod(cell, self.cols)

    def distance(self, one: int, other: int) -> int:
        (row, col), (other_row, other_col) = self.place(one), self.place(other)
        return abs(row - other_row) + abs(col - other_col)
