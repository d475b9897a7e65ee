"""Replays, ghosts and quick match."""

import json

import pytest

from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db


def replay_of(attempt):
    return f"attempts/{attempt['id']}/replay"


def test_a_replay_has_the_times_the_stalls_and_the_first_wrong_entry(ada, clock):
    attempt = ada.open(size=4, seed=1)
    moves = solving_moves(attempt)
    wrong = moves[3] | {"digit": moves[3]["digit"] % 4 + 1}
    for seq, move in enumerate([*moves[:3], wrong, *moves[3:]], start=1):
        clock.advance(20 if seq == 6 else 1)
        ada.play(attempt, [move])
        if seq == 4:
            assert ada.get(replay_of(attempt))["first_mistake"] is None
    replay = ada.get(replay_of(attempt))
    assert replay["moves"][0] == {"seq": 1, "at_ms": 1000, "move": moves[0], "filled": 1}
    [stall] = replay["stalls"]
    assert (stall["seq"], stall["from_ms"], stall["to_ms"]) == (6, 5000, 25_000)
    cell = [wrong["row"], wrong["col"]]
    assert replay["first_mistake"] == {"seq": 4, "at_ms": 4000, "cells": [cell]}


def test_a_wrong_claim_in_compass_is_found_too(ada):
    attempt = ada.open(game="compass", atlas=1)
    first, second, *_ = solving_moves(attempt)
    ada.play(attempt, [first | {"region": second["region"]}])
    ada.finish(attempt)
    assert ada.get(replay_of(attempt))["first_mistake"]["cells"] == first["cells"]


def test_watching_a_replay_makes_the_chart_seen_whether_or_not_it_was_begun(ada, ben, cy):
    attempt, begun = ada.open(seed=1), cy.open(seed=1)
    assert ben.refusal(replay_of(attempt), "GET")[0] == 404
    ada.finish(attempt)
    for viewer in (ben, cy):
        viewer.get(replay_of(attempt))
    assert ben.open(seed=1)["practice_reason"] == cy.read(begun)["practice_reason"] == "seen"


def test_todays_daily_is_closed_to_those_who_have_not_finished(ada, ben, cy, clock):
    ada.finish(attempt := ada.open(daily=True), after_s=0)
    assert ben.refusal(replay_of(attempt), "GET") == (403, "closed")
    assert ben.finish(ben.open(daily=True), after_s=0)["ranked"]
    assert ben.get(replay_of(attempt))["chart"]["seed"] is None
    clock.advance(25 * 3600)
    assert cy.get(replay_of(attempt))["chart"]["seed"] is not None


@pytest.mark.parametrize("settings", [{}, {"seed": 1}], ids=str)
def test_a_running_race_is_closed_and_a_finished_one_opens_whole(
    ada, ben, cy, lobby, run, settings
):
    ada.patch(lobby, **settings)
    ada.finish(hers := ada.get(run(lobby))["my_attempt"])
    for viewer in (ben, cy):
        assert viewer.refusal(replay_of(hers), "GET") == (403, "closed")
        assert viewer.refusal("attempts", ghost=hers["id"]) == (409, "racing")
    his = ben.post(f"{lobby}/resign")["my_attempt"]
    assert cy.get(replay_of(his))["result"] is None
    assert ben.get(replay_of(hers))["result"]


def test_a_racer_cannot_look_up_an_old_replay_of_a_typed_seed(ada, ben, cy, lobby, run):
    cy.finish(old := cy.open(size=4, seed=1))
    ada.patch(lobby, seed=1)
    run(lobby)
    assert ben.refusal(replay_of(old), "GET") == (403, "closed")


def test_a_ghost_shows_progress_alone_and_leaves_the_attempt_ranked(ada, ben):
    ada.finish(hers := ada.open(seed=1))
    path = f"attempts/{hers['id']}/ghost"
    assert ben.refusal(path, "GET")[0] == 409
    [row] = ben.get(f"charts/{hers['chart']['id']}/leaderboard")["entries"]
    his = ben.post("attempts", ghost=row["attempt"])
    ghost = ben.get(path)
    assert (ben.read(his)["ghost"], his["chart"]) == (hers["id"], hers["chart"])
    assert [step["filled"] for step in ghost["steps"]] == list(range(21))
    assert {key for step in ghost["steps"] for key in step} == {"at_ms", "filled", "mask"}
    assert not any(word in json.dumps(ghost) for word in ("digit", "board", "move"))
    assert ben.finish(his)["ranked"]


def test_a_challenge_can_be_answered_against_its_senders_ghost(ada, ben):
    ada.finish(hers := ada.open(seed=1))
    challenge = ada.post("challenges", attempt=hers["id"])
    his = ben.post("attempts", challenge=challenge["code"], ghost=challenge["attempt"])
    assert his["ghost"] == hers["id"]
    assert ben.get(f"attempts/{his['id']}/comparison")["target"]["verified"]
