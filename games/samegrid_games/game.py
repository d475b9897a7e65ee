"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from samegrid_games.text import Drawing, FileFormat, LineFormat
from samegrid_games.texts import Text

Json: TypeAlias = dict[str, Any]
Cell: TypeAlias = tuple[int, int]
"""(row, col) on a square grid, (q, r) on a lattice."""
Solution: TypeAlias = list[list[int]]
"""Rows of digits, rows of region numbers, or a list of stops."""

Puzzle = TypeVar("Puzzle")
Board = TypeVar("Board")
Move = TypeVar("Move")

TOP_SCORE = 1000
SOLVE = "solve"
"""The only goal of a game that has one way to finish."""


class Violation(NamedTuple):
    rule: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """All that a rival may know of a board."""

    filled: int
    total: int
    mask: str | None = None


class Game(ABC, Generic[Puzzle, Board, Move]):
    """Puzzles, boards and moves are immutable values that only their own game looks into."""

    name: str
    said_title: Text
    goals: tuple[str, ...] = (SOLVE,)
    """The ways to finish; the first is the default."""
    said_goals: Mapping[str, Text] = MappingProxyType({SOLVE: Text("goal::Solve")})
    fewest: Text | None = None
    """The record's name, if using the fewest of what the score counts is a record of its own."""
    drawing: Drawing[Puzzle]
    line_formats: Sequence[LineFormat[Puzzle]] = ()
    file_formats: Sequence[FileFormat[Puzzle]] = ()

    @property
    def title(self) -> str:
        """In English, as the command and the text formats write it."""
        return str(self.said_title)

    @abstractmethod
    def read_puzzle(self, data: Mapping[str, Any]) -> Puzzle:
        """Ignores unknown keys. Raises PuzzleError."""

    @abstractmethod
    def write_puzzle(self, puzzle: Puzzle) -> Json:
        """Starts with the `game` key."""

    @abstractmethod
    def size(self, puzzle: Puzzle) -> int: ...

    @abstractmethod
    def fingerprint(self, puzzle: Puzzle) -> str:
        """Equal for twins: puzzles of which one gives the other away."""

    @abstractmethod
    def start(self, puzzle: Puzzle) -> Board: ...

    @abstractmethod
    def read_move(self, data: Mapping[str, Any]) -> Move:
        """Checks the shape alone. Raises MalformedMove."""

    @abstractmethod
    def write_move(self, move: Move) -> Json: ...

    @abstractmethod
    def apply(self, puzzle: Puzzle, board: Board, move: Move) -> tuple[Board, int]:
        """The next board, and how many submissions the move counts as. Raises IllegalMove."""

    @abstractmethod
    def violations(self, puzzle: Puzzle, board: Board) -> list[Violation]:
        """What is wrong by the rules alone, with no look at a solution."""

    @abstractmethod
    def is_finished(self, puzzle: Puzzle, board: Board, goal: str) -> bool: ...

    @abstractmethod
    def progress(self, puzzle: Puzzle, board: Board) -> Progress: ...

    @abstractmethod
    def write_board(self, puzzle: Puzzle, board: Board) -> list[Any]: ...

    @abstractmethod
    def moves_to(self, puzzle: Puzzle, solution: Solution, goal: str) -> list[Move]:
        """Moves that play `solution` from the start, wasting no submission."""

    def score(self, board: Board, submissions: int) -> int:
        return max(0, TOP_SCORE - submissions)

    def clue_sets(self, puzzle: Puzzle) -> list[frozenset[Hashable]]:
        """The clues of each twin, its own first. By default a puzzle is one whole clue."""
        return [frozenset([self.fingerprint(puzzle)])]

    def mistakes(self, puzzle: Puzzle, board: Board, solution: Solution) -> list[Cell]:
        """Cells that hold the wrong thing. There are none in a game with many solutions."""
        return []

    def fill(
        self, puzzle: Puzzle, board: Board, solution: Solution, selected: Cell | None
    ) -> Move | None:
        """The move that Fill one cell makes; None if the game has no such help or none is left."""
        return None


AnyGame: TypeAlias = Game[Any, Any, Any]
