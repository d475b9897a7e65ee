"""What the reader yields. Lines count from 1."""

from typing import Any, NamedTuple

from samegrid_games.game import AnyGame


class Found(NamedTuple):
    line: int
    game: AnyGame
    puzzle: Any
    name: str | int | None = None


class Fault(NamedTuple):
    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"
