"""Looking things up in the shipped atlases."""

from functools import cache

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import ProvedChart, Recipe


@cache
def _numbers(game: str) -> dict[Recipe | None, int]:
    return {chart.recipe: number for number, chart in enumerate(atlas_of(game), start=1)}


@cache
def atlas_fingerprints(game: str) -> frozenset[str]:
    return frozenset(chart.fingerprint for chart in atlas_of(game))


def atlas_number(recipe: Recipe | None) -> int | None:
    return _numbers(recipe.game).get(recipe) if recipe else None


def atlas_chart(game: str, number: int) -> ProvedChart:
    atlas = atlas_of(game)
    if not 1 <= number <= len(atlas):
        raise BadInput(
            Text(
                "This collection has puzzles 1 to {last}, not {number}.",
                last=len(atlas),
                number=str(number),
            )
        )
    return atlas[number - 1]


def stored_atlas_charts(game: str) -> list[str]:
    """The ids of those that anyone has opened."""
    seeds = {recipe.seed for recipe in _numbers(game) if recipe}
    alike = Chart.objects.filter(game=game, seed__in=seeds).only(
        "game", "size", "seed", "generator", "asked_difficulty"
    )
    return [chart.id for chart in alike if atlas_number(chart.recipe)]
