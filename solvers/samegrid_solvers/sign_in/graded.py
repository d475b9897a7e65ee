"""Version 1 with a grade: a square whose signs are hard enough, and a few givens."""

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.budget import Budget
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.digits.deduction.rungs import ladders_for
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.rng import Rng
from samegrid_solvers.sign_in.generator import signed_square
from samegrid_solvers.sign_in.ladder import LADDER
from samegrid_solvers.sign_in.runs import runs_of

MOST_STARTERS = 2
STEPS = 120_000
_STREAM = 4


def generate(size: int, seed: int, grade: Grade) -> DigitPuzzle:
    rng = Rng(seed, size, _STREAM, GRADES.index(grade))
    budget = Budget(STEPS)
    too_easy, enough = ladders_for(LADDER, grade)
    while True:
        square, signs = signed_square(size, rng, budget)
        puzzle = _with_givens(DigitPuzzle(size, (0,) * len(square), signs), square, enough, rng)
        if not too_easy.finishes(candidates_of(puzzle, puzzle.givens)):
            return _with_starters(puzzle, square, too_easy, rng)


def _with_givens(puzzle: DigitPuzzle, square: list[int], enough: Ladder, rng: Rng) -> DigitPuzzle:
    """Gives a cell wherever `enough` is stuck, then takes back each that it can do without."""
    board = candidates_of(puzzle, puzzle.givens)
    givens = list(puzzle.givens)
    given = []
    while not enough.finishes(board):
        cell = rng.choice(board.blank_cells())
        given.append(cell)
        givens[cell] = square[cell]
        board.write(cell, 1 << (square[cell] - 1))
    for cell in given:
        givens[cell] = 0
        board.start(givens)
        if not enough.finishes(board):
            givens[cell] = square[cell]
    return DigitPuzzle(puzzle.size, tuple(givens), puzzle.signs)


def _with_starters(
    puzzle: DigitPuzzle, square: list[int], too_easy: Ladder, rng: Rng
) -> DigitPuzzle:
    """Gives a bare board somewhere to start, with digits that do not lower its grade."""
    givens = list(puzzle.givens)
    for run in rng.shuffled(runs_of(puzzle.signs)):
        if len(givens) - givens.count(0) >= MOST_STARTERS:
            break
        if not any(givens[cell] for cell in run):
            cell = rng.choice(run)
            givens[cell] = square[cell]
            if too_easy.finishes(candidates_of(puzzle, givens)):
                givens[cell] = 0
    return DigitPuzzle(puzzle.size, tuple(givens), puzzle.signs)
