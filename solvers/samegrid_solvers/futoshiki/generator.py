"""Version 1: a few givens and a sign on every edge, then signs dropped while one solution stays."""

from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.digits.first import Narrowing
from samegrid_solvers.digits.latin import every_sign, random_latin_square
from samegrid_solvers.futoshiki.first import LESS
from samegrid_solvers.rng import Rng

GIVENS = {4: 2, 5: 5, 6: 6, 7: 8}
CANDIDATES = 64
STEPS = 60_000


def generate(size: int, seed: int) -> DigitPuzzle:
    rng = Rng(seed, size)
    budget = Budget(STEPS)
    for _ in range(CANDIDATES):
        square = random_latin_square(size, rng, budget)
        kept = set(rng.shuffled(range(size * size))[: GIVENS[size]])
        givens = tuple(digit if cell in kept else 0 for cell, digit in enumerate(square))
        signs = every_sign(size, square)
        solver = Narrowing(size, givens, LESS)
        if _count_solutions(solver, signs, 2, budget) == 1:
            needed = _thin(solver, rng.shuffled(signs), budget)
            return DigitPuzzle(size, givens, tuple(sorted(needed)))
    raise Refused(f"none of its {CANDIDATES} candidates had a single solution")


def _thin(solver: Narrowing, signs: list[Sign], budget: Budget) -> list[Sign]:
    kept = signs
    for low, high in signs:
        if len(kept) == len(signs) // 4:
            break
        rest = [sign for sign in kept if sign != (low, high)]
        # Any solution that dropping a sign lets in must break it, so search with it reversed.
        if not _count_solutions(solver, [*rest, (high, low)], 1, budget):
            kept = rest
    return kept


def _count_solutions(solver: Narrowing, signs: list[Sign], wanted: int, budget: Budget) -> int:
    # With one step over the budget allowed, a search that is cut short always overspends.
    solver.search(signs, wanted, budget.left + 1)
    budget.spend(solver.steps)
    return len(solver.found)
