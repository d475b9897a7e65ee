from functools import partial

import pytest

from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import ACTIVITIES, shelter_fields
from samegrid.domain.rushes import ladders
from samegrid.domain.rushes.models import Ladder
from samegrid.domain.rushes.tasks import stock_ladders
from tests.platform.domain.rushes.conftest import link_of, seat_of
from tests.support.friends import befriend, items
from tests.support.rushes import short_ladder


def test_a_personal_best_is_the_most_solved_then_the_earlier_and_is_the_next_ghost(ada, climb):
    first = climb(ada, 20, 50)
    assert (first["over"], first["solved"], first["time_ms"]) == (True, 2, 50_000)
    assert (first["is_best"], first["best"], first["ghost"]) == (True, None, None)
    worse, better = climb(ada, 10), climb(ada, 20, 40)
    assert (worse["is_best"], worse["ghost"]["finishes_ms"]) == (False, [20_000, 50_000])
    assert (better["is_best"], better["best"]) == (True, {"solved": 2, "time_ms": 50_000})
    assert climb(ada, 30, game="futoshiki", duration_s=300)["best"] is None
    assert ada.get("rushes")["bests"] == [
        {"game": None, "duration_s": 180, "solved": 2, "time_ms": 40_000},
        {"game": "futoshiki", "duration_s": 300, "solved": 1, "time_ms": 30_000},
    ]


@pytest.mark.django_db
def test_other_pages_lead_back_to_a_rush_by_that_name(new_player, short_ladders, clock):
    di = new_player("Di", by_cookie=True)
    run = di.post("rushes")
    clock.ms = di.get(seat_of(run))["starts_at"]
    di.get(seat_of(run))
    assert f'href="/t/{run["code"]}">Your Rush is on.' in di.http.get("/clubs").text


def test_a_run_is_resumed_and_is_nobody_elses(ada, ben, short_ladders, client):
    run = ada.post("rushes")
    assert ada.post("rushes")["code"] == run["code"]
    seat = seat_of(run)
    for path, method in ((seat, "GET"), (f"{seat}/join", "POST"), (f"rushes/{run['code']}", "GET")):
        assert ben.refusal(path, method) == (404, "not_found")
    assert ada.refusal(f"rushes/{run['code']}/challenge") == (409, "wrong_state")
    ada.post(f"{seat}/end")
    assert ada.refusal(f"{seat}/again") == (409, "wrong_state")
    assert ada.post("rushes")["code"] != run["code"]
    for tail in ("", "/screen", "/card.png"):
        assert client.get(f"/t/{run['code']}{tail}").status_code == 404


@pytest.mark.parametrize(
    "body",
    [{"game": "chess"}, {"duration_s": 181}, {"daily": True, "game": "chain"}],
    ids=str,
)
def test_a_bad_request_is_refused(ada, body):
    assert ada.refusal("rushes", **body)[0] == 422


def test_a_kind_that_is_being_played_has_one_spare_ladder(ada, ben, monkeypatch):
    monkeypatch.setattr(ladders, "draw_ladder", partial(short_ladder, rungs=1))
    ada.post("rushes", duration_s=300)
    for _ in range(2):
        stock_ladders()
    spare = Ladder.objects.get(spare=True)
    ben.post("rushes", duration_s=300)
    assert (spare.runs.get().player_id, Ladder.objects.filter(spare=True).count()) == (ben.id, 0)


def test_a_sheltered_pupil_plays_but_neither_shares_nor_is_listed(ada, ben, climb):
    link = link_of(ben, climb(ben))
    Player.objects.filter(id=ada.id).update(**shelter_fields(ACTIVITIES))
    run = climb(ada, 20)
    assert run["solved"] == 1
    assert ada.refusal(f"rushes/{run['code']}/challenge") == (403, "kept_by_teacher")
    assert ada.refusal("rushes", challenge=link) == (403, "kept_by_teacher")
    daily = climb(ada, 20, daily=True)
    assert (daily["solved"], daily["rank"], ben.get("daily-rush")["entries"]) == (1, None, [])


def test_a_friend_climbs_the_same_ladder_later_and_both_see_who_won(ada, ben, cy, climb, clock):
    befriend(ada, ben)
    sent = climb(ada, 20, 50)
    link = link_of(ada, sent, player=ben.id)
    assert link_of(ada, sent, player=ben.id) == link
    assert ada.refusal(f"rushes/{sent['code']}/challenge", player=cy.id) == (403, "not_a_friend")
    [item] = ben.get("inbox")["items"]
    assert (item["kind"], item["waiting"], item["url"][-10:]) == ("rush_challenge", True, link)
    hers = ada.get("account/data")["attempts"]
    assert ben.refusal(f"attempts/{hers[0]['id']}/replay", "GET")[0] in (403, 404)

    clock.advance(30 * 24 * 3600)
    reply = climb(ben, 10, 20, 30, challenge=link)
    assert (reply["outcome"], reply["ghost"]["finishes_ms"]) == ("won", [20_000, 50_000])
    assert Ladder.objects.count() == 1
    assert ben.get(f"panels/recipients?rush={reply['code']}")["friends"] == []
    assert ada.get(f"panels/recipients?rush={sent['code']}")["friends"][0]["has_it"]
    assert ben.post("rushes", challenge=link)["code"] == reply["code"]
    assert not ben.get("inbox")["items"][0]["waiting"]
    assert climb(cy, 30, 50.9, challenge=link)["outcome"] == "tied"
    assert items(ada) == [("rush_reply", "Cy"), ("rush_reply", "Ben")]

    def replies(viewer):
        listed = viewer.get(f"rush-challenges/{link}")["replies"]
        return [(each["player"]["name"], each["outcome"]) for each in listed]

    assert (replies(ada), replies(cy)) == ([("Ben", "won"), ("Cy", "tied")], [("Cy", "tied")])


def test_a_blocked_players_reply_is_never_told_and_a_deletion_ends_the_link(ada, ben, climb):
    link = link_of(ada, climb(ada, 20))
    ada.post("blocks", player=ben.id)
    reply = climb(ben, challenge=link)
    assert reply["outcome"] == "lost"
    assert (items(ada), ada.get(f"rush-challenges/{link}")["replies"]) == ([], [])
    ada.post("account/delete")
    assert ben.refusal(f"rush-challenges/{link}", "GET") == (404, "not_found")
    assert ben.get(f"rushes/{reply['code']}")["ghost"] is None
