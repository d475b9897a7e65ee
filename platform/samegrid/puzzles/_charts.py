"""A chart as a record, and the recipe that a record holds."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from samegrid.puzzles._records import solution_fields
from samegrid_games.game import Json
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import ProvedChart, Recipe, checked_recipe
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.minds import mind_of

RECIPE_KEYS = ("size", "seed", "generator", "asked_difficulty")


def chart_record(engine: AnyEngine, chart: ProvedChart, *, solutions: bool) -> Json:
    """The RECIPE_KEYS make the chart again, whatever keys its game has."""
    record = {**chart.puzzle, "size": chart.size, "difficulty": chart.difficulty}
    if recipe := chart.recipe:
        values = recipe.size, recipe.seed, recipe.generator, recipe.difficulty
        record |= zip(RECIPE_KEYS, values, strict=True)
    record |= {**chart.facts, "typical_ms": mind_of(chart).typical_ms}
    return record | solution_fields(engine, chart.solutions) if solutions else record


@cache
def atlas_records(engine: AnyEngine, *, solutions: bool) -> list[Json]:
    """Kept, since Compass's typical times take a second. Callers must not change them."""
    return [chart_record(engine, c, solutions=solutions) for c in atlas_of(engine.game.name)]


def recipe_in(engine: AnyEngine, record: Mapping[str, Any]) -> Recipe | None:
    """Raises RecipeError."""
    size, seed, generator, asked = map(record.get, RECIPE_KEYS)
    if None in (size, seed, generator):
        return None
    return checked_recipe(engine, size, seed, generator, asked)
