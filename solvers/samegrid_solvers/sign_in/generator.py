"""Version 1: a Latin square's signs, up to two givens to start from, and any needed to finish."""

from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_solvers.budget import Budget
from samegrid_solvers.digits.first import Narrowing
from samegrid_solvers.digits.latin import every_sign, random_latin_square
from samegrid_solvers.rng import Rng
from samegrid_solvers.sign_in.first import APART, NEXT
from samegrid_solvers.sign_in.runs import runs_of

STEPS = 60_000
MOST_STARTERS = 2
_STREAM = 2
"""Keeps a seed's square unrelated to that of the same seed in Futoshiki."""


def generate(size: int, seed: int) -> DigitPuzzle:
    rng = Rng(seed, size, _STREAM)
    square, signs = signed_square(size, rng, Budget(STEPS))
    givens = [0] * (size * size)
    for run in rng.shuffled(runs_of(signs))[: rng.below(MOST_STARTERS + 1)]:
        cell = rng.choice(run)
        givens[cell] = square[cell]
    # A chart that narrowing finishes has one solution, and never makes a player guess.
    while unsettled := Narrowing(size, givens, NEXT, APART).open_cells(signs):
        cell = rng.choice(unsettled)
        givens[cell] = square[cell]
    return DigitPuzzle(size, tuple(givens), signs)


def signed_square(size: int, rng: Rng, budget: Budget) -> tuple[list[int], tuple[Sign, ...]]:
    """A square with at least as many signs as rows."""
    while True:
        square = random_latin_square(size, rng, budget)
        signs = sorted((a, b) for a, b in every_sign(size, square) if square[b] - square[a] == 1)
        if len(signs) >= size:
            return square, tuple(signs)
