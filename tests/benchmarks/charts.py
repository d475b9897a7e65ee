"""Median time to generate and double-prove a chart, beside the same source uncompiled."""

import json
import tempfile
from pathlib import Path
from statistics import median

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import checked_recipe, generate_chart
from samegrid_solvers.registry import engine_named
from tests.benchmarks.timing import milliseconds
from tests.support.uncompiled import run_uncompiled

SEEDS = range(21)


def medians():
    """At each game's largest size."""
    found = {}
    for engine in map(engine_named, GAME_NAMES):
        recipes = [checked_recipe(engine, engine.shelf_sizes[-1], seed) for seed in SEEDS]
        times = [milliseconds(generate_chart, engine, recipe) for recipe in recipes]
        found[f"{engine.game.title} {recipes[0].size}"] = median(times)
    return found


def run():
    with tempfile.TemporaryDirectory() as folder:
        code = (
            f"import json, sys; sys.path.append({str(Path.cwd())!r})\n"
            "from tests.benchmarks.charts import medians; print(json.dumps(medians()))"
        )
        plain = json.loads(run_uncompiled(code, folder))
    for name, ours in medians().items():
        print(f"  {name}: {ours:.1f} ms, {plain[name] / ours:.0f}× as quick as uncompiled")
