"""Sign In's atlas: a shelf for each size, from easy to as hard as that size comes."""

from samegrid_games.digits.puzzle import DigitPuzzle, neighbour_pairs
from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.shelves import fill_shelves, is_balanced
from samegrid_solvers.grades import Grade
from samegrid_solvers.sign_in.engine import ENGINE
from samegrid_solvers.sign_in.ladder import LADDER
from samegrid_solvers.sign_in.runs import runs_of

SHELF = 32


def foothold(puzzle: DigitPuzzle) -> int:
    """How many cells are given, or follow from a given by signs alone."""
    given = {cell for cell, digit in enumerate(puzzle.givens) if digit}
    return len(given.union(*(run for run in runs_of(puzzle.signs) if given.intersection(run))))


def _suits(puzzle: DigitPuzzle) -> bool:
    """Not one that following signs nearly fills, nor a staircase with signs on most edges.

    An easy one opens with a row's worth of signs to follow.
    """
    return (
        (foothold(puzzle) >= puzzle.size or LADDER.grade(puzzle) != Grade.EASY)
        and 3 * foothold(puzzle) <= 2 * len(puzzle.givens)
        and 3 * len(puzzle.signs) <= 2 * len(neighbour_pairs(puzzle.size))
        and is_balanced(puzzle)
    )


def choose() -> list[Recipe]:
    return list(fill_shelves(ENGINE, LADDER, SHELF, _suits))
