from collections import defaultdict
from statistics import mean

import pytest

from samegrid import puzzles
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.grades import GRADES, SEARCH
from samegrid_solvers.human.pacer import pacer_log
from samegrid_solvers.human.review import review
from samegrid_solvers.minds import mind_for, mind_of


@pytest.mark.parametrize("game", GAME_NAMES)
def test_typical_times_rise_with_grade_and_with_size(game):
    shelves = defaultdict(list)
    for chart in atlas_of(game):
        shelves[chart.size, GRADES.index(chart.difficulty)].append(mind_of(chart).typical_ms)
    means = {shelf: mean(times) for shelf, times in shelves.items()}
    for (size, grade), time_ms in means.items():
        assert 20_000 < time_ms < 30 * 60_000
        for (other_size, other_grade), other_ms in means.items():
            if other_size >= size and other_grade >= grade:
                assert other_ms >= time_ms, (size, grade, other_size, other_grade)


def test_a_typical_time_is_the_same_on_every_machine():
    times = [mind_of(atlas_of(game)[40]).typical_ms for game in GAME_NAMES]
    assert times == [154_500, 78_200, 196_600, 254_900]


def test_a_circuit_takes_longer_than_the_open_chain():
    charts = [chart for chart in atlas_of("chain") if "circuit" in chart.solutions]
    assert charts
    assert all(mind_of(each, "circuit").typical_ms > mind_of(each).typical_ms for each in charts)


@pytest.mark.slow
def test_a_puzzle_that_deduction_cannot_finish_is_modelled_too():
    chart = puzzles.generate("compass", size=6, seed=24, solutions=True)
    assert chart["difficulty"] == SEARCH
    mind = mind_for(chart, {"solve": chart["solution"]}, SEARCH)
    assert mind.typical_ms > 5 * 60_000
    assert review(mind, pacer_log(mind, 5, seed=1)).guesses


@pytest.mark.parametrize(
    "puzzle",
    [
        {"game": "chain", "points": [[0, 0]]},
        {"game": "chain", "points": [[-900, 900], [-899, 900]]},
        {"game": "compass", "rows": 1, "cols": 2, "compasses": [{"row": 0, "col": 0}]},
    ],
)
def test_the_smallest_boards_are_modelled_too(puzzle):
    answer = puzzles.solve(puzzle, grade=True)
    mind = mind_for(puzzle, {"chain": answer["solution"], "solve": answer["solution"]}, SEARCH)
    assert answer["typical_ms"] > 0
    assert review(mind, pacer_log(mind, 1, seed=1)).steps
