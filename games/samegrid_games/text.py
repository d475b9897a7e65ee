"""The two kinds of text in which a game's puzzles can be written."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

Puzzle = TypeVar("Puzzle")


class LineFormat(ABC, Generic[Puzzle]):
    """A whole puzzle in one line, such as an ID or an address."""

    name: str

    @abstractmethod
    def claims(self, line: str) -> bool:
        """Whether a stripped line is meant to be in this format, even if it is broken."""

    @abstractmethod
    def read(self, line: str) -> Puzzle:
        """Raises PuzzleError."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str: ...


class Drawing(ABC, Generic[Puzzle]):
    """A board that a person can read and type: a run of lines, with no heading of its own."""

    @abstractmethod
    def is_row(self, line: str) -> bool:
        """Whether a line is meant as part of a board, even with a typo, and not as a title."""

    def wants_more(self, lines: Sequence[str]) -> bool:
        """Whether the board that `lines` begin goes on past a blank line."""
        return False

    @abstractmethod
    def read(self, lines: Sequence[str]) -> Puzzle:
        """Raises PuzzleError, with the index of the faulty line."""

    @abstractmethod
    def write(self, puzzle: Puzzle, solution: list[list[int]] | None = None) -> str:
        """The puzzle, or with `solution` its answer, which need not read back. No blank lines."""
