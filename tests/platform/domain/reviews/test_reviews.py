"""The review of a finish, and the puzzle that it offers next."""

import pytest

from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.reviews import jobs
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.human.pacer import pacer_log
from samegrid_solvers.minds import mind_for, mind_of
from samegrid_solvers.tutors import tutor_named
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db


def review_of(attempt):
    return f"attempts/{attempt['id']}/review"


def mind_in(attempt):
    chart = Chart.objects.get(id=attempt["chart"]["id"])
    return mind_for(chart.puzzle, chart.solutions, chart.difficulty, attempt["goal"])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_reasoned_finish_has_no_guesses_and_its_lesson_can_be_played(ada, clock, game):
    attempt = ada.open(game=game, atlas=10)
    for at_ms, move in pacer_log(mind_in(attempt), 3, seed=1):
        clock.ms = attempt["started_at"] + at_ms
        result = ada.play(attempt, [move]).result
    review = ada.get(review_of(attempt))
    assert review.keys() == {"typical_ms", "held", "mistakes", "guesses", "learn", "steps"}
    assert review["typical_ms"] == attempt["chart"]["typical_ms"]
    assert (review["held"], review["guesses"]) == (False, [])
    assert sum(step["think_ms"] for step in review["steps"]) == result["time_ms"]
    assert all(tutor_named(game).technique(step["technique"]) for step in review["steps"])
    assert ada.get(f"panels/review/{attempt['id']}")["learn"]["technique"] == review["learn"]

    lesson = ada.open(game=game, lesson=review["learn"])
    assert lesson["ranked"]
    assert review["learn"] in mind_in(lesson).techniques()


def test_it_points_at_each_wrong_entry_and_guess(ada, clock):
    attempt = ada.open(size=5, difficulty="expert", seed=1)
    first, *_ = moves = solving_moves(attempt)
    clock.advance(7)
    ada.play(attempt, [first | {"digit": first["digit"] % 5 + 1}])
    clock.advance(600)
    ada.play(attempt, moves)
    review = ada.get(review_of(attempt))
    assert review["mistakes"] == [
        {"seq": 1, "at_ms": 7000, "cells": [[first["row"], first["col"]]]}
    ]
    assert review["guesses"]
    for guess in review["guesses"]:
        move = moves[guess["seq"] - 2]
        assert guess["cells"] == [[move["row"], move["col"]]]


def test_anothers_review_counts_as_watching_the_replay(ada, ben):
    hers, his = ada.open(atlas=1), ben.open(atlas=1)
    assert ada.refusal(review_of(hers), "GET") == (409, "unfinished")
    assert ben.refusal(review_of(hers), "GET") == (404, "not_found")
    ada.finish(hers)
    assert ben.get(review_of(hers)) == ada.get(review_of(hers))
    assert ben.read(his)["practice_reason"] == "seen"


def test_a_racer_cannot_read_the_review_of_a_rival_who_has_finished(ada, ben, lobby, run):
    hers = ada.get(run(lobby))["my_attempt"]
    ada.finish(hers)
    assert ada.get(review_of(hers))["steps"]
    assert ben.refusal(review_of(hers), "GET") == (403, "closed")


def test_a_review_of_a_chain_tells_nothing_of_its_best_solution(ada):
    chart = atlas_of("chain")[9]
    log = pacer_log(mind_of(chart), 1, seed=2)
    reversed_best = {"chain": chart.solutions["chain"][::-1]}
    reviews = [
        jobs.review_log(chart.puzzle, solutions, chart.difficulty, "chain", log)
        for solutions in (chart.solutions, reversed_best)
    ]
    assert reviews[0] == reviews[1]
    attempt = ada.open(game="chain", atlas=10)
    ada.finish(attempt)
    ada.get(review_of(attempt))
    assert not Sighting.objects.helped().exists()


def test_each_lesson_is_a_new_puzzle_even_when_the_atlas_has_no_more():
    seen = {chart.fingerprint for chart in atlas_of("futoshiki")}
    chart, _ = jobs.find_lesson("futoshiki", "sign", seen)
    assert chart.fingerprint not in seen
    assert "sign" in mind_of(chart).techniques()


@pytest.mark.parametrize(("lesson", "code"), [("flying", "bad_input"), ("mistake", "no_lesson")])
def test_a_lesson_that_no_puzzle_gives_is_refused(ada, lesson, code):
    assert ada.refusal("attempts", game="futoshiki", lesson=lesson) == (422, code)
