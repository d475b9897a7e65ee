"""The graded generators of Futoshiki and Sign In."""

import hashlib
import json
from dataclasses import replace
from functools import cache

import pytest

from samegrid_games.digits.puzzle import twins
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.futoshiki import graded as futoshiki_graded
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.registry import engine_named
from samegrid_solvers.sign_in import graded as sign_in_graded
from tests.solvers.test_digits_deduction import LADDERS
from tests.support.uncompiled import run_uncompiled

# Links and stored charts rely on these. A change to a ladder is a new generator version too.
DIGESTS = {
    ("futoshiki", 4): "b935ded3e4c6620ab6c6415921a7ace0",
    ("futoshiki", 5): "67934327e26551a57db6007115cdbdc5",
    ("futoshiki", 6): "7c3d28c3de0baf89dc42340e42d74841",
    ("futoshiki", 7): "bb3a18c77b14a50c1d492959538da54b",
    ("sign-in", 4): "ae4862e652a8d0f2c3331077761da613",
    ("sign-in", 5): "a1a20dfc6b780fd237a7b5b62d645bbf",
    ("sign-in", 6): "09f49f09f8433b4bf666b062033003c7",
}

PRINT_CHARTS_AND_HINTS = """
from samegrid_games.history import History
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named
for name in ("futoshiki", "sign-in"):
    engine, tutor = engine_named(name), tutor_named(name)
    for size in (4, 5):
        for grade in engine.grading.offered[size]:
            print(generate_chart(engine, Recipe(name, size, 2**53 - 1, 1, grade.value)))
    for example in (each for key, each in tutor.examples.items() if key != "search"):
        puzzle = engine.game.drawing.read(example.drawing.splitlines())
        solution = engine.first.run(puzzle, 10**6).solutions["solve"]
        print(tutor.advise(History.start(engine.game, puzzle), "solve", solution))
"""

every_size = pytest.mark.parametrize(("game", "size"), DIGESTS)


@cache
def charts(game, size):
    """Of the first 30 seeds at each grade. None is refused, or this would raise."""
    engine = engine_named(game)
    return [
        generate_chart(engine, Recipe(game, size, seed, 1, grade.value))
        for grade in engine.grading.offered[size]
        for seed in range(30)
    ]


def finishes(rungs, puzzle):
    return Ladder(rungs).finishes(candidates_of(puzzle, puzzle.givens))


@every_size
def test_graded_seeds_give_the_charts_that_they_always_have(game, size):
    text = json.dumps([chart.puzzle for chart in charts(game, size)])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == DIGESTS[game, size]


@every_size
def test_a_chart_needs_the_grade_that_was_asked_for_and_no_long_what_if(game, size):
    rungs = [rung for rung in LADDERS[game].rungs if rung.name != "long_what_if"]
    for chart in charts(game, size):
        puzzle = engine_named(game).game.read_puzzle(chart.puzzle)
        rank = GRADES.index(chart.recipe.difficulty)
        assert finishes([rung for rung in rungs if rung.grade in GRADES[: rank + 1]], puzzle)
        assert not finishes([rung for rung in rungs if rung.grade in GRADES[:rank]], puzzle)
        assert len(puzzle.signs) >= size


@every_size
def test_twins_of_a_chart_up_to_hard_have_its_grade(game, size):
    engine = engine_named(game)
    for chart in charts(game, size)[:90:3]:
        puzzle = engine.game.read_puzzle(chart.puzzle)
        assert set(map(engine.grading.grade, twins(puzzle))) == {chart.difficulty}


def test_futoshiki_above_easy_has_no_sign_to_spare():
    engine = engine_named("futoshiki")
    for chart in charts("futoshiki", 5)[30:90]:
        puzzle = engine.game.read_puzzle(chart.puzzle)
        for sign in puzzle.signs:
            thinner = replace(puzzle, signs=tuple(set(puzzle.signs) - {sign}))
            assert engine.grading.grade(thinner) != chart.difficulty


@pytest.mark.parametrize("graded", [futoshiki_graded, sign_in_graded])
def test_a_seed_that_runs_out_of_steps_is_refused_and_not_given_another_grade(graded, monkeypatch):
    monkeypatch.setattr(graded, "STEPS", 20)
    with pytest.raises(Refused, match="used up its 20 steps"):
        graded.generate(5, 0, Grade.HARD)


def test_graded_charts_and_hints_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_CHARTS_AND_HINTS)
    printed = capsys.readouterr().out
    assert printed.count("ProvedChart") == 14
    assert run_uncompiled(PRINT_CHARTS_AND_HINTS, tmp_path) == printed
