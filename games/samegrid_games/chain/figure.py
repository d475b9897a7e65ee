"""Chain on paper: points on their lattice inside a rim, and in the key the rods of a chain."""

from collections.abc import Iterator, Mapping
from math import cos, pi, sin, sqrt
from typing import Any

from samegrid_games.chain.lattice import neighbours
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CIRCUIT
from samegrid_games.figure import (
    HAIR,
    THICK,
    THIN,
    Artist,
    Circle,
    Figure,
    Line,
    Point,
    Polygon,
    Shape,
)
from samegrid_games.figure import Text as Label
from samegrid_games.game import Cell, Solution
from samegrid_games.texts import Counted, Text

_ROD = 0.1
_ROW = sqrt(3) / 2
_CORNER = 1 / sqrt(3)
"""From a point to the corners of the hexagon that is nearer to it than to any other."""


class ChainArtist(Artist[ChainPuzzle]):
    rules = Text(
        "From any point, lay straight rods end to end along the lines to cover each point once. "
        "Every rod is one step longer or shorter than the last. Try to use as few rods as you "
        "can. A circuit also loops back to its start."
    )

    def caption(self, puzzle: ChainPuzzle, facts: Mapping[str, Any]) -> str:
        parts = [f"{len(puzzle.points)} point{'s' * (len(puzzle.points) > 1)}"]
        for word, key in (("par", "minimum"), ("circuit", "closed_minimum")):
            if facts.get(key) is not None:
                parts.append(f"{word} {facts[key]}")
        return ", ".join(parts)

    def labels(self, puzzle: ChainPuzzle, facts: Mapping[str, Any]) -> list[Text]:
        labels: list[Text] = [
            Counted("on a board::{count} point", "{count} points", len(puzzle.points))
        ]
        if rods := facts.get("minimum"):
            labels.append(Text("Fewest rods: {rods}", rods=rods))
        if rods := facts.get("closed_minimum"):
            labels.append(Text("Fewest for a circuit: {rods}", rods=rods))
        return labels

    def draw(self, puzzle: ChainPuzzle, solution: Solution | None) -> Figure:
        places = _places(puzzle)
        shapes: list[Shape] = [*_rim(places)]
        shapes += (Polygon(_hexagon(places[wall], 0.4), THIN, "black") for wall in puzzle.walls)
        if solution:
            shapes += _chain(puzzle, [places[q, r] for q, r in solution], places)
        else:
            shapes += _lattice(puzzle, places)
        xs, ys = zip(*places.values(), strict=True)
        return Figure(max(xs) + 0.5, max(ys) + _CORNER, shapes)

    def draw_key(self, puzzle: ChainPuzzle, solution: Solution, goal: str) -> Figure:
        figure = self.draw(puzzle, solution)
        if goal != CIRCUIT:
            return figure
        places = _places(puzzle)
        closing_rod = Line([places[q, r] for q, r in (solution[-1], solution[0])], _ROD)
        return figure._replace(shapes=[closing_rod, *figure.shapes])


def _places(puzzle: ChainPuzzle) -> dict[Cell, Point]:
    raw = {(q, r): (q + r / 2, r * _ROW) for q, r in (*puzzle.points, *puzzle.walls)}
    left, top = (min(axis) for axis in zip(*raw.values(), strict=True))
    return {cell: (x - left + 0.5, y - top + _CORNER) for cell, (x, y) in raw.items()}


def _hexagon(centre: Point, radius: float) -> list[Point]:
    """Clockwise, so that the side from corner `n` faces neighbour `n`."""
    angles = (pi / 3 * (corner - 0.5) for corner in range(6))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def _rim(places: Mapping[Cell, Point]) -> Iterator[Line]:
    for cell, place in places.items():
        corners = _hexagon(place, _CORNER)
        for side, other in enumerate(neighbours(cell)):
            if other not in places:
                yield Line([corners[side], corners[(side + 1) % 6]], 0.7 * THICK)


def _lattice(puzzle: ChainPuzzle, places: Mapping[Cell, Point]) -> Iterator[Shape]:
    for point in puzzle.points:
        for other in neighbours(point)[:3]:
            if other in puzzle.points:
                yield Line([places[point], places[other]], HAIR)
    for point in puzzle.points:
        yield Circle(places[point], 0.13, THIN, "white")


def _chain(
    puzzle: ChainPuzzle, stops: list[Point], places: Mapping[Cell, Point]
) -> Iterator[Shape]:
    """Each stop shows how many rods lead up to it. The start has a heavy ring."""
    yield Line(stops, _ROD)
    for point in puzzle.points:
        yield Circle(places[point], 0.1, THIN, "black")
    for number, stop in enumerate(stops):
        yield Circle(stop, 0.3, 1.5 * THIN if number else 4 * THIN, "white")
        yield Label(stop, str(number), 0.36, bold=True)


ARTIST = ChainArtist()
