"""A chart as a record, and the recipe that a record holds."""

from collections.abc import Mapping
from typing import Any

from samegrid.puzzles._records import solution_fields
from samegrid_games.game import Json
from samegrid_solvers.chart import ProvedChart, Recipe, checked_recipe
from samegrid_solvers.engine import AnyEngine

RECIPE_KEYS = ("size", "seed", "generator", "asked_difficulty")


def chart_record(engine: AnyEngine, chart: ProvedChart, *, solutions: bool) -> Json:
    """The RECIPE_KEYS make the chart again, whatever keys its game has."""
    record = {**chart.puzzle, "size": chart.size, "difficulty": chart.difficulty}
    if recipe := chart.recipe:
        values = recipe.size, recipe.seed, recipe.generator, recipe.difficulty
        record |= zip(RECIPE_KEYS, values, strict=True)
    record |= chart.facts
    return record | solution_fields(engine, chart.solutions) if solutions else record


def recipe_in(engine: AnyEngine, record: Mapping[str, Any]) -> Recipe | None:
    """Raises RecipeError."""
    size, seed, generator, asked = map(record.get, RECIPE_KEYS)
    if None in (size, seed, generator):
        return None
    return checked_recipe(engine, size, seed, generator, asked)
