"""A figure as SVG. It has attributes and no style, so it suits a strict content policy."""

from collections.abc import Collection, Sequence
from html import escape
from typing import Any

from samegrid.base.saying import say
from samegrid.printing.captions import labels_of
from samegrid_games.figure import THICK, THIN, Circle, Figure, Line, Point, Polygon, Shape, Text
from samegrid_games.game import AnyGame, Cell, Solution
from samegrid_games.registry import artist_of

_SCALE = 64
"""Pixels to a unit. Browsers place text badly at a font size under one pixel."""


def svg_of(
    game: AnyGame, puzzle: Any, solution: Solution | None = None, *, marked: Collection[Cell] = ()
) -> str:
    """The puzzle, or with `solution` its answer key, black on white in any theme."""
    artist = artist_of(game)
    kind = (
        say("{game} answer", game=game.said_title)
        if solution
        else say("{game} puzzle", game=game.said_title)
    )
    label = " · ".join([kind, *labels_of(game, puzzle, {})])
    marks = "".join(_mark(cell, artist.cell) for cell in marked)
    return _document(artist.draw(puzzle, solution), label, marks)


def key_svg(game: AnyGame, puzzle: Any, solution: Solution, goal: str) -> str:
    return _document(
        artist_of(game).draw_key(puzzle, solution, goal), say("{game} answer", game=game.said_title)
    )


def _mark(cell: Cell, side: float) -> str:
    """A ringed question mark, in a group that a page can colour."""
    centre = cell[1] + side / 2, cell[0] + side / 2
    ring, sign = Circle(centre, 0.3 * side, THIN, "white"), Text(centre, "?", 0.4 * side, bold=True)
    return f'<g class="marked">{_element(ring)}{_element(sign)}</g>'


def _document(figure: Figure, label: str, overlay: str = "") -> str:
    edge = _px(-THICK)
    width, height = _px(figure.width + 2 * THICK), _px(figure.height + 2 * THICK)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {width} {height}" '
        f'width="{width}" height="{height}" role="img" aria-label="{escape(label)}" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle" '
        'direction="ltr" stroke-linecap="round">'
        f'<rect x="{edge}" y="{edge}" width="{width}" height="{height}" fill="white"/>'
        f"{''.join(map(_element, figure.shapes))}{overlay}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Line(points, width):
            paint = _paint(width, None)
            return f'<polyline points="{_points(points)}" {paint} stroke-linejoin="round"/>'
        case Polygon(points, width, fill):
            return f'<polygon points="{_points(points)}" {_paint(width, fill)}/>'
        case Circle((x, y), radius, width, fill):
            return f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(radius)}" {_paint(width, fill)}/>'
        case Text((x, _), text, size, bold):
            return (
                f'<text x="{_px(x)}" y="{_px(shape.baseline)}" font-size="{_px(size)}" '
                f'font-weight="{"bold" if bold else "normal"}" fill="black">{escape(text)}</text>'
            )


def _paint(width: float, fill: str | None) -> str:
    return f'fill="{fill or "none"}" stroke="black" stroke-width="{_px(width)}"'


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{_px(x)},{_px(y)}" for x, y in points)


def _px(units: float) -> str:
    return f"{round(units * _SCALE, 2):g}"
