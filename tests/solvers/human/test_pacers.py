from itertools import pairwise
from random import Random
from statistics import mean, median

import pytest

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.human.calibration import FINISHES_TO_FIT, fitted_scale, rival_levels
from samegrid_solvers.human.fair_play import ample_ms
from samegrid_solvers.human.pacer import pacer_log
from samegrid_solvers.human.review import review
from samegrid_solvers.human.skill import LEVELS
from samegrid_solvers.minds import mind_of
from tests.solvers.human.charts import sample, shelf, start


def hard_mind(game):
    return mind_of(shelf(game, 24 if game == "chain" else 5, "hard")[0])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_pacer_makes_legal_moves_at_rising_times_and_finishes_with_the_last(game):
    for seed, (chart, goal) in enumerate(sample(game)):
        mind = mind_of(chart, goal)
        for level in LEVELS:
            history, log = start(chart), pacer_log(mind, level, seed)
            for _, move in log:
                assert not history.is_finished(goal)
                history = history.play(move)
            assert history.is_finished(goal)
            assert all(before[0] < after[0] for before, after in pairwise(log))
            assert log[-1][0] > ample_ms(mind)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_higher_levels_finish_sooner_and_undo_less(game):
    mind = hard_mind(game)
    logs = [[pacer_log(mind, level, seed) for seed in range(12)] for level in LEVELS]
    times = [mean(log[-1][0] for log in of_level) for of_level in logs]
    undos = [sum(move["op"] == "undo" for log in each for _, move in log) for each in logs]
    assert times == sorted(times, reverse=True)
    assert times[2] == pytest.approx(mind.typical_ms, rel=0.15)
    assert undos[0] > undos[2] > undos[4]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_seed_fixes_a_log(game):
    first, again, other = (pacer_log(hard_mind(game), 2, seed) for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize("game", ["futoshiki", "sign-in", "compass"])
def test_a_pacer_never_guesses_and_pauses_before_a_hard_step(game):
    mind = hard_mind(game)
    for level in LEVELS:
        found = review(mind, pacer_log(mind, level, seed=level))
        times = [step.think_ms for step in found.steps]
        assert not found.guesses
        assert max(times) > 5 * median(times)


def test_a_sites_scale_stretches_the_time():
    mind = hard_mind("futoshiki")
    plain, slow = (pacer_log(mind, 3, 1, scale)[-1][0] for scale in (1, 2))
    assert slow == pytest.approx(2 * plain, rel=0.01)


@pytest.mark.parametrize("level", [0, 6])
def test_there_are_five_levels(level):
    with pytest.raises(ValueError, match="1 to 5"):
        pacer_log(hard_mind("futoshiki"), level, 1)


@pytest.mark.parametrize("usual", [0.4, 0.75, 1.3, 2.2])
def test_a_player_wins_about_half_against_the_levels_that_their_times_choose(usual):
    rng, mind = Random(1), mind_of(shelf("futoshiki", 4, "easy")[0])
    times = {level: [pacer_log(mind, level, seed)[-1][0] for seed in range(30)] for level in LEVELS}
    ratios, wins = [], []
    for seed in range(400):
        rivals = [rng.choice(times[level]) for level in rival_levels(ratios, seed)]
        ratios.append(usual * rng.lognormvariate(0, 0.3))
        wins.append(ratios[-1] * mind.typical_ms < min(rivals))
    assert 0.4 < mean(wins) < 0.6


def test_players_off_the_scale_get_its_ends():
    assert rival_levels([20.0], seed=1) == (1, 1, 1)
    assert rival_levels([0.05], seed=1) == (5, 5, 5)
    assert max(rival_levels([], seed=1)) <= 2


def test_a_scale_waits_for_enough_finishes_and_ignores_the_strays():
    assert fitted_scale([2.0] * (FINISHES_TO_FIT - 1)) == 1
    assert fitted_scale([1.4] * FINISHES_TO_FIT + [900.0, 0.01]) == 1.4
    assert fitted_scale([0.01] * FINISHES_TO_FIT) == 0.5
