"""What Futoshiki's signs mean to the solver that places digits."""

import operator

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.digits.second import solve_by_placing
from samegrid_solvers.verdict import Verdict


def solve(puzzle: DigitPuzzle, max_steps: int) -> Verdict:
    return solve_by_placing(puzzle, max_steps, operator.lt)
