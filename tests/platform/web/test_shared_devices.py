"""A browser's guests outlast any account on it, and can take turns."""

from urllib.parse import quote, urlsplit

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client

from samegrid.domain.accounts.actions.second_factors import enrol
from samegrid.services.cleanup.rules import abandoned_guests
from samegrid.web.sessions.identity import cookie_players
from tests.support.operators import code_for

pytestmark = pytest.mark.django_db

LOGIN = {"username": "ada", "password": "seven blue kettles"}
NEW_PASSWORD = "nine green teapots"


@pytest.fixture
def ada(new_player):
    """An account, on another device."""
    ada = new_player("Ada")
    ada.recovery_code = ada.post("account", **LOGIN)["recovery_code"]
    return ada


@pytest.fixture
def tablet(new_player):
    return new_player("Gus", by_cookie=True)


def key_of(browser):
    return browser.http.cookies["sessionid"].value


def offered(browser):
    page = browser.http.get("/account/players").context
    return [player["name"] for player in page["players"]]


def shelf_of(browser):
    return browser.http.get("/").context["shelf"]


ENDINGS = {
    "changed": lambda ada: ada.patch("account", **LOGIN, new_password=NEW_PASSWORD),
    "reset": lambda ada: ada.post(
        "account/reset", username="ada", code=ada.recovery_code, password=NEW_PASSWORD
    ),
    "deleted": lambda ada: ada.post("account/delete", **LOGIN),
    "deactivated": lambda ada: User.objects.update(is_active=False),
}


@pytest.mark.parametrize("by_socket", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_guests_are_back_when_the_account_ends_elsewhere(ada, tablet, ending, by_socket):
    pia = tablet.post("session/guests", name="Pia")
    club, shelf = tablet.post("clubs", name="Chess"), shelf_of(tablet)
    tablet.post("session", **LOGIN)
    key = key_of(tablet)
    ENDINGS[ending](ada)
    if by_socket:
        assert cookie_players([key])[key].id == pia["id"]
    assert tablet.get(f"clubs/{club['id']}")["owner"] == pia
    assert (offered(tablet), shelf_of(tablet), key_of(tablet)) == (["Pia", "Gus"], shelf, key)


def test_the_guest_outlasts_other_accounts_and_the_admin_and_no_old_key_signs_in(ada, ben, tablet):
    ben.post("account", **LOGIN | {"username": "ben"})
    secret = enrol(User.objects.create_superuser("operator", password=NEW_PASSWORD))
    keys = [key_of(tablet)]
    for username in ("ada", "ben"):
        tablet.post("session", **LOGIN | {"username": username})
        keys.append(key_of(tablet))
    form = {"username": "operator", "password": NEW_PASSWORD, "code": code_for(secret)}
    tablet.http.post("/admin/login/", form)
    assert tablet.http.get("/admin/").status_code == 200
    assert (tablet.get("me")["id"], cookie_players(keys)) == (tablet.id, {})
    tablet.http.post("/admin/logout/")
    assert tablet.http.get("/admin/").status_code == 302
    assert tablet.get("me")["id"] == tablet.id


def test_a_request_sent_just_before_a_sign_in_does_not_delete_the_new_cookie(ada, tablet):
    other_tab = Client()
    other_tab.cookies["sessionid"] = key_of(tablet)
    tablet.post("session", **LOGIN)
    assert "sessionid" not in other_tab.get("/api/v1/me").cookies


def test_signing_out_with_no_guest_left_ends_the_session(tablet):
    tablet.post("account", **LOGIN)
    tablet.delete("session")
    assert (key_of(tablet), Session.objects.count()) == ("", 0)


def test_each_guest_keeps_their_own_name_results_and_shelf(tablet):
    tablet.finish(his := tablet.open(seed=1))
    pia = tablet.post("session/guests", name="Pia")
    hers, shelf = tablet.open(seed=1), shelf_of(tablet)
    assert hers["ranked"]
    assert tablet.refusal(f"attempts/{his['id']}", "GET")[0] == 404
    tablet.post("session/guests", name="Quin")
    assert len({"", shelf, shelf_of(tablet)}) == 3
    assert tablet.post(f"session/guests/{tablet.id}")["name"] == "Gus"
    assert (offered(tablet), shelf_of(tablet)) == (["Gus", "Quin", "Pia"], "")
    assert tablet.read(his)["result"]["ranked"]
    tablet.post(f"session/guests/{pia['id']}")
    assert (tablet.open(seed=1)["id"], shelf_of(tablet)) == (hers["id"], shelf)


def test_every_page_that_asks_for_a_name_offers_another_player_and_a_way_back(ada, tablet):
    ada.finish(attempt := ada.open(seed=1))
    links = (
        ada.post("clubs", name="Chess")["invite_url"],
        ada.post("races", game="futoshiki")["url"],
        ada.post("challenges", attempt=attempt["id"])["url"],
    )
    for path in ("/clubs", *(urlsplit(link).path for link in links)):
        offer = f'href="/account/players?next={quote(path, safe="")}"'
        assert offer in tablet.http.get(path).text
        assert offer not in Client().get(path).text
    for asked, followed in (("/clubs", "/clubs"), ("//elsewhere.example", "/")):
        page = tablet.http.get("/account/players", {"next": asked}).context["page"]
        assert page["next"] == followed


def test_a_second_pupil_joins_by_the_invitation_that_the_first_has_used(ada, tablet):
    club = ada.post("clubs", name="Year 5")
    invitation, page = urlsplit(club["invite_url"]).path, f"/clubs/{club['id']}"
    tablet.post("clubs/join", invite=invitation.rpartition("/")[2])
    as_member = tablet.http.get(invitation).text
    assert f'href="{page}">Open the club' in as_member
    assert f'href="/account/players?next={quote(invitation, safe="")}"' in as_member
    assert "Join club" not in as_member

    tablet.post("session/guests", name="Sam")
    assert "Join club" in tablet.http.get(invitation).text
    assert f'href="/account/players?next={quote(page, safe="")}"' in tablet.http.get(page).text


def test_only_this_devices_guests_can_be_chosen_and_a_refusal_changes_nothing(ada, ben, tablet):
    pia = tablet.post("session/guests", name="Pia")
    tablet.post("account", **LOGIN | {"username": "pia"})
    assert tablet.refusal("session/guests", name="\u200b") == (422, "bad_name")
    for path in ("session/guests", f"session/guests/{tablet.id}"):
        assert tablet.http.post(f"/api/v1/{path}", "{}", "text/plain").status_code == 422
    assert tablet.get("me") == pia
    tablet.post(f"session/guests/{tablet.id}")
    for stranger in (pia["id"], ada.id, ben.id):
        assert tablet.refusal(f"session/guests/{stranger}")[0] == 404
    assert (tablet.get("account")["username"], offered(tablet)) == (None, ["Gus"])


def test_whoever_follows_a_deleted_guest_does_not_get_an_earlier_guests_shelf(tablet):
    tablet.post("session/guests", name="Pia")
    tablet.post("account/delete")
    assert "Choose your player" in tablet.http.get("/account").text
    tablet.post("players", name="Quin")
    assert offered(tablet) == ["Quin", "Gus"]
    assert shelf_of(tablet) != ""


def test_a_guest_who_waits_on_a_device_in_use_is_not_cleaned_up(tablet, clock):
    tablet.post("session/guests", name="Pia")
    clock.advance(100 * 24 * 3600)
    tablet.get("me")
    assert not abandoned_guests(clock.ms).exists()
