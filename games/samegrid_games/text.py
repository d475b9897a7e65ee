"""The three kinds of text in which a game's puzzles can be written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

Puzzle = TypeVar("Puzzle")
Take: TypeAlias = Callable[[Callable[[str], object]], str | None]
"""Takes the next line that is not blank, if it passes a test."""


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

    def is_tail(self, line: str) -> bool:
        """Whether a line is the very end of a puzzle that could be read, wrongly, without it."""
        return False


class FileFormat(ABC, Generic[Puzzle]):
    """A file that another program saves. Its moves and notes are passed over."""

    @abstractmethod
    def opens(self, line: str) -> bool:
        """Whether a stripped line begins such a file, even one of another game."""

    @abstractmethod
    def gather(self, first: str, take: Take) -> list[str]:
        """Takes all the file's lines, and returns those up to the last that `read` needs."""

    @abstractmethod
    def read(self, lines: Sequence[str]) -> Puzzle:
        """Raises PuzzleError, with the index of the faulty line."""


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
