"""What the reader yields. Lines count from 1."""

from typing import Any, NamedTuple

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.texts import Text


class Found(NamedTuple):
    line: int
    game: AnyGame
    puzzle: Any
    name: str | int | None = None


class Fault(NamedTuple):
    line: int
    cause: Text

    @property
    def text(self) -> Text:
        return Text("line {line}: {cause}", line=str(self.line), cause=self.cause)

    def __str__(self) -> str:
        return str(self.text)


class LineError(PuzzleError):
    """A fault, raised."""
