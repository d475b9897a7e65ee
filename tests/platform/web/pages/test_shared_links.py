"""The link to a day or a week shows that one thing, and only to those who hold it."""

import pytest
from django.test import Client

from samegrid.domain.players.models import Player


@pytest.fixture
def me(new_player, clock, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    clock.set("2027-03-01T09:00Z")
    me = new_player("Kit", by_cookie=True)
    me.finish(me.open(daily=True), 75)
    return me


@pytest.fixture
def club(me, ada):
    club = ada.post("clubs", name="Chess")
    me.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    return club["id"]


def path_of(share):
    return share["card_path"].removesuffix("/card.png")


def day_path(player):
    return path_of(player.get("panels/dailies")["result"]["share"])


def week_path(player, club=""):
    return path_of(player.get(f"panels/week?club={club}")["share"])


def test_anyone_with_a_link_gets_its_page_and_its_card(me):
    for path, words in ((day_path(me), "Futoshiki: 1:15.0"), (week_path(me), "1. Kit: 9 points")):
        page = Client().get(path).text
        assert words in page
        assert f'og:image" content="http://testserver{path}/card.png"' in page
        assert Client().get(f"{path}/card.png").content.startswith(b"\x89PNG")


def test_a_link_cannot_be_turned_to_anything_else(me, ada, club):
    day, week = day_path(me), week_path(me, club)
    for changed in (
        day.replace(me.id, ada.id),
        day.replace("20270301", "20270228"),
        day.replace("/day/", "/week/"),
        day[:-1],
        week.replace(f"-{club}", ""),
        week.replace("20270301", "20270308"),
    ):
        for address in (changed, f"{changed}/card.png"):
            assert Client().get(address).status_code == 404, address


def test_a_weeks_link_stays_on_its_week_and_ends_when_its_maker_leaves(me, ada, club, clock):
    path = week_path(me, club)
    clock.set("2027-03-08T09:00Z")
    ada.finish(ada.open(daily=True))
    page = Client().get(path).text
    assert "Kit: 9 points" in page
    assert "Ada" not in page
    me.post(f"clubs/{club}/leave")
    assert Client().get(path).status_code == 404


def test_a_link_ends_with_its_maker(me):
    path = day_path(me)
    me.post("account/delete")
    assert Client().get(path).status_code == 404


def test_a_sheltered_pupil_shares_nothing_and_is_named_on_no_card(me, ada, club):
    earlier = day_path(me)
    Player.objects.filter(id=me.id).update(kept_from_sharing=True)
    assert me.get("panels/dailies")["result"]["share"] is None
    assert me.get(f"panels/week?club={club}")["share"] is None
    assert Client().get(earlier).status_code == 404
    assert "1. A pupil: 9 points" in Client().get(week_path(ada, club)).text
