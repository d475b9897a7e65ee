"""Futoshiki's atlas: a shelf for each size, from easy to hard."""

from collections import Counter

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.first import Narrowing
from samegrid_solvers.digits.shelves import fill_shelf, is_balanced
from samegrid_solvers.futoshiki.engine import ENGINE
from samegrid_solvers.futoshiki.first import LESS

SHELF = 24
MOST_GUESSES = 3


def effort(puzzle: DigitPuzzle) -> tuple[int, int]:
    """The first solver's guesses, then its sweeps."""
    solver = Narrowing(puzzle.size, puzzle.givens, LESS)
    solver.search(puzzle.signs, 2, ENGINE.first.chart_steps)
    return solver.guesses, solver.sweeps


def _suits(puzzle: DigitPuzzle) -> bool:
    givens = [(*puzzle.cell(index), digit) for index, digit in enumerate(puzzle.givens) if digit]
    most_alike = max(max(Counter(values).values()) for values in zip(*givens, strict=True))
    idle_signs = [sign for sign in puzzle.signs if all(puzzle.givens[index] for index in sign)]
    return (
        most_alike <= min(2, len(givens) - 1)
        and not idle_signs
        and is_balanced(puzzle)
        and effort(puzzle)[0] <= MOST_GUESSES
    )


def choose() -> list[Recipe]:
    return [
        recipe
        for size in ENGINE.shelf_sizes
        for recipe in fill_shelf(ENGINE, size, SHELF, _suits, effort)
    ]
