"""Both solvers of Futoshiki and of Sign In."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.game import SOLVE
from samegrid_solvers.budget import Budget
from samegrid_solvers.digits.latin import random_latin_square
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import Rng
from samegrid_solvers.verdict import Status
from tests.support.digit_puzzles import (
    SIGNS_THAT_HOLD,
    any_puzzles,
    brute_force,
    latin_squares,
    near_puzzles,
    obeys,
)

pytestmark = pytest.mark.parametrize("game", ["futoshiki", "sign-in"])

STEPS = 100_000


def solvers(game):
    return engine_named(game).first, engine_named(game).second


def squares_in(verdict):
    found = [verdict.solutions.get(SOLVE), verdict.other_solution]
    return {tuple(digit for row in rows for digit in row) for rows in found if rows}


def status_by_brute_force(game, puzzle):
    """Also checks that each solver says the same."""
    solutions = brute_force(game, puzzle)
    count = min(len(solutions), 2)
    status = [Status.NONE, Status.UNIQUE, Status.MULTIPLE][count]
    for solver in solvers(game):
        verdict = solver.run(puzzle, STEPS)
        assert verdict.status is status, solver.name
        assert len(squares_in(verdict).intersection(solutions)) == count, solver.name
    return status


@settings(max_examples=300)
@given(data=st.data())
def test_both_solvers_agree_with_brute_force(game, data):
    status_by_brute_force(game, data.draw(near_puzzles(game) | any_puzzles(max_size=4)))


def test_boards_with_no_solution_one_and_several_are_told_apart(game):
    statuses = set()
    for square in latin_squares(4)[::7]:
        puzzle = DigitPuzzle(4, (0,) * 16, tuple(SIGNS_THAT_HOLD[game](square, 4)))
        for corner in (0, 1):
            statuses.add(status_by_brute_force(game, replace(puzzle, givens=(corner,) + (0,) * 15)))
    assert statuses == {Status.NONE, Status.UNIQUE, Status.MULTIPLE}


@pytest.mark.parametrize("size", range(5, 10))
def test_large_boards_get_one_verdict_and_true_solutions(game, size):
    for seed in range(5):
        square = random_latin_square(size, Rng(seed), Budget(STEPS))
        givens = tuple(0 if cell % 4 else digit for cell, digit in enumerate(square))
        puzzle = DigitPuzzle(size, givens, tuple(SIGNS_THAT_HOLD[game](square, size)))
        first, second = (solver.run(puzzle, STEPS) for solver in solvers(game))
        assert first.status is second.status
        assert squares_in(first) == {tuple(square)} or first.status is Status.MULTIPLE
        for found in squares_in(first) | squares_in(second):
            assert obeys(game, puzzle, found)
            lines = [found[at::size] for at in range(size)]
            lines += [found[at * size : (at + 1) * size] for at in range(size)]
            assert all(sorted(line) == list(range(1, size + 1)) for line in lines)


def test_a_full_board_is_decided_without_a_step(game):
    square = latin_squares(4)[100]
    right = DigitPuzzle(4, square, tuple(SIGNS_THAT_HOLD[game](square, 4)))
    wrong = replace(right, signs=(right.signs[0][::-1], *right.signs[1:]))
    for solver in solvers(game):
        assert solver.run(right, 0).status is Status.UNIQUE
        assert solver.run(wrong, 0).status is Status.NONE


@given(data=st.data())
def test_a_verdict_needs_exactly_the_steps_that_it_reports(game, data):
    puzzle = data.draw(near_puzzles(game))
    for solver in solvers(game):
        verdict = solver.run(puzzle, 10**30)
        assert solver.run(puzzle, verdict.steps) == verdict
        if verdict.steps:
            limit = data.draw(st.integers(0, verdict.steps - 1))
            cut_short = solver.run(puzzle, limit)
            assert (cut_short.status, cut_short.steps) == (Status.UNDECIDED, limit)
            assert not cut_short.solutions
