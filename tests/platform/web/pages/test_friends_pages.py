import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from samegrid.domain.friends import presence
from samegrid.domain.friends.models import MAX_FRIENDS, Friendship
from samegrid.domain.players.models import Player
from tests.support.friends import befriend, link_of


@pytest.fixture
def ada(new_player):
    return new_player("Ada", by_cookie=True)


def queries(player, path):
    with CaptureQueriesContext(connection) as made:
        assert player.http.get(path).status_code == 200
    return len(made)


def test_500_friends_cost_as_many_queries_as_one(ada, ben):
    befriend(ada, ben)
    ben.finish(ben.open(daily=True), after_s=75)
    paths = ["/", "/friends", "/api/v1/friends"]
    ada.http.get("/")
    few = [queries(ada, path) for path in paths]
    crowd = Player.objects.bulk_create(Player(name=f"P{n}") for n in range(MAX_FRIENDS - 1))
    Friendship.objects.bulk_create(
        Friendship(player_id=one, friend_id=other)
        for each in crowd
        for one, other in ((ada.id, each.id), (each.id, ada.id))
    )
    presence.record("server", [crowd[-1].id])
    assert [queries(ada, path) for path in paths] == few
    panel = ada.get("panels/home-friends")
    here, played, *_ = panel["rows"]
    assert (panel["total"], here["player"]["id"], here["online"]) == (500, crowd[-1].id, True)
    assert played["today"] == [{"title": "Futoshiki", "time_ms": 75_000}]


def test_a_newcomer_has_no_friends_section(ada):
    assert "home-friends" not in Client().get("/").text
    assert '<div id="home-friends" hidden>' in ada.http.get("/").text


def test_opening_a_link_makes_no_player_and_no_friend(ada, ben):
    path = f"/friends/add/{link_of(ben)}"
    for browser in (Client(), ada.http):
        assert 'og:title" content="Be friends with Ben"' in browser.get(path).text
    assert (Player.objects.count(), Friendship.objects.count()) == (2, 0)
    ben.post("blocks", player=ada.id)
    assert ada.http.get(path).status_code == 404


def test_history_is_for_friends_and_club_mates_until_the_profile_is_opened(ada, ben):
    ben.finish(attempt := ben.open(size=4, seed=1))

    def ada_sees():
        record, page = ada.get(f"players/{ben.id}"), ada.http.get(f"/players/{ben.id}").text
        seen = {attempt["id"] in str(record), attempt["id"] in page, record["online"] is not None}
        assert (record["player"]["name"], seen) == ("Ben", {not record["private"]})
        return not record["private"]

    assert not ada_sees()
    befriend(ben, ada)
    assert ada_sees()
    ben.delete(f"friends/{ada.id}")
    assert not ada_sees()
    club = ada.post("clubs", name="Form 5")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    assert ada_sees()
    ben.post("blocks", player=ada.id)
    assert not ada_sees()
    for is_open in (True, False):
        ben.patch("me/privacy", open_profile=is_open)
        assert (attempt["id"] in Client().get(f"/players/{ben.id}").text) == is_open


def test_turns_go_back_and_forth_by_themselves_and_both_have_one_tally(ada, ben):
    befriend(ada, ben)
    ada.finish(first := ada.open(size=4))
    code = ada.post("challenges", attempt=first["id"])["code"]
    ada.post(f"challenges/{code}/send", player=ben.id)
    for player, seconds in ((ben, 30), (ada, 90), (ben, 90)):
        [item] = [item for item in player.get("inbox")["items"] if item["waiting"]]
        answer = player.post("attempts", challenge=item["url"].rpartition("/")[2])
        player.finish(answer, after_s=seconds)
        main = player.get(f"panels/result/{answer['id']}")["headline"]["main"]
        assert main["label"] == "Your turn"
        player.finish(turn := player.post("attempts", **main["request"]))
        headline = player.get(f"panels/result/{turn['id']}")["headline"]
        assert headline["title"]["text"] == "Sent to {name}"
    hers, his = (each.get("panels/home-friends")["rows"][0]["tally"] for each in (ada, ben))
    assert (hers, his) == ({"won": 1, "tied": 0, "lost": 2}, {"won": 2, "tied": 0, "lost": 1})
