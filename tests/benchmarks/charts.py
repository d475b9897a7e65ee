"""Median CPU time to generate, double-prove and grade a chart, beside the source uncompiled.

Uncompiled, all the seeds would take minutes, so that side makes only the three nearest the median.
"""

from statistics import median

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms
from tests.benchmarks.uncompiled import uncompiled

SEEDS = range(21)


def times_of(game, seeds):
    """At the game's largest size."""
    engine = engine_named(game)
    recipes = [checked_recipe(engine, engine.sizes[-1], seed) for seed in seeds]
    return [cpu_ms(generate_chart, engine, recipe)[1] for recipe in recipes]


def run(options):
    return [_figure(engine_named(game)) for game in GAME_NAMES]


def _figure(engine):
    times, middle = times_of(engine.game.name, SEEDS), len(SEEDS) // 2
    typical = sorted(SEEDS, key=times.__getitem__)[middle - 1 : middle + 2]
    return Figure(
        f"Make a {engine.game.title} chart of size {engine.sizes[-1]}, median",
        median(times),
        "ms",
        peer=median(uncompiled(times_of, engine.game.name, typical)),
        peer_name="uncompiled",
        remark=f"slowest of {len(times)} seeds: {max(times):.0f} ms",
    )
