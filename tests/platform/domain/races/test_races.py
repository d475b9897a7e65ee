"""The course of a race, on a clock that the test moves."""

import pytest

from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.races.actions.course import advance_due_races
from samegrid.domain.races.models import Race
from samegrid_solvers.atlas import atlas_of
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db


def column(race, key):
    return [racer[key] for racer in race["players"]]


def mine(player, path):
    return player.get(path)["my_attempt"]


def test_nobody_can_reach_the_puzzle_during_the_countdown(ada, lobby, clock):
    ada.patch(lobby, seed=7)
    race = ada.post(f"{lobby}/start")
    assert (race["state"], race["starts_at"] - race["server_now"]) == ("countdown", 3000)
    assert race["ends_at"] - race["starts_at"] == 600_000
    clock.advance(2.999)
    attempt_id = Attempt.objects.get(player_id=ada.id).id
    assert mine(ada, lobby) is None
    assert ada.refusal(f"attempts/{attempt_id}", "GET")[0] == 404
    assert ada.refusal("attempts", game="futoshiki", size=4, seed=7) == (409, "racing")
    clock.advance(0.001)
    assert mine(ada, lobby)["id"] == attempt_id


def test_the_seed_is_secret_until_everyone_is_done(ada, ben, lobby, run):
    hers = mine(ada, run(lobby))
    ada.finish(hers)
    replay = ada.post("attempts", chart=hers["chart"]["id"])
    assert ada.get(lobby)["seed"] is replay["chart"]["seed"] is None
    assert ada.get("attempts")["attempts"][0]["seed"] is None
    end = ben.post(f"{lobby}/resign")
    assert (end["state"], column(end, "status")) == ("finished", ["finished", "resigned"])
    assert ben.open(size=4, seed=end["seed"])["chart"]["id"] == hers["chart"]["id"]


def test_help_is_refused_until_the_racer_gives_up(ada, lobby, run):
    hers = mine(ada, run(lobby))
    for path in (f"attempts/{hers['id']}/reveal", f"attempts/{hers['id']}/fill"):
        assert ada.refusal(path) == (409, "racing")
    for path in ("solve", "attempts", "races"):
        assert ada.refusal(path, puzzle=hers["chart"]["puzzle"]) == (409, "racing")
    assert ada.read(hers)["ranked"]
    ada.post(f"{lobby}/resign")
    assert ada.play(hers, solving_moves(hers)[:1]).rejection.code == "finished"
    assert ada.post(f"attempts/{hers['id']}/reveal")["solution"]


def test_equal_results_share_a_rank_and_the_unfinished_come_last(ada, ben, cy, lobby, run, clock):
    cy.post(f"{lobby}/join")
    run(lobby)
    ada.finish(mine(ada, lobby), after_s=20)
    ben.finish(mine(ben, lobby), after_s=0)
    assert column(cy.get(lobby), "rank") == [1, 1, None]
    clock.advance(580)
    advance_due_races()
    assert Race.objects.get().state == "finished"
    assert column(cy.get(lobby), "rank") == [1, 1, 3]


def test_in_score_mode_fewer_undone_beats_less_time(ada, ben, lobby, run):
    ada.patch(lobby, mode="score")
    hers = mine(ada, run(lobby))
    ada.play(hers, [solving_moves(hers)[0], {"op": "undo"}])
    ada.finish(hers)
    assert column(ada.get(lobby), "rank") == [None, None]
    ben.finish(mine(ben, lobby))
    assert column(ada.get(lobby), "rank") == [2, 1]


def test_a_move_past_the_deadline_is_refused_before_anyone_ends_the_race(ada, lobby, run, clock):
    hers = mine(ada, run(lobby))
    clock.advance(600)
    assert ada.play(hers, solving_moves(hers)).rejection.code == "finished"


def test_keep_solving_carries_the_board_and_undo_into_practice(ada, lobby, run, clock):
    hers = mine(ada, run(lobby))
    moves = solving_moves(hers)
    ada.play(hers, moves[:5])
    asked = {"continue": hers["id"]}
    assert ada.refusal("attempts", **asked)[0] == 409
    clock.advance(600)
    more = ada.post("attempts", **asked)
    assert ada.post("attempts", **asked)["id"] == more["id"]
    assert (more["moves"], more["practice_reason"]) == (moves[:5], "seen")
    assert ada.play(more, [{"op": "undo"}, *moves[4:]]).result["undone"] == 1


def test_one_who_has_seen_a_typed_seed_races_marked_with_no_first_finish(ada, ben, lobby, run):
    solo = ben.open(size=4, seed=7)
    assert not ada.patch(lobby, seed=7)["rated"]
    run(lobby)
    for player in (ben, ada):
        player.finish(mine(player, lobby))
    end = ada.get(lobby)
    assert (column(end, "practice_reason"), column(end, "rank")) == ([None, "seen"], [2, 1])
    assert ben.finish(solo)["practice_reason"] == "seen"
    assert FirstFinish.objects.get().player_id == ada.id


def test_a_supplied_puzzle_can_be_raced_and_its_host_has_seen_it(ada, ben, lobby, run):
    puzzle = atlas_of("compass")[0].puzzle
    assert ada.patch(lobby, puzzle=puzzle)["game"] == "compass"
    assert mine(ben, run(lobby))["chart"]["puzzle"] == puzzle
    assert column(ada.get(lobby), "practice_reason") == ["custom", None]


def test_a_rematch_keeps_the_settings_and_passes_over_a_host_who_left(
    ada, ben, cy, lobby, run, new_player
):
    cy.post(f"{lobby}/join")
    ada.patch(lobby, seed=7, time_limit_s=90)
    run(lobby)
    assert ben.refusal(f"{lobby}/rematch")[0] == 409
    ada.post(f"{lobby}/leave")
    for player in (ben, cy):
        player.finish(mine(player, lobby), after_s=10)
    assert new_player().refusal(f"{lobby}/rematch")[0] == 403
    ben.post(f"{lobby}/rematch")
    again = cy.post(f"{lobby}/rematch")
    assert (column(again, "name"), again["host"]["name"]) == (["Ben", "Cy"], "Ben")
    assert (again["time_limit_s"], again["seed"], again["rated"]) == (90, None, True)


def test_a_copy_with_a_clue_added_gives_no_way_round_the_rules_on_help(ada, lobby, run):
    def copy_of(attempt):
        puzzle, move = attempt["chart"]["puzzle"], solving_moves(attempt)[0]
        givens = [*puzzle["givens"], [move["row"], move["col"], move["digit"]]]
        return f"attempts/{ada.post('attempts', puzzle=puzzle | {'givens': givens})['id']}"

    solo, unrelated = ada.open(seed=1), ada.open(seed=2)
    ada.post(f"{copy_of(solo)}/reveal")
    assert [ada.read(attempt)["ranked"] for attempt in (solo, unrelated)] == [False, True]
    copy = copy_of(mine(ada, run(lobby)))
    assert ada.refusal(f"{copy}/reveal") == ada.refusal(f"{copy}/fill") == (409, "racing")
    assert ada.post(f"attempts/{solo['id']}/reveal")
