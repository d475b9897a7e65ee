"""Compass's atlas: a shelf for each size, from easy to hard."""

from itertools import product

from samegrid_games.compass.puzzle import CompassPuzzle, twins
from samegrid_solvers.chart import Recipe
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.first.search import Search

GENERATOR = 1
SHELF = 24
STRIDE = 3
POOL = 96
"""A shelf takes every STRIDE-th chart of its pool, easiest first, so the hardest are left out."""


def is_well_spread(puzzle: CompassPuzzle) -> bool:
    """Compasses all over the board, few of them side by side, and few that are all dashes."""
    homes = puzzle.homes()
    middle = (puzzle.rows - 1) / 2
    offsets = [(row - middle, col - middle) for row, col, _ in puzzle.compasses]
    quarters = sum(
        any(row * down >= 0 and col * right >= 0 for row, col in offsets)
        for down, right in product((-1, 1), repeat=2)
    )
    touching = sum(near in homes for home in homes for near in puzzle.neighbours(home)) // 2
    blank = sum(compass.counts.count(None) == 4 for compass in puzzle.compasses)
    return quarters >= min(4, len(homes)) and 4 * max(touching, blank) <= len(homes)


def effort(puzzle: CompassPuzzle) -> tuple[int, int]:
    """The first solver's dead ends, then its steps, over all eight twins to even out its luck."""
    searches = [Search(twin) for twin in twins(puzzle)]
    for search in searches:
        search.run(ENGINE.first.chart_steps)
    return sum(search.dead_ends for search in searches), sum(search.steps for search in searches)


def _shelf(size: int) -> list[Recipe]:
    pool: dict[str, tuple[tuple[int, int], int]] = {}
    seed = 0
    while len(pool) < POOL:
        seed += 1
        puzzle = ENGINE.generators[GENERATOR](size, seed)
        if is_well_spread(puzzle):
            pool.setdefault(ENGINE.game.fingerprint(puzzle), (effort(puzzle), seed))
    chosen = sorted(pool.values())[::STRIDE][:SHELF]
    return [Recipe(ENGINE.game.name, size, seed, GENERATOR) for _, seed in chosen]


def choose() -> list[Recipe]:
    return [recipe for size in ENGINE.shelf_sizes for recipe in _shelf(size)]
