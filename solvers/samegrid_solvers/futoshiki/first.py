"""What Futoshiki's signs mean to the solver that narrows candidates."""

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.digits.first import Relation, solve_by_narrowing
from samegrid_solvers.verdict import Verdict

LESS = Relation(lambda low, high: low < high)


def solve(puzzle: DigitPuzzle, max_steps: int) -> Verdict:
    return solve_by_narrowing(puzzle, max_steps, LESS)
