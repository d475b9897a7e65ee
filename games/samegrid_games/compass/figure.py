"""Compass on paper: a crossed cell for each compass, and in the key the regions' borders."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_games.figure import (
    HAIR,
    Artist,
    Circle,
    Figure,
    Line,
    Polygon,
    Shape,
    box,
    grid,
)
from samegrid_games.figure import Text as Label
from samegrid_games.game import Solution
from samegrid_games.texts import Text

_BORDER = 0.08
_QUARTERS = ((0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5))
"""Where in its cell each count stands, from north clockwise."""


class CompassArtist(Artist[CompassPuzzle]):
    rules = Text(
        "Divide the board into connected regions, each with one compass. A number counts the "
        "region's cells that lie further that way than the compass, in any row or column. A "
        "dash stands for any count."
    )

    def caption(self, puzzle: CompassPuzzle, facts: Mapping[str, Any]) -> str:
        return f"{puzzle.cols}×{puzzle.rows}"

    def draw(self, puzzle: CompassPuzzle, solution: Solution | None) -> Figure:
        shapes = list(
            _regions(puzzle, solution) if solution else grid(puzzle.rows, puzzle.cols, HAIR)
        )
        for compass in puzzle.compasses:
            shapes += _rose(compass)
        return Figure(puzzle.cols, puzzle.rows, shapes)


def _rose(compass: Compass) -> Iterator[Shape]:
    x, y = compass.col, compass.row
    yield Line([(x, y), (x + 1, y + 1)], HAIR)
    yield Line([(x + 1, y), (x, y + 1)], HAIR)
    for (dx, dy), count in zip(_QUARTERS, compass.counts, strict=True):
        if count is None:
            yield Label((x + dx, y + dy - 0.02), "–", 0.22)
        else:
            size = (0.32, 0.26, 0.19)[len(str(count)) - 1]
            yield Label((x + dx, y + dy), str(count), size, bold=True)


def _regions(puzzle: CompassPuzzle, owners: Solution) -> Iterator[Shape]:
    """Dots stand in for the grid, whose lines would pass for borders on a small key."""
    yield Polygon(box(0, 0, puzzle.cols, puzzle.rows), _BORDER)
    for row, col in product(range(puzzle.rows), range(puzzle.cols)):
        if row and col:
            yield Circle((col, row), 0.03, HAIR, "black")
        if col and owners[row][col] != owners[row][col - 1]:
            yield Line([(col, row), (col, row + 1)], _BORDER)
        if row and owners[row][col] != owners[row - 1][col]:
            yield Line([(col, row), (col + 1, row)], _BORDER)


ARTIST = CompassArtist()
