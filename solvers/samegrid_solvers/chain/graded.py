"""Version 1 for a grade: the generator's own boards, until one is just that rare."""

from functools import cache
from itertools import islice

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.chain.generator import (
    LARGEST_DEALT,
    best_of,
    laid_chain,
    laid_loop,
    loop_deck,
    solvable_boards,
    turn_of,
)
from samegrid_solvers.chain.rarity import grade_of
from samegrid_solvers.chain.shapes import upright
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.rng import Rng

THINNEST_DECK = 5
"""A grade with fewer loops skips turns, so that they do not crowd out its other boards."""


def generate(size: int, seed: int, grade: Grade) -> ChainPuzzle:
    """Where a seed's own kind of board does not turn up at this grade, it gets an open chain."""
    rng = Rng(seed, size, GRADES.index(grade))
    make, dealt = turn_of(seed)
    if make is laid_loop and size <= LARGEST_DEALT:
        deck = graded_deck(size, grade)
        if (card := dealt % max(len(deck), THINNEST_DECK)) < len(deck):
            return upright(deck[card], rng)
        make = laid_chain
    kinds = (make, laid_chain)
    boards = (board for kind in kinds for board in solvable_boards(kind, size, rng, grade))
    return upright(best_of(islice(boards, 1 if size < 24 else 2)), rng)


@cache
def graded_deck(size: int, grade: Grade) -> list[ChainPuzzle]:
    return [board for board in loop_deck(size) if grade_of(board) == grade]
