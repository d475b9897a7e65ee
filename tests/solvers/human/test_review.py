from random import Random

import pytest

from samegrid_games.chain.board import ChainBoard, next_stops
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chain.mind.sight import Sight
from samegrid_solvers.chain.tutor.flaws import flaw_of
from samegrid_solvers.human.pacer import pacer_log
from samegrid_solvers.human.review import Mark, review
from samegrid_solvers.lessons import atlas_lessons, fresh_lesson
from samegrid_solvers.minds import mind_of
from samegrid_solvers.tutors import tutor_named
from tests.solvers.human.charts import hints_for, paced, sample, shelf, start


@pytest.mark.parametrize("game", GAME_NAMES)
def test_following_the_hints_makes_no_guess_and_no_mistake(game):
    for chart, goal in sample(game):
        log = paced([hint.move for hint in hints_for(chart, goal)], 1000)
        found = review(mind_of(chart, goal), log)
        assert (found.guesses, found.mistakes, found.stalls) == ((), (), ())
        assert [step.seq for step in found.steps] == list(range(1, len(log) + 1))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_review_accounts_for_all_the_time_in_the_tutors_words(game):
    names = {technique.name for technique in tutor_named(game).techniques}
    for seed, (chart, goal) in enumerate(sample(game)):
        mind = mind_of(chart, goal)
        log = pacer_log(mind, 1, seed)
        found = review(mind, log)
        assert sum(share.think_ms for share in found.shares) == log[-1][0]
        assert sum(share.steps for share in found.shares) == len(found.steps)
        assert {found.learn, *(step.technique for step in found.steps)} <= names


def test_a_wrong_entry_is_marked_once_however_often_it_is_undone_and_redone():
    chart = shelf("futoshiki", 5, "easy")[0]
    first, *rest = (hint.move for hint in hints_for(chart, "solve"))
    wrong = {**first, "digit": first["digit"] % 5 + 1}
    moves = [{**wrong, "op": "note"}, wrong, {"op": "undo"}, {"op": "redo"}, first, *rest]
    found = review(mind_of(chart), paced(moves, 1000))
    assert found.mistakes == (Mark(2, 2000, ((first["row"], first["col"]),)),)
    assert [(step.seq, step.think_ms) for step in found.steps[:2]] == [(2, 2000), (5, 3000)]
    assert not found.guesses


def test_the_last_cell_entered_first_is_a_guess_and_not_again_after_a_restart():
    chart = shelf("futoshiki", 6, "hard")[0]
    last = hints_for(chart, "solve")[-1].move
    moves = [hint.move for hint in hints_for(chart, "solve", [last])]
    found = review(mind_of(chart), paced([last, {"op": "restart"}, last, *moves], 1000))
    assert found.guesses == (Mark(1, 1000, ((last["row"], last["col"]),)),)


def test_only_the_wrong_cells_of_a_stroke_are_marked():
    chart = shelf("compass", 5, "easy")[0]
    first, *rest = (hint.move for hint in hints_for(chart, "solve"))
    stray = next(move for move in rest if move["region"] != first["region"])["cells"][0]
    moves = [{**first, "cells": [*first["cells"], stray]}, *rest]
    found = review(mind_of(chart), paced(moves, 1000))
    assert found.mistakes == (Mark(1, 1000, (tuple(stray),)),)


def test_the_technique_to_learn_is_the_one_that_the_player_stalled_on():
    chart = next(atlas_lessons("futoshiki", "pair"))
    log, now = [], 0
    for hint in hints_for(chart, "solve"):
        now += 60_000 if hint.technique == "pair" else 2_000
        log.append((now, hint.move))
    found = review(mind_of(chart), log)
    assert found.learn == found.stalls[0].technique == found.shares[0].technique == "pair"


def test_a_chains_flaws_are_those_that_the_hints_see():
    rng = Random(1)
    for chart, goal in sample("chain") * 8:
        puzzle, circuit = start(chart).puzzle, goal == "circuit"
        sight = Sight(puzzle, circuit=circuit)
        board, rods = ChainBoard(), sight.starts()
        while rods:
            assert {sight.points[at.tip] for at in rods} == set(next_stops(puzzle, board))
            at = rng.choice([rod for rod in rods if not sight.flaw(rod)] or rods)
            board, rods = ChainBoard((*board.stops, sight.points[at.tip])), sight.rods(at)
            flaw = flaw_of(puzzle, board, circuit=circuit)
            assert sight.flaw(at) == (flaw and flaw.name)


def test_a_rod_that_cuts_points_off_is_a_mistake_and_the_thing_to_learn():
    chart = next(chart for chart in atlas_lessons("chain", "cut_off") if chart.size > 16)
    moves, history = [hint.move for hint in hints_for(chart, "chain")], start(chart)
    for seq, move in enumerate(moves, 1):
        history = history.play(move)
        for stop in next_stops(history.puzzle, history.board):
            flaw = flaw_of(history.puzzle, ChainBoard((*history.board.stops, stop)), circuit=False)
            if flaw and flaw.name == "cut_off":
                slip = [{"op": "step", "to": list(stop)}, {"op": "undo"}]
                found = review(mind_of(chart), paced([*moves[:seq], *slip, *moves[seq:]], 1000))
                assert ([mark.seq for mark in found.mistakes], found.learn) == (
                    [seq + 1],
                    "cut_off",
                )
                return
    pytest.fail("the lesson has no rod that cuts points off")


@pytest.mark.parametrize(
    ("game", "technique"),
    [("futoshiki", "what_if"), ("sign-in", "missing_sign_range"), ("compass", "bottleneck")],
)
def test_a_lessons_hints_call_for_its_technique(game, technique):
    for chart in (next(atlas_lessons(game, technique)), fresh_lesson(game, technique, 5, seed=1)):
        steps = [step for hint in hints_for(chart, "solve") for step in hint.steps]
        assert technique in {step.technique for step in steps}


def test_there_is_no_lesson_in_an_unknown_technique():
    with pytest.raises(ValueError, match="no technique"):
        atlas_lessons("compass", "fish")
