"""Futoshiki's atlas: a shelf for each size, from easy to expert."""

from collections import Counter

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.shelves import fill_shelves, is_balanced
from samegrid_solvers.futoshiki.engine import ENGINE
from samegrid_solvers.futoshiki.ladder import LADDER

SHELF = 24


def _suits(puzzle: DigitPuzzle) -> bool:
    """Not one in which over half of a line, or of the cells with one digit, is given."""
    givens = [(*puzzle.cell(index), digit) for index, digit in enumerate(puzzle.givens) if digit]
    most_alike = max(max(Counter(values).values()) for values in zip(*givens, strict=True))
    return 2 * most_alike <= puzzle.size and is_balanced(puzzle)


def choose() -> list[Recipe]:
    return list(fill_shelves(ENGINE, LADDER, SHELF, _suits))
