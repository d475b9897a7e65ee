"""What Sign In's signs, and their absence, mean to the solver that narrows candidates."""

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.digits.first import Relation, solve_by_narrowing
from samegrid_solvers.verdict import Verdict

NEXT = Relation(lambda low, high: high == low + 1)
APART = Relation(lambda one, other: abs(one - other) > 1)


def solve(puzzle: DigitPuzzle, max_steps: int) -> Verdict:
    return solve_by_narrowing(puzzle, max_steps, NEXT, APART)
