"""Undo, redo, restart and score, in every game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.errors import IllegalMove
from samegrid_games.history import History
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of
from tests.support.solving import winning_moves

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)

UNDO, REDO, RESTART = ({"op": op} for op in ("undo", "redo", "restart"))


def start_and_moves(name):
    game, puzzle = game_named(name), atlas_of(name)[0].puzzle
    return History.start(game, game.read_puzzle(puzzle)), winning_moves(puzzle)


@given(data=st.data())
def test_a_history_behaves_like_a_list_of_boards_and_a_place_in_it(name, data):
    history, moves = start_and_moves(name)
    line, place, made = [(history.board, 0)], 0, 0
    for move in data.draw(st.lists(st.sampled_from([UNDO, REDO]) | st.sampled_from(moves))):
        try:
            history = history.play(move)
        except IllegalMove:
            continue
        if move in (UNDO, REDO):
            place = max(0, place - 1) if move == UNDO else min(len(line) - 1, place + 1)
        else:
            (before, counted), game = line[place], history.game
            board, count = game.apply(history.puzzle, before, game.read_move(move))
            if board != before:
                line[place + 1 :] = [(board, counted + count)]
                place, made = place + 1, made + count
        assert (history.board, history.submissions) == line[place]
        assert history.undone == made - history.submissions


def test_undoing_everything_gives_every_point_back(name):
    start, moves = start_and_moves(name)
    finished = start.replay(moves)
    undone = finished.replay([UNDO] * len(moves))
    assert finished.score == 1000 - finished.submissions < 1000
    assert (undone.board, undone.score, undone.undone) == (start.board, 1000, finished.submissions)
    assert undone.replay([REDO] * len(moves)).is_finished(start.game.goals[0])


def test_restart_clears_the_board_and_both_stacks_but_not_the_count(name):
    start, moves = start_and_moves(name)
    before = start.replay([*moves[:3], UNDO])
    after = before.replay([RESTART, UNDO, REDO])
    assert (after.board, after.submissions) == (start.board, before.submissions)
    assert before.submissions > 0
