"""Version 1 with a grade: signs are added until that grade's techniques finish, then thinned."""

from samegrid_games.digits.puzzle import DigitPuzzle, Sign, neighbour_pairs
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.digits.deduction.candidates import Candidates
from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.deduction.rungs import ladders_for
from samegrid_solvers.futoshiki.ladder import LADDER
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.latin import random_latin_square
from samegrid_solvers.rng import Rng

GIVENS = {4: (3, 2, 0, 1), 5: (6, 4, 2, 3), 6: (10, 7, 5, 5), 7: (16, 12, 9, 9)}
"""For each grade in turn."""
OFFERED = dict.fromkeys(GIVENS, GRADES)
STEPS = 60_000
_DRAFTS_PER_SQUARE = 4
_STREAM = 3


def generate(size: int, seed: int, grade: Grade) -> DigitPuzzle:
    rank = GRADES.index(grade)
    rng = Rng(seed, size, _STREAM, rank)
    budget = Budget(STEPS)
    too_easy, enough = ladders_for(LADDER, grade)
    while True:
        square = random_latin_square(size, rng, budget)
        signs = [(a, b) if square[a] < square[b] else (b, a) for a, b in neighbour_pairs(size)]
        for _ in range(_DRAFTS_PER_SQUARE):
            givens = [0] * len(square)
            for cell in rng.shuffled(range(len(square)))[: GIVENS[size][rank]]:
                givens[cell] = square[cell]
            board = Candidates(size)
            board.start(givens)
            if drafted := _draft(board, rng.shuffled(signs), too_easy, enough):
                return DigitPuzzle(size, tuple(givens), _thin(board, givens, drafted, enough))


def _draft(board: Candidates, signs: list[Sign], too_easy: Ladder, enough: Ladder) -> list[Sign]:
    """Signs with which `enough` finishes the board and `too_easy` does not; or none."""
    kept: list[Sign] = []
    easier = board.copy()
    for low, high in signs:
        if not board.leaves_open(low, high):
            continue
        board.signs.add(low, high)
        trial = easier.copy()
        if too_easy.finishes(trial):
            board.signs.replace(kept)
            continue
        easier = trial
        kept.append((low, high))
        if enough.finishes(board):
            return kept
    return []


def _thin(
    board: Candidates, givens: list[int], signs: list[Sign], enough: Ladder
) -> tuple[Sign, ...]:
    """Dropping a sign never makes a puzzle easier, so the grade stays as drafted."""
    kept = signs
    for sign in signs:
        rest = kept.copy()
        rest.remove(sign)
        board.signs.replace(rest)
        board.start(givens)
        if enough.finishes(board):
            kept = rest
    return tuple(sorted(kept))
