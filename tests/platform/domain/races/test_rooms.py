"""Lasting rooms."""

import pytest
from django.test import Client

from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.races.models import Race
from samegrid.services.cleanup.rules import deserted_lobbies

pytestmark = pytest.mark.django_db

DAY_S = 24 * 60 * 60
SETTINGS = {"game": "sign-in", "size": 4, "mode": "score", "time_limit_s": 120}


@pytest.fixture
def room(ada, lobby):
    ada.patch(lobby, **SETTINGS)
    return ada.post(f"{lobby}/room")["room"]["code"]


@pytest.fixture
def end(ben, run, clock):
    def end(path):
        ben.finish(ben.get(run(path))["my_attempt"])
        clock.advance(200)
        assert ben.get(path)["state"] == "finished"

    return end


def enter(player, room):
    return player.post(f"rooms/{room}/enter")


def names(race):
    return [racer["name"] for racer in race["players"]]


def test_only_the_host_keeps_a_room_and_it_is_made_once(ada, ben, lobby, room):
    assert ben.refusal(f"{lobby}/room")[0] == 403
    assert ada.post(f"{lobby}/room")["room"] == {
        "code": room,
        "url": f"http://testserver/r/{room}",
        "keeping": True,
    }
    assert not ben.get(lobby)["room"]["keeping"]


def test_it_leads_to_the_lobby_and_then_to_the_running_race(cy, new_player, lobby, room, run):
    assert names(enter(cy, room.lower())) == ["Ada", "Ben", "Cy"]
    run(lobby)
    watched = enter(new_player("Di"), room)
    assert (watched["state"], names(watched)) == ("running", ["Ada", "Ben", "Cy"])
    assert Client().get(f"/r/{room}").url == f"/r/{watched['code']}"
    assert Client().get(f"/r/{room}/screen").url == f"/r/{watched['code']}/screen"


@pytest.mark.parametrize("rematch_left_open", [False, True])
def test_next_evening_the_first_to_come_hosts_a_fresh_lobby_until_the_keeper_does(
    ada, ben, cy, lobby, room, end, clock, rematch_left_open
):
    ada.patch(lobby, host_races=False, locked=True)
    end(lobby)
    if rematch_left_open:
        ben.post(f"{lobby}/rematch")
    clock.advance(DAY_S)
    races = Race.objects.count()
    assert "Open the room" in Client().get(f"/r/{room}").text
    assert Race.objects.count() == races

    fresh = enter(cy, room)
    assert (fresh["state"], fresh["hosting"], names(fresh)) == ("lobby", True, ["Cy"])
    assert {key: fresh[key] for key in SETTINGS} == SETTINGS
    assert (fresh["locked"], fresh["series"]["round"], fresh["series"]["wins"]) == (False, 1, {})
    assert names(enter(ben, room)) == ["Cy", "Ben"]
    kept = enter(ada, room)
    assert (kept["code"], kept["hosting"], names(kept)) == (fresh["code"], True, ["Cy", "Ben"])


def test_while_others_are_at_the_standings_a_newcomer_opens_their_rematch(
    ada, ben, cy, lobby, room, end
):
    end(lobby)
    presence.record([Visit(lobby.removeprefix("races/"), ben.id, "socket")])
    following = enter(cy, room)
    assert (following["host"]["id"], following["series"]["wins"]) == (ada.id, {ben.id: 1})
    assert names(ben.post(f"{lobby}/rematch")) == ["Cy", "Ben"]


def test_a_removed_player_opens_no_lobby_but_the_keeper_cannot_be_shut_out(
    ada, ben, cy, lobby, room, end, clock
):
    enter(cy, room)
    ada.post(f"{lobby}/remove", player=cy.id)
    end(lobby)
    assert enter(cy, room)["state"] == "finished"
    path = f"races/{enter(ben, room)['code']}"
    assert enter(cy, room)["barrier"] == "removed"
    ada.post(f"{path}/join")
    ben.post(f"{path}/remove", player=ada.id)
    ben.patch(path, locked=True)
    kept = enter(ada, room)
    assert (kept["hosting"], names(kept)) == (True, ["Ben", "Ada"])


def test_a_closed_room_leads_nowhere_and_its_race_goes_on(ada, ben, lobby, room):
    assert ben.refusal(f"rooms/{room}", "DELETE")[0] == 403
    ada.delete(f"rooms/{room}")
    assert ben.refusal(f"rooms/{room}/enter")[0] == Client().get(f"/r/{room}").status_code == 404
    assert ben.get(lobby)["room"] is None


def test_a_room_outlasts_its_keeper_and_the_clean_up(ada, cy, room, clock):
    ada.post("account/delete")
    clock.advance(400 * DAY_S)
    assert not deserted_lobbies(clock.ms).exists()
    assert enter(cy, room)["hosting"]
