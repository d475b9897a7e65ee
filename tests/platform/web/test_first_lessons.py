"""What a first lesson asks for must be right by the Python rules."""

import pytest

from samegrid.web.games import page_games
from samegrid.web.panels.first_lesson import first_lesson_panel
from samegrid_games.history import History
from samegrid_games.registry import game_named
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import prove_chart
from samegrid_solvers.registry import engine_named

every_game = pytest.mark.parametrize("name", page_games())


@every_game
def test_the_steps_break_no_rule_and_the_last_solves_a_sound_puzzle(name):
    game, lesson = game_named(name), first_lesson_panel(page_games()[name])
    puzzle = game.read_puzzle(lesson["puzzle"])
    history = History.start(game, puzzle)
    for step in lesson["steps"]:
        assert not history.is_finished(lesson["goal"])
        history = history.replay(step["moves"])
        assert not game.violations(puzzle, history.board)
    assert history.is_finished(lesson["goal"])
    proved = prove_chart(engine_named(name), puzzle)
    assert proved.fingerprint not in {chart.fingerprint for chart in atlas_of(name)}


@every_game
def test_it_is_short_enough_for_a_minute_and_for_a_phone(name):
    lesson = first_lesson_panel(page_games()[name])
    assert len(lesson["steps"]) <= 6
    assert max(len(step["prompt"]) for step in lesson["steps"]) <= 100
    assert max(len(step["retry"]) for step in lesson["steps"]) <= 70
