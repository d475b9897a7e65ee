"""Hints as help: what they cost, who is refused, and what a replay says of its stalls."""

import json
import re
import subprocess
import sys
from html import unescape

import pytest
from django.db import connection
from django.utils.html import escape

from samegrid.base.errors import Unavailable
from samegrid.base.languages.choosing import languages
from samegrid.base.languages.language import Language
from samegrid.infra.workers import compute
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.tutors import tutor_named
from tests.support.client import solving_moves
from tests.translations import pseudo

pytestmark = pytest.mark.django_db
every_game = pytest.mark.parametrize("game", GAME_NAMES)
UNDO = {"op": "undo"}


def hint_of(attempt):
    return f"attempts/{attempt['id']}/hint"


def follow_hints(player, attempt):
    """Plays each hint's move once, as the simplest program would. Returns the result."""
    for _ in range(200):
        if result := player.play(attempt, [player.post(hint_of(attempt))["move"]]).result:
            return result
    raise AssertionError("the hints go round in circles")


def fewest(player, attempt):
    mine = player.get(f"charts/{attempt['chart']['id']}/leaderboard?by=fewest")["me"]
    return mine and mine["fewest"]


def finish_with_a_stall(player, attempt, clock):
    """The wait comes before the third move."""
    moves = solving_moves(attempt)
    player.play(attempt, moves[:2])
    clock.advance(30)
    assert player.play(attempt, moves[2:]).result


def stall_hint(viewer, attempt):
    [stall] = viewer.get(f"attempts/{attempt['id']}/replay")["stalls"]
    return stall["hint"]


def break_the_tutor(monkeypatch):
    def fail(*_):
        raise Unavailable("The solver stopped unexpectedly. Try again.")

    monkeypatch.setattr(compute.hinting, "run", fail)


@every_game
def test_hints_alone_finish_a_chart_as_assisted_practice(ada, game):
    attempt = ada.open(game=game, atlas=1)
    hint = ada.post(hint_of(attempt))
    assert (hint["seq"], hint["times"]) == (0, 1)
    assert hint["explanation"] == " ".join(step["explanation"] for step in hint["steps"])
    assert 0 < len(hint["summary"].split()) <= 45
    assert hint["title"] in ada.http.get(hint["help_path"]).text
    assert ada.read(attempt)["moves"] == []
    assert follow_hints(ada, attempt)["practice_reason"] == "assisted"
    assert ada.refusal(hint_of(attempt)) == (409, "finished")


@pytest.mark.parametrize("game", ["futoshiki", "sign-in", "compass"])
def test_a_wrong_entry_is_pointed_out_first(ada, game):
    attempt = ada.open(game=game, atlas=1)
    first = solving_moves(attempt)[0]
    if "digit" in first:
        wrong, cell = first | {"digit": first["digit"] % 4 + 1}, [first["row"], first["col"]]
    else:
        [cell, *_] = first["cells"]
        wrong = first | {"cells": [cell], "region": int(not first["region"])}
    ada.play(attempt, [wrong])
    hint = ada.post(hint_of(attempt))
    assert (hint["technique"], hint["seq"]) == ("mistake", 1)
    assert cell in hint["steps"][0]["cells"]
    ada.play(attempt, [hint["move"]])
    assert ada.post(hint_of(attempt))["technique"] != "mistake"


def test_a_chain_that_went_astray_is_finished_by_playing_each_move_once(ada):
    attempt = ada.open(game="chain", atlas=1)
    points = attempt["chart"]["puzzle"]["points"]
    for point in points * 3:  # Those that are illegal are refused, and the rest end in a jam.
        ada.play(attempt, [{"op": "step", "to": point}])
    hint = ada.post(hint_of(attempt))
    assert hint["move"] == UNDO
    ada.play(attempt, [UNDO] * hint["times"])
    assert ada.post(hint_of(attempt))["move"] != UNDO
    ada.play(attempt, [{"op": "redo"}] * hint["times"])
    assert follow_hints(ada, attempt)


def test_a_hint_is_for_its_attempts_owner_alone(ada, ben):
    attempt = ada.open(atlas=1)
    assert ben.refusal(hint_of(attempt)) == (404, "not_found")
    assert ada.read(attempt)["ranked"]


def test_a_hint_on_a_copy_demotes_the_original(ada):
    original = ada.open(atlas=1)
    puzzle, move = original["chart"]["puzzle"], solving_moves(original)[0]
    given = [move["row"], move["col"], move["digit"]]
    copy = ada.post("attempts", puzzle=puzzle | {"givens": [*puzzle["givens"], given]})
    assert ada.read(original)["ranked"]
    ada.post(hint_of(copy))
    assert ada.read(original)["practice_reason"] == "assisted"


def test_a_racer_gets_no_hint_on_the_races_puzzle_by_any_attempt(ada, ben, lobby, run, clock):
    earlier, other = ben.open(size=4, seed=1), ben.open(size=4, seed=2)
    finish_with_a_stall(ada, finished := ada.open(size=4, seed=1), clock)
    ada.patch(lobby, seed=1)
    his = ben.get(run(lobby))["my_attempt"]
    for attempt in (his, earlier):
        assert ben.refusal(hint_of(attempt)) == (409, "racing")
    assert stall_hint(ada, finished) is None
    assert ben.post(hint_of(other))["move"]
    ben.post(f"{lobby}/resign")
    assert ben.refusal(hint_of(his)) == (409, "finished")
    assert ben.post(hint_of(earlier))["move"]


def test_a_race_that_starts_while_the_tutor_thinks_refuses_the_hint(
    ada, ben, lobby, run, monkeypatch
):
    earlier = ben.open(size=4, seed=1)
    ada.patch(lobby, seed=1)
    outside = len(connection.atomic_blocks)

    def think_slowly(job, *arguments):
        assert len(connection.atomic_blocks) == outside
        run(lobby)
        return job(*arguments)

    monkeypatch.setattr(compute.hinting, "run", think_slowly)
    assert ben.refusal(hint_of(earlier)) == (409, "racing")


def test_a_hint_that_fails_costs_nothing(ada, clock, monkeypatch):
    attempt = ada.open(game="chain", atlas=1)
    break_the_tutor(monkeypatch)
    assert ada.refusal(hint_of(attempt)) == (503, "unavailable")
    assert ada.finish(attempt)["ranked"]
    assert fewest(ada, attempt)


def test_a_hint_ends_the_fewest_rods_record_of_later_plays_but_no_streak(ada):
    attempt = ada.open(game="chain", daily=True)
    ada.post(hint_of(attempt))
    ada.finish(attempt, after_s=0)
    assert ada.finish(ada.post("attempts", chart=attempt["chart"]["id"]))
    assert fewest(ada, attempt) is None
    assert ada.get(f"players/{ada.id}")["streaks"]["chain"]["current"] == 1


def test_a_board_carried_over_already_solved_has_no_hint_until_a_move_is_taken_back(ada):
    ada.finish(attempt := ada.open(game="chain", atlas=1))
    again = ada.post("attempts", **{"continue": attempt["id"]})
    assert ada.refusal(hint_of(again)) == (409, "wrong_state")
    ada.play(again, [UNDO])
    assert follow_hints(ada, again)


@every_game
def test_a_replay_gives_the_hint_that_was_open_at_each_stall(ada, ben, cy, clock, game):
    finish_with_a_stall(ada, hers := ada.open(game=game, atlas=1), clock)
    ben.play(his := ben.open(game=game, atlas=1), solving_moves(his)[:2])
    assert stall_hint(cy, hers) == ben.post(hint_of(his))


def test_ones_own_replay_is_no_free_hint(ada, clock):
    unfinished = ada.open(atlas=1)
    moves = solving_moves(unfinished)
    for wait_s, move in zip((1, 1, 30), moves, strict=False):
        clock.advance(wait_s)
        ada.play(unfinished, [move])
    assert stall_hint(ada, unfinished) is None

    finish_with_a_stall(ada, chain := ada.open(game="chain", atlas=1), clock)
    assert stall_hint(ada, chain) is None
    ada.post(f"attempts/{chain['id']}/reveal")
    assert stall_hint(ada, chain)["seq"] == 2


def test_a_replay_outlives_a_failing_tutor_and_asks_a_sound_one_once(ada, clock, monkeypatch):
    finish_with_a_stall(ada, attempt := ada.open(atlas=1), clock)
    with monkeypatch.context() as patch:
        break_the_tutor(patch)
        assert stall_hint(ada, attempt) is None
    hint = stall_hint(ada, attempt)
    break_the_tutor(monkeypatch)
    assert stall_hint(ada, attempt) == hint
    assert hint["seq"] == 2


@pytest.mark.slow
def test_a_remembered_hint_is_worded_for_each_reader(ada, ben, clock, monkeypatch, tmp_path):
    pseudo.write_pseudo_language(tmp_path)
    language = Language(pseudo.CODE, tmp_path / f"{pseudo.CODE}.po")
    monkeypatch.setitem(languages(), language.code, language)
    ben.http.defaults["HTTP_ACCEPT_LANGUAGE"] = language.code
    finish_with_a_stall(ada, attempt := ada.open(atlas=1), clock)
    for reader, is_english in ((ada, True), (ben, False), (ada, True)):
        example = reader.http.get("/help/sign-in/what_if").context["page"]["hint"]
        for hint in (stall_hint(reader, attempt), example):
            for part in ("title", "nudge", "summary", "explanation"):
                assert bool(re.search("[a-z]", hint[part])) == is_english, hint[part]


def test_the_tutors_process_loads_no_django():
    check = "import sys, samegrid.domain.hints.jobs; sys.exit('django' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@every_game
def test_the_help_lists_every_technique_and_shows_it_at_work(client, game):
    listing = client.get(f"/help/{game}").text
    for technique in tutor_named(game).techniques:
        path = f"/help/{game}/{technique.name}"
        assert f'href="{path}"' in listing
        page = client.get(path)
        assert str(technique.summary) in unescape(page.text)
        if technique.name != "search" or page.context["page"]:  # It may need a large board.
            hint = page.context["page"]["hint"]
            assert hint["technique"] == technique.name
            assert escape(hint["summary"]) in page.text
            assert json.dumps(hint["explanation"]) in page.text
    assert client.get(f"/help/{game}/divination").status_code == 404
