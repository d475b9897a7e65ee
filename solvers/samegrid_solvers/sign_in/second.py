"""What Sign In's signs, and their absence, mean to the solver that places digits."""

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.digits.second import solve_by_placing
from samegrid_solvers.verdict import Verdict


def _one_lower(first: int, second: int) -> bool:
    return second - first == 1


def _not_consecutive(first: int, second: int) -> bool:
    return second - first not in (1, -1)


def solve(puzzle: DigitPuzzle, max_steps: int) -> Verdict:
    return solve_by_placing(puzzle, max_steps, _one_lower, _not_consecutive)
