"""Median CPU time to generate, double-prove and grade a chart, beside the source uncompiled."""

from statistics import median

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms
from tests.benchmarks.uncompiled import uncompiled

USUAL_SEEDS = 21
SEEDS = {"chain": 5}
"""Fewer for a game whose uncompiled charts take seconds each."""


def times_of(game):
    """At the game's largest size, from seed 0."""
    engine = engine_named(game)
    seeds = range(SEEDS.get(game, USUAL_SEEDS))
    recipes = [checked_recipe(engine, engine.sizes[-1], seed) for seed in seeds]
    return [cpu_ms(generate_chart, engine, recipe)[1] for recipe in recipes]


def run(options):
    return [_figure(engine_named(game), times_of(game)) for game in GAME_NAMES]


def _figure(engine, times):
    return Figure(
        f"Make a {engine.game.title} chart of size {engine.sizes[-1]}, median",
        median(times),
        "ms",
        peer=median(uncompiled(times_of, engine.game.name)),
        peer_name="uncompiled",
        remark=f"slowest of {len(times)} seeds: {max(times):.0f} ms",
    )
