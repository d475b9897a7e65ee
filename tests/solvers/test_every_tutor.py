"""What every game's hints and grades promise, whatever its techniques are."""

from itertools import groupby

import pytest

from samegrid_games.history import History
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.grades import GRADES
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named
from tests.support.hints import assert_briefly_told

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)


def test_each_techniques_example_is_a_position_that_calls_for_it(name):
    engine, tutor = engine_named(name), tutor_named(name)
    assert {each.name for each in tutor.techniques} - set(tutor.examples) <= {"search"}
    for technique, example in tutor.examples.items():
        puzzle = engine.game.drawing.read(example.drawing.splitlines())
        goal = example.goal or engine.game.goals[0]
        solution = engine.first.run(puzzle, engine.first.open_steps).solutions[goal]
        history = History.start(engine.game, puzzle).replay(example.moves)
        hint = tutor.advise(history, goal, solution)
        assert hint.technique == technique
        assert_briefly_told(hint)


@pytest.mark.slow
def test_hints_alone_finish_every_atlas_chart(name):
    game, tutor = engine_named(name).game, tutor_named(name)
    for chart in atlas_of(name):
        for goal, solution in chart.solutions.items():
            puzzle = game.read_puzzle(chart.puzzle)
            history = History.start(game, puzzle)
            for _ in range(chart.size**2):
                hint = tutor.advise(history, goal, solution)
                assert hint.technique not in ("mistake", "search"), chart.recipe
                assert_briefly_told(hint)
                history = history.replay([hint.move] * hint.times)
                if history.is_finished(goal):
                    break
            assert history.is_finished(goal), chart.recipe


def test_each_shelf_climbs_through_the_grades_of_its_size(name):
    offered = engine_named(name).grading.offered
    for size, shelf in groupby(atlas_of(name), lambda chart: chart.size):
        grades = [chart.difficulty for chart in shelf]
        assert grades == sorted(grades, key=GRADES.index)
        assert set(grades) == set(offered[size])


def test_every_size_offers_at_least_two_grades(name):
    engine = engine_named(name)
    assert all(len(engine.grading.offered[size]) >= 2 for size in engine.sizes)
