"""Hidden names and removals last, through renaming and merging."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid.domain.players.models import Player
from samegrid.domain.players.names import name_key
from samegrid.web.naming import namesakes
from tests.support.operators import operator_client

LOGIN = {"username": "cy", "password": "seven blue kettles"}
HIDDEN = "Hidden name"
PLAYERS, CLUBS = "/admin/players/player/", "/admin/clubs/club/"


@pytest.fixture
def operator(db, clock):
    return operator_client()


@pytest.fixture
def ben(new_player):
    """A guest, who will merge into Cy's account."""
    return new_player("Rude", by_cookie=True)


@pytest.fixture
def merge(ben, cy):
    cy.post("account", **LOGIN)

    def merge():
        ben.post("session", **LOGIN)
        return ben.post("account/merge")

    return merge


@pytest.fixture
def club(ada):
    return f"clubs/{ada.post('clubs', name='Rude')['id']}"


@pytest.fixture
def invite(ada, club):
    return lambda: ada.get(club)["invite_url"].rsplit("/")[-1]


def hide(operator, page, key):
    operator.post(page, {"action": "hide_names", "_selected_action": key})


def test_a_hidden_name_is_hidden_whenever_it_returns_until_an_operator_shows_it(ben, operator):
    # As an earlier release hid it.
    Player.objects.filter(id=ben.id).update(name_hidden=True)
    shown = [ben.patch("me", name=name)["name"] for name in ("Ben", "Rude", "B", "ＲＵ\u200bＤＥ")]
    assert shown == ["Ben", HIDDEN, "B", HIDDEN]
    operator.post(f"{PLAYERS}{ben.id}/change/", {"name": "Rude"})
    assert [ben.patch("me", name=name)["name"] for name in ("Ben", "Rude")] == ["Ben", "Rude"]


@pytest.mark.parametrize(("name", "shown"), [("Cy", "Cy"), ("rude", HIDDEN)])
def test_a_guests_hidden_name_is_hidden_in_the_account_too(ben, cy, merge, operator, name, shown):
    hide(operator, PLAYERS, ben.id)
    cy.patch("me", name=name)
    assert merge()["player"]["name"] == shown
    assert cy.patch("me", name="Rude")["name"] == HIDDEN


def test_a_deleted_players_name_leaves_the_admins_log(ada, ben, operator):
    hide(operator, PLAYERS, [ada.id, ben.id])
    ben.post("account/delete")
    page = operator.get("/admin/").text
    assert ("Ada" in page, "Rude" in page, "Deleted player" in page) == (True, False, True)


def test_a_hosts_removal_and_hiding_follow_the_guest(ada, ben, cy, lobby, merge):
    other = f"races/{ada.post('races', game='futoshiki')['code']}"
    ada.post(f"{lobby}/remove", player=ben.id)
    ben.post(f"{other}/join")
    ada.post(f"{other}/hide-name", player=ben.id)
    merge()
    assert cy.refusal(f"{lobby}/join")[0] == 403
    assert [racer["name"] for racer in cy.post(f"{other}/join")["players"]] == ["Ada", HIDDEN]


def test_a_removed_member_stays_out_after_a_merge_until_the_link_is_renewed(
    ada, ben, cy, club, invite, merge
):
    ben.post("clubs/join", invite=invite())
    ada.delete(f"{club}/members/{ben.id}")
    assert ben.refusal("clubs/join", invite=invite()) == (403, "removed")
    merge()
    assert cy.refusal("clubs/join", invite=invite()) == (403, "removed")
    ada.post(f"{club}/invite")
    assert len(cy.post("clubs/join", invite=invite())["members"]) == 2


@pytest.mark.parametrize("guest_is_removed", [True, False])
@pytest.mark.parametrize("joined_before", [True, False])
def test_a_merge_keeps_only_a_membership_that_the_owner_let_stand(
    ada, ben, cy, club, invite, merge, clock, guest_is_removed, joined_before
):
    removed, other = (ben, cy) if guest_is_removed else (cy, ben)
    for member in (removed, other) if joined_before else (removed,):
        member.post("clubs/join", invite=invite())
    clock.advance(1)
    ada.delete(f"{club}/members/{removed.id}")
    other.post("clubs/join", invite=invite())
    merge()
    members = [member["id"] for member in ada.get(club)["members"]]
    assert members == ([ada.id, cy.id] if joined_before else [ada.id])


def test_an_operator_hides_a_clubs_name_wherever_it_shows(ada, club, invite, operator, client):
    hide(operator, CLUBS, club.removeprefix("clubs/"))
    assert [ada.patch(club, name=name)["name"] for name in ("Go", "RUDE")] == ["Go", HIDDEN]
    assert "RUDE" not in client.get(f"/clubs/join/{invite()}").text
    member = client.post("/api/v1/players", {}, "application/json").json()
    client.post("/api/v1/clubs/join", {"invite": invite()}, "application/json")
    assert member["id"] in str(ada.get(club)["members"])
    for page in ("/clubs", f"/{club}", "/leaderboards", "/api/v1/clubs"):
        text = client.get(page).text
        assert (page, HIDDEN in text, "RUDE" in text) == (page, True, False)


def test_an_operator_gives_a_club_to_any_living_player(ada, ben, cy, club, operator):
    page = f"{CLUBS}{club.removeprefix('clubs/')}/change/"
    assert ada.id in operator.get(page).text
    ben.post("account/delete")
    assert "has been deleted" in operator.post(page, {"name": "Go", "owner": ben.id}).text
    operator.post(page, {"name": "Go", "owner": cy.id})
    shown = cy.get(club)
    assert (shown["name"], shown["owner"]["id"], len(shown["members"])) == ("Go", cy.id, 2)
    assert ada.refusal(club, "DELETE")[0] == 403


@pytest.mark.parametrize(
    "twin", ["zoë a", "Ｚｏë　Ａ", "Zoe\u034f\u0308 A", "Zoë \u200b A\ufe0f", "Zoë\u2800A\u3164"]
)
def test_names_that_read_the_same_are_namesakes(twin):
    names = {"one": "Zoë A", "twin": twin, "other": "Zoe A"}
    assert namesakes({"id": key, "name": name} for key, name in names.items()) == {"one", "twin"}


@given(st.text(), st.text(), st.sampled_from("\u00ad\u200b\u200c\u200d\u2060\U000e0041"))
def test_an_invisible_character_anywhere_makes_no_other_name(start, end, unseen):
    assert name_key(start + unseen + end) == name_key(start + end)


def test_a_name_keeps_the_joiners_that_its_script_needs(ada):
    for name in ("علی\u200cرضا", "👩\u200d🚀"):
        assert ada.patch("me", name=name)["name"] == ada.get("me")["name"] == name
