"""The solver work that the site hands to other processes. They load no Django."""

import secrets
from collections.abc import Mapping
from typing import TypedDict

from samegrid.base.errors import Unavailable
from samegrid.base.saying import Text
from samegrid_games.game import Json, Solution
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import ProvedChart, Recipe, checked_recipe, generate_chart, prove_chart
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.human.fair_play import ample_ms
from samegrid_solvers.minds import mind_for
from samegrid_solvers.proof import SolversDisagree, Unproved, prove
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED
from samegrid_solvers.verdict import Verdict

_SEEDS_TO_TRY = 200


class NoChartFound(Unavailable):
    """Every seed that was tried was refused, lacked the goal, or needed a guess."""


class Times(TypedDict):
    typical_ms: int
    """Of a practised, ordinary solver, before any scale that the site has fitted."""
    ample_ms: int
    """A finish that took this long had room for its reasoning, in whatever order."""


def times_for(puzzle: Json, solutions: Mapping[str, Solution], difficulty: str) -> dict[str, Times]:
    """By goal."""
    minds = {goal: mind_for(puzzle, solutions, difficulty, goal) for goal in solutions}
    return {
        goal: {"typical_ms": mind.typical_ms, "ample_ms": ample_ms(mind)}
        for goal, mind in minds.items()
    }


def from_recipe(recipe: Recipe) -> ProvedChart:
    return generate_chart(engine_named(recipe.game), recipe)


def from_puzzle(puzzle: Json, recipe: Recipe | None = None) -> ProvedChart:
    engine = engine_named(puzzle["game"])
    return prove_chart(engine, engine.game.read_puzzle(puzzle), recipe)


def verdict_on(puzzle: Json) -> Verdict:
    """Says that a puzzle is sound only if both solvers do, since only then can it be played."""
    engine = engine_named(puzzle["game"])
    try:
        return prove(engine, engine.game.read_puzzle(puzzle), generated=False)[0]
    except Unproved as unproved:
        return unproved.verdict


def from_random_seed(game: str, size: int, goal: str, difficulty: str | None = None) -> ProvedChart:
    """A chart that reasoning finishes.

    The seed comes from the system's random source, since a race keeps it secret.
    """
    engine = engine_named(game)
    for _ in range(_SEEDS_TO_TRY):
        recipe = checked_recipe(engine, size, secrets.randbelow(MAX_SEED + 1), None, difficulty)
        try:
            chart = generate_chart(engine, recipe)
        except SolversDisagree as fault:
            raise SolversDisagree(f"{recipe}: {fault}") from fault
        except Refused:
            continue
        if goal in chart.solutions and chart.difficulty != SEARCH:
            return chart
    raise NoChartFound(Text("No such puzzle turned up. Try again, or choose another kind."))
