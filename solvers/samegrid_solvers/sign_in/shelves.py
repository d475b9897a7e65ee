"""Sign In's atlas: a shelf for each size, from easy to hard."""

from samegrid_games.digits.puzzle import DigitPuzzle, neighbour_pairs
from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.first import Narrowing
from samegrid_solvers.digits.shelves import fill_shelf, is_balanced
from samegrid_solvers.sign_in.engine import ENGINE
from samegrid_solvers.sign_in.first import APART, NEXT
from samegrid_solvers.sign_in.runs import runs_of

SHELF = 32


def foothold(puzzle: DigitPuzzle) -> int:
    """How many cells are given, or follow from a given by signs alone."""
    given = {cell for cell, digit in enumerate(puzzle.givens) if digit}
    return len(given.union(*(run for run in runs_of(puzzle.signs) if given.intersection(run))))


def effort(puzzle: DigitPuzzle) -> tuple[int, int, int]:
    """Charts with a row's worth of foothold come first; then the first solver's sweeps decide."""
    solver = Narrowing(puzzle.size, puzzle.givens, NEXT, APART)
    solver.search(puzzle.signs, 2, ENGINE.first.chart_steps)
    return foothold(puzzle) < puzzle.size, solver.sweeps, -foothold(puzzle)


def _suits(puzzle: DigitPuzzle) -> bool:
    """Not one that following signs nearly fills, nor a staircase with signs on most edges."""
    return (
        3 * foothold(puzzle) <= 2 * len(puzzle.givens)
        and 3 * len(puzzle.signs) <= 2 * len(neighbour_pairs(puzzle.size))
        and is_balanced(puzzle)
    )


def choose() -> list[Recipe]:
    return [
        recipe
        for size in ENGINE.shelf_sizes
        for recipe in fill_shelf(ENGINE, size, SHELF, _suits, effort)
    ]
