"""Pause stops the server's clock, and never gives a time that counts."""

import pytest
from django.db import IntegrityError

from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.outcomes import outcome_of
from samegrid.domain.play.models import Attempt, FirstFinish
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db


def pause_for(player, attempt, clock, seconds):
    player.post(f"attempts/{attempt['id']}/pause")
    clock.advance(seconds)
    return player.post(f"attempts/{attempt['id']}/resume")


def test_a_pause_stops_the_clock_and_makes_practice(ada, clock):
    attempt = ada.open(seed=1)
    clock.advance(10)
    for _ in range(2):
        ada.post(f"attempts/{attempt['id']}/pause")
        clock.advance(100)
    paused = ada.read(attempt)
    assert (paused["paused"], paused["elapsed_ms"]) == (True, 10_000)
    for _ in range(2):
        resumed = ada.post(f"attempts/{attempt['id']}/resume")
    assert (resumed["paused"], resumed["server_now"] - resumed["started_at"]) == (False, 10_000)
    result = ada.finish(attempt, after_s=5)
    assert (result["time_ms"], result["practice_reason"]) == (15_000, "paused")
    assert not FirstFinish.objects.exists()
    assert ada.refusal(f"attempts/{attempt['id']}/pause") == (409, "finished")


def test_the_replay_leaves_pauses_out_and_reads_every_aid(ada, clock):
    attempt = ada.open(seed=1, size=4)
    first, *rest = solving_moves(attempt)
    cells = {"cells": [[0, 0], [0, 1], [1, 1]]}
    aids = [{"op": "fill_notes"}, {"op": "note_cells", "digit": 1, "on": False, **cells}]
    clock.advance(2)
    ada.play(attempt, [*aids, {"op": "erase_cells", **cells}, {"op": "fill_notes"}])
    assert ada.post(f"attempts/{attempt['id']}/hint")["move"]["op"] == "set"
    assert pause_for(ada, attempt, clock, 600)["practice_reason"] == "assisted"
    clock.advance(1)
    result = ada.play(attempt, [{**move, "tidy": True} for move in (first, *rest)]).result
    assert result["score"] == 999 - len(rest)
    replay = ada.get(f"attempts/{attempt['id']}/replay")
    assert ({move["at_ms"] for move in replay["moves"]}, replay["stalls"]) == ({2000, 3000}, [])
    review = ada.get(f"attempts/{attempt['id']}/review")
    assert (review["mistakes"], sum(step["think_ms"] for step in review["steps"])) == ([], 3000)


def test_a_move_cancels_a_pause_whose_time_then_counts(ada, clock):
    attempt = ada.open(seed=1)
    ada.post(f"attempts/{attempt['id']}/pause")
    clock.advance(30)
    ada.play(attempt, solving_moves(attempt)[:1])
    assert not ada.read(attempt)["paused"]
    assert ada.post(f"attempts/{attempt['id']}/resume")["elapsed_ms"] == 30_000


def test_a_racer_can_neither_pause_nor_be_helped_until_the_finish(ada, lobby, run):
    hers = ada.get(run(lobby))["my_attempt"]
    assert (hers["can_pause"], hers["can_assist"]) == (False, False)
    assert ada.refusal(f"attempts/{hers['id']}/pause") == (409, "racing")
    assert ada.finish(hers)["ranked"]
    assert ada.read(hers)["can_assist"]


def test_the_database_refuses_a_paused_attempt_that_is_ranked(ada, clock):
    pause_for(ada, ada.open(seed=1), clock, 1)
    with pytest.raises(IntegrityError):
        Attempt.objects.update(practice_reason="")


def test_a_daily_that_is_paused_over_midnight_stays_that_days(new_player, clock):
    ada = new_player("Ada", by_cookie=True)
    day = calendar.day_at(clock.ms)
    clock.ms = calendar.ends_at(day) - 60_000
    attempt = ada.open(daily=True)
    pause_for(ada, attempt, clock, 600)
    assert ada.get("panels/dailies")["dailies"][0]["yesterdays_attempt"] == attempt["id"]
    ada.finish(attempt)
    assert ada.get("panels/dailies")["dailies"][0]["streak"]["current"] == 1
    assert outcome_of(Attempt.objects.get(id=attempt["id"]), day, None) == "practice"


def test_keep_solving_goes_on_with_the_clock_of_the_race(ada, lobby, run, clock):
    hers = ada.get(run(lobby))["my_attempt"]
    moves = solving_moves(hers)
    clock.advance(20)
    ada.play(hers, moves[:1])
    clock.advance(4000)
    race_ms = ada.read(hers)["elapsed_ms"]
    more = ada.post("attempts", **{"continue": hers["id"]})
    assert ada.play(more, moves[1:]).result["time_ms"] == race_ms > 20_000
    assert ada.get(f"attempts/{more['id']}/replay")["moves"][0]["at_ms"] == 20_000
