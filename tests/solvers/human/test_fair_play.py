"""A seeded sample of what tests/benchmarks/fair_play.py measures in full."""

from itertools import product
from random import Random
from statistics import mean

import pytest

from samegrid_solvers.human.fair_play import ample_ms, judge
from samegrid_solvers.minds import mind_of
from tests.solvers.human.charts import hints_for, paced, sample, shelf, start
from tests.support.people.copiers import MANNERS, ORDERS, by_rows, copied, plainly
from tests.support.people.honest import HONEST, Solver
from tests.support.people.logic import GRIDS
from tests.support.trial import Trial


def trials(game, each):
    return [Trial(c) for grade in ("hard", "expert") for c in shelf(game, 5, grade)[:each]]


@pytest.mark.parametrize("game", GRIDS)
def test_copiers_are_held_however_they_pad_their_moves(game):
    rng = Random(1)
    cases = product(trials(game, 1 if game == "compass" else 4), ORDERS, MANNERS)
    held = [t.holds(copied(t.grid, order, manner, 600, rng)) for t, order, manner in cases]
    assert mean(held) >= 0.95


@pytest.mark.parametrize("game", GRIDS)
def test_honest_solvers_finish_and_are_not_held(game):
    rng = Random(1)
    for trial, kind in product(trials(game, 3), HONEST):
        log = kind(trial.grid, Solver(trial.grid, rng).solve(), rng)
        assert start(trial.chart).replay(move for _, move in log).is_finished("solve")
        assert not trial.holds(log), (trial.chart.recipe, kind.__name__)


@pytest.mark.parametrize("game", GRIDS)
def test_a_reasoned_order_is_not_held_at_any_speed_even_after_two_lucky_guesses(game):
    for trial in trials(game, 1):
        moves = [hint.move for hint in hints_for(trial.chart, "solve")]
        assert judge(trial.mind, paced(moves, 1)).needed_ms == 0
        lucky = [
            trial.grid.move([cell], trial.grid.answers[cell]) for cell in trial.grid.blanks()[-2:]
        ]
        moves = [*lucky, *(hint.move for hint in hints_for(trial.chart, "solve", lucky))]
        assert judge(trial.mind, paced(moves, 1)).needed_ms == 0


def test_the_same_order_is_held_or_not_by_the_time_of_its_last_move_alone():
    trial = Trial(shelf("futoshiki", 6, "hard")[0])
    log = copied(trial.grid, by_rows, plainly, 600, Random(1))
    evidence = judge(trial.mind, log)
    assert evidence.held
    assert evidence.lucky_cells < len(evidence.guesses) == evidence.guessed_cells <= evidence.leaps
    assert evidence.time_ms < evidence.needed_ms <= evidence.ample_ms == trial.ample_ms
    for end_ms, held in ((evidence.needed_ms - 1, True), (evidence.needed_ms, False)):
        assert judge(trial.mind, [(end_ms, move) for _, move in log]).held is held


def test_chain_is_never_held():
    for chart, goal in sample("chain"):
        mind = mind_of(chart, goal)
        assert ample_ms(mind) == 0
        assert not judge(mind, paced([hint.move for hint in hints_for(chart, goal)], 1)).held


DIGIT_GAMES = ("futoshiki", "sign-in")


def with_all_notes(log):
    return [(0, {"op": "fill_notes"}), *((at, {**move, "tidy": True}) for at, move in log)]


@pytest.mark.parametrize("game", DIGIT_GAMES)
def test_filling_all_notes_changes_no_verdict(game):
    rng = Random(1)
    for trial in trials(game, 2):
        honest = [kind(trial.grid, Solver(trial.grid, rng).solve(), rng) for kind in HONEST]
        copies = [copied(trial.grid, order, plainly, 600, rng) for order in ORDERS]
        for log in honest + copies:
            plain, aided = judge(trial.mind, log), judge(trial.mind, with_all_notes(log))
            assert (aided.held, aided.needed_ms) == (plain.held, plain.needed_ms)
        assert any(trial.holds(with_all_notes(log)) for log in copies)


@pytest.mark.parametrize("game", DIGIT_GAMES)
@pytest.mark.slow
def test_one_who_enters_whatever_the_notes_leave_is_not_held_at_any_speed(game):
    rng = Random(1)
    for chart in (c for grade in ("easy", "medium", "hard") for c in shelf(game, 5, grade)[:2]):
        moves = [{"op": "fill_notes"}]
        while not (history := start(chart).replay(moves)).is_finished("solve"):
            lone = [(at, n) for at, n in enumerate(history.board.notes) if n.bit_count() == 1]
            if lone:
                at, bits = rng.choice(lone)
                move = {"op": "set", "row": at // 5, "col": at % 5, "digit": bits.bit_length() - 1}
            else:
                move = next(iter(hints_for(chart, "solve", moves))).move
            moves.append({**move, "tidy": True})
        assert judge(mind_of(chart), paced(moves, 1)).needed_ms == 0
