"""Compass's atlas: a shelf for each size, from easy to hard."""

from itertools import count
from typing import NamedTuple

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.first.search import Search

GENERATOR = 1
SHELF = 24
STRIDE = 3
POOL = 96
"""A shelf takes every STRIDE-th chart of its pool, easiest first, so the hardest are left out."""


class Entry(NamedTuple):
    dead_ends: int
    steps: int
    seed: int


def is_well_spread(puzzle: CompassPuzzle) -> bool:
    """Compasses in each quarter of the board, few side by side, and few that are all dashes."""
    homes = puzzle.homes()
    middle = (puzzle.rows - 1) / 2
    corners = [
        any(
            (row - middle) * down >= 0 <= (col - middle) * right for row, col, _ in puzzle.compasses
        )
        for down in (-1, 1)
        for right in (-1, 1)
    ]
    touching = sum(near in homes for home in homes for near in puzzle.neighbours(home)) // 2
    blank = sum(compass.counts.count(None) == 4 for compass in puzzle.compasses)
    return sum(corners) >= min(4, len(homes)) and 4 * touching <= len(homes) >= 4 * blank


def _shelf(size: int) -> list[Recipe]:
    pool: dict[str, Entry] = {}
    seeds = count(1)
    while len(pool) < POOL:
        seed = next(seeds)
        puzzle = ENGINE.generators[GENERATOR](size, seed)
        if is_well_spread(puzzle):
            search = Search(puzzle)
            search.run(ENGINE.first.chart_steps)
            entry = Entry(search.dead_ends, search.steps, seed)
            pool.setdefault(ENGINE.game.fingerprint(puzzle), entry)
    chosen = sorted(pool.values())[::STRIDE][:SHELF]
    return [Recipe(ENGINE.game.name, size, entry.seed, GENERATOR) for entry in chosen]


def choose() -> list[Recipe]:
    return [recipe for size in ENGINE.shelf_sizes for recipe in _shelf(size)]
