"""A puzzle on paper, as a few black and white shapes that any medium can draw.

A unit is about one cell. x runs rightwards and y downwards.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from samegrid_games import texts
from samegrid_games.game import Solution

Puzzle = TypeVar("Puzzle")
Point: TypeAlias = tuple[float, float]
Ink: TypeAlias = Literal["black", "white"]

HAIR = 0.012
THIN = 0.025
THICK = 0.06


class Line(NamedTuple):
    """Black, with round ends and corners."""

    points: Sequence[Point]
    width: float


class Polygon(NamedTuple):
    """Outlined in black, as is a circle."""

    points: Sequence[Point]
    width: float
    fill: Ink | None = None


class Circle(NamedTuple):
    centre: Point
    radius: float
    width: float
    fill: Ink | None = None


class Text(NamedTuple):
    centre: Point
    text: str
    size: float
    bold: bool = False

    @property
    def baseline(self) -> float:
        """Digits and capitals stand about 0.7 of the size tall."""
        return self.centre[1] + 0.35 * self.size


Shape: TypeAlias = Line | Polygon | Circle | Text


class Figure(NamedTuple):
    """Later shapes cover earlier ones. Half of a line's width may overhang the edges."""

    width: float
    height: float
    shapes: Sequence[Shape]


class Artist(ABC, Generic[Puzzle]):
    """Each game has one: `ARTIST`, in the figure.py beside its rules."""

    rules: texts.Text
    """Enough to play from, in two printed lines."""
    cell = 1.0
    """On a square grid, a cell's side. The rest of each unit is the gap to the next."""

    @abstractmethod
    def caption(self, puzzle: Puzzle, facts: Mapping[str, Any]) -> str:
        """The size, with whichever of the game's facts are among `facts`, for the command."""

    def labels(self, puzzle: Puzzle, facts: Mapping[str, Any]) -> list[texts.Text]:
        """The caption for a player. A game whose caption has words overrides it."""
        return [texts.Verbatim(self.caption(puzzle, facts))]

    @abstractmethod
    def draw(self, puzzle: Puzzle, solution: Solution | None) -> Figure:
        """The puzzle, or with `solution` its answer key."""

    def draw_key(self, puzzle: Puzzle, solution: Solution, goal: str) -> Figure:
        """For a game whose keys differ by goal to override."""
        return self.draw(puzzle, solution)


def box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def grid(rows: int, cols: int, inner_width: float) -> Iterator[Shape]:
    for row in range(1, rows):
        yield Line([(0, row), (cols, row)], inner_width)
    for col in range(1, cols):
        yield Line([(col, 0), (col, rows)], inner_width)
    yield Polygon(box(0, 0, cols, rows), THICK)
