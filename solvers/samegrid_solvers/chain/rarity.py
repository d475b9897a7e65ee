"""A board's grade: how seldom blind play covers it, for its size.

Graded seeds rely on these figures, so a change to them is a new generator version.
"""

from math import sqrt

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.chain.census import Census
from samegrid_solvers.grades import SEARCH, Grade

STEPS = 10_000_000
USUAL_POINTS = 24
_RAREST = {Grade.EASY: 500, Grade.MEDIUM: 1500, Grade.HARD: 4000}


def grade_of(puzzle: ChainPuzzle) -> str:
    """SEARCH for a board that is too open to measure, or has no solution."""
    rarity = rarity_of(puzzle)
    return SEARCH if rarity is None else grade_at(rarity)


def grade_at(rarity: float) -> Grade:
    return next((grade for grade, rarest in _RAREST.items() if rarity <= rarest), Grade.EXPERT)


def rarity_of(puzzle: ChainPuzzle) -> float | None:
    """Blind tries for each success, scaled to the usual size: two more points double them."""
    chance = Census(puzzle.points, STEPS).chance()
    if not chance:
        return None
    # Rounded, since twins add up the same chances in different orders.
    return round(sqrt(2**USUAL_POINTS / 2 ** len(puzzle.points)) / chance, 3)
