"""A game's ornament: the lines of one fixed sample, the same on every card, with no numbers."""

from functools import cache
from itertools import count

from samegrid.services.cards.drawing.shapes import ACCENT, PAPER
from samegrid_games.figure import Circle, Figure, Line, Polygon, Shape, Text
from samegrid_games.registry import artist_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named

_FIRST_SEED = 1_200_630
_THINNEST = 0.035
_FILLS = {"black": PAPER, "white": ACCENT, None: "none"}


@cache
def motif(game: str, span: int) -> str:
    """Centred on the origin, `span` pixels along its longer side."""
    figure = _sample(game)
    scale = span / max(figure.width, figure.height)
    return (
        f'<g transform="scale({scale}) translate({-figure.width / 2} {-figure.height / 2})" '
        f'stroke="{PAPER}" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_element, figure.shapes))}</g>"
    )


def _sample(game: str) -> Figure:
    engine, seeds = engine_named(game), count(_FIRST_SEED)
    while True:
        recipe = checked_recipe(engine, min(engine.shelf_sizes), next(seeds), 1)
        try:
            chart = generate_chart(engine, recipe)
        except Refused:
            continue
        puzzle = engine.game.read_puzzle(chart.puzzle)
        return artist_of(engine.game).draw(puzzle, chart.solutions[engine.game.goals[0]])


def _element(shape: Shape) -> str:
    if isinstance(shape, Text):
        return ""
    fill = None if isinstance(shape, Line) else shape.fill
    paint = f'stroke-width="{max(shape.width * 1.2, _THINNEST):.3f}" fill="{_FILLS[fill]}"'
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.centre[0]}" cy="{shape.centre[1]}" r="{shape.radius}" {paint}/>'
    path = "M" + "L".join(f"{x} {y}" for x, y in shape.points)
    return f'<path d="{path}{"Z" if isinstance(shape, Polygon) else ""}" {paint}/>'
