"""Futoshiki's atlas: a shelf for each size, from easy to hard."""

from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.shelves import evenly, is_balanced, survey
from samegrid_solvers.futoshiki.engine import ENGINE

SHELF = 24
SEEDS = 400


def _shelf(size: int) -> list[Recipe]:
    puzzles = survey(ENGINE, size, SEEDS, is_balanced)
    solvers = (ENGINE.first, ENGINE.second)
    seeds = sorted(
        puzzles, key=lambda seed: [s.run(puzzles[seed], s.chart_steps).steps for s in solvers]
    )
    return [
        Recipe(ENGINE.game.name, size, seed, 1) for seed in evenly(seeds[: len(seeds) // 2], SHELF)
    ]


def choose() -> list[Recipe]:
    return [recipe for size in ENGINE.shelf_sizes for recipe in _shelf(size)]
