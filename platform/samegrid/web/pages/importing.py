"""The page to paste a puzzle into."""

import json
from functools import cache
from itertools import count

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text, Verbatim, say
from samegrid.domain.charts.actions import generated
from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.web.games import page_games
from samegrid.web.pages.rendering import render_page
from samegrid_solvers.chart import ProvedChart, checked_recipe
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.registry import engine_named

_FIRST_SEED = 31_415_926
"""Trying an example makes its chart seen, so it has a seed that nobody is likely to type."""


def _example_chart(engine: AnyEngine) -> ProvedChart:
    for seed in count(_FIRST_SEED):
        try:
            chart = generated(checked_recipe(engine, engine.shelf_sizes[0], seed))
        except BadInput:
            continue
        if chart.fingerprint not in atlas_fingerprints(engine.game.name):
            break
    return chart


@cache
def examples_of(name: str) -> list[tuple[Text, str]]:
    """One small puzzle in each of its game's formats, each after its name. The first is drawn."""
    engine = engine_named(name)
    game, data = engine.game, _example_chart(engine).puzzle
    puzzle = game.read_puzzle(data)
    lines = [form.write(puzzle) for form in game.line_formats]
    return [
        (Text("format::Drawing"), f"{game.title}\n{game.drawing.write(puzzle)}"),
        *(
            (Text("format::Address") if "://" in line else Text("format::ID"), line)
            for line in lines
        ),
        (Verbatim("JSON"), json.dumps(data)),
    ]


@require_safe
def import_page(request: HttpRequest) -> HttpResponse:
    context = {
        "title": say("Import a puzzle"),
        "description": say(
            "Paste a puzzle, learn whether it can be solved, then play, print or race it."
        ),
        "examples": [(game, examples_of(name)) for name, game in page_games().items()],
    }
    return render_page(request, "pages/import.html", context)
