"""Version 1 with a grade: signs are added until easier techniques finish, and then thinned."""

from functools import cache

from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_solvers.budget import Budget
from samegrid_solvers.digits.deduction.candidates import Candidates
from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.deduction.rungs import SIGN_CHAIN, ladders_for
from samegrid_solvers.digits.latin import every_sign, random_latin_square
from samegrid_solvers.futoshiki.ladder import LADDER, SIGN, SIGN_RANGE
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.rng import Rng

GIVENS = {4: (2, 1, 1, 1), 5: (5, 3, 1, 2), 6: (8, 6, 3, 4), 7: (13, 10, 7, 8)}
"""For each grade in turn."""
STEPS = 60_000
_DRAFTS_PER_SQUARE = 3
_STREAM = 3


def generate(size: int, seed: int, grade: Grade) -> DigitPuzzle:
    rank = GRADES.index(grade)
    rng = Rng(seed, size, _STREAM, rank)
    budget = Budget(STEPS)
    too_easy, enough = _quick_ladders(grade)
    # The easy techniques seldom finish with as few givens as a medium chart has.
    drafting = too_easy if grade in (Grade.HARD, Grade.EXPERT) else enough
    board = Candidates(size)
    while True:
        square = random_latin_square(size, rng, budget)
        signs = every_sign(size, square)
        givens = [0] * len(square)
        for cell in rng.shuffled(range(len(square)))[: GIVENS[size][rank]]:
            givens[cell] = square[cell]
        for _ in range(_DRAFTS_PER_SQUARE):
            kept = _draft(board, givens, rng.shuffled(signs), drafting)
            if not kept:
                break
            if grade is not Grade.EASY:
                kept = _thin(board, givens, kept, too_easy, enough)
            if len(kept) >= size:
                return DigitPuzzle(size, tuple(givens), tuple(sorted(kept)))


def _draft(board: Candidates, givens: list[int], signs: list[Sign], ladder: Ladder) -> list[Sign]:
    """Those signs that each take the ladder further, until it finishes; none if it never does."""
    board.signs.replace(())
    board.start(givens)
    kept: list[Sign] = []
    left = board.option_count()
    for low, high in signs:
        if board.leaves_open(low, high):
            board.signs.add(low, high)
            if ladder.finishes(board):
                return [*kept, (low, high)]
            if board.option_count() == left:
                board.signs.drop_last()
            else:
                left = board.option_count()
                kept.append((low, high))
    return []


def _thin(
    board: Candidates, givens: list[int], signs: list[Sign], too_easy: Ladder, enough: Ladder
) -> list[Sign]:
    """Drops each sign that `enough` can spare. None are left if `too_easy` finishes even so."""
    is_hard_enough = False
    for place in reversed(range(len(signs))):
        rest = signs[:place] + signs[place + 1 :]
        board.signs.replace(rest)
        board.start(givens)
        if too_easy.finishes(board):
            signs = rest
        elif enough.finishes(board):
            signs, is_hard_enough = rest, True
    return signs if is_hard_enough else []


@cache
def _quick_ladders(grade: Grade) -> list[Ladder]:
    """They get as far in less time: `sign_range` rules out all that the other sign rungs do."""
    return [
        Ladder([SIGN_RANGE, *(r for r in rungs if r not in (SIGN, SIGN_CHAIN, SIGN_RANGE))])
        if SIGN_RANGE in rungs
        else Ladder(rungs)
        for rungs in (ladder.rungs for ladder in ladders_for(LADDER, grade))
    ]
