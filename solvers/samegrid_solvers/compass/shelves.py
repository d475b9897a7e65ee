"""Compass's atlas: a shelf for each size, from easy to expert."""

from itertools import product

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.compass import graded
from samegrid_solvers.compass.deduction.ladder import climb
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.grades import GRADES, Grade

GENERATOR = 1
EACH_GRADE = 6
STRIDE = 3
"""A shelf takes every STRIDE-th chart of a grade's pool, for a spread from gentle to stiff."""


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


def effort(puzzle: CompassPuzzle) -> tuple[int, ...]:
    """Within a grade: the cells that each lower grade leaves empty, then the share of dashes."""
    dashes = sum(compass.counts.count(None) for compass in puzzle.compasses)
    return (*reversed(climb(puzzle).stuck), 100 * dashes // len(puzzle.compasses))


def _run(size: int, grade: Grade) -> list[Recipe]:
    pool: dict[str, tuple[tuple[int, ...], int]] = {}
    seed = 0
    while len(pool) < EACH_GRADE * STRIDE:
        seed += 1
        puzzle = graded.generate(size, seed, grade)
        if is_well_spread(puzzle):
            pool.setdefault(ENGINE.game.fingerprint(puzzle), (effort(puzzle), seed))
    chosen = sorted(pool.values())[::STRIDE]
    return [Recipe(ENGINE.game.name, size, seed, GENERATOR, grade) for _, seed in chosen]


def shelf(size: int) -> list[Recipe]:
    return [recipe for grade in GRADES for recipe in _run(size, grade)]


def choose() -> list[Recipe]:
    return [recipe for size in ENGINE.shelf_sizes for recipe in shelf(size)]
