"""Random Latin squares, for the digit games' generators."""

from samegrid_games.digits.puzzle import Sign, neighbour_pairs
from samegrid_solvers.budget import Budget
from samegrid_solvers.rng import Rng


def random_latin_square(size: int, rng: Rng, budget: Budget) -> list[int]:
    """Digits in row order. Each cell tries its digits in a random order, so any square can come.

    A Latin rectangle can always be given another row, so the search never goes back past the start
    of the row that it is in.
    """
    digits = set(range(1, size + 1))
    square: list[int] = []

    def finish_row(row: list[int]) -> bool:
        if len(row) == size:
            return True
        for digit in rng.shuffled(sorted(digits.difference(row, square[len(row) :: size]))):
            budget.spend(1)
            row.append(digit)
            if finish_row(row):
                return True
            row.pop()
        return False

    for _ in range(size):
        row: list[int] = []
        finish_row(row)
        square += row
    return square


def every_sign(size: int, square: list[int]) -> list[Sign]:
    """One for each edge, in row order."""
    return [(a, b) if square[a] < square[b] else (b, a) for a, b in neighbour_pairs(size)]
