import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from samegrid.domain.players.models import Player, Token
from samegrid.web.sessions.identity import cookie_players
from samegrid.web.sessions.store import row_key

pytestmark = pytest.mark.django_db

JSON = "application/json"


@pytest.fixture
def browser():
    browser = Client(enforce_csrf_checks=True)
    browser.me = browser.post("/api/v1/players", {}, JSON).json()
    return browser


def test_a_guest_gets_a_name_and_is_then_known_by_cookie(browser):
    assert len(browser.me["name"].split()) == 2
    expected = {key: browser.me[key] for key in ("id", "name", "emblem")}
    assert browser.get("/api/v1/me").json() == expected


def test_making_another_player_does_not_replace_the_cookie(browser):
    assert browser.post("/api/v1/players", {}, JSON).json()["id"] != browser.me["id"]
    assert browser.get("/api/v1/me").json()["id"] == browser.me["id"]


def test_a_cookie_needs_the_csrf_token_to_change_anything(browser):
    assert browser.patch("/api/v1/me", {"name": "Eve"}, JSON).json()["error"]["code"] == "csrf"
    token = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    assert browser.patch("/api/v1/me", {"name": "Eve"}, JSON, headers=token).json()["name"] == "Eve"


def test_a_token_wins_over_a_cookie_even_when_it_is_wrong(browser, ada):
    def me(token):
        return browser.get("/api/v1/me", headers={"Authorization": f"bearer {token}"})

    assert me(ada.token).json()["id"] == ada.id
    assert me("wrong").status_code == 401


def test_a_stranger_is_asked_who_they_are():
    stranger = Client(enforce_csrf_checks=True)
    assert stranger.get("/api/v1/me").status_code == 401
    assert stranger.post("/api/v1/races", {"game": "futoshiki"}, JSON).status_code == 401


def test_another_sites_form_cannot_make_a_player():
    response = Client().post("/api/v1/players", '{"name": "Eve"}', "text/plain")
    assert (response.status_code, list(response.cookies)) == (422, [])


def test_a_token_is_stored_only_as_a_hash(ada):
    assert ada.token not in str(list(Token.objects.values()))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \n  L ", "Ada L"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("ليلى Lee", "ليلى Lee"),
        ("\u202eabc", "abc"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("名" * 24, "名" * 24),
    ],
)
def test_a_name_in_any_script_is_kept_as_text(ada, typed, kept):
    assert ada.patch("me", name=typed)["name"] == kept == ada.get("me")["name"]


@pytest.mark.parametrize("typed", ["", "   ", "\u200b", "\u3164", "a" * 25, "a\0b", "\ud800", 5])
def test_an_unusable_name_is_refused_and_the_old_one_stays(ada, typed):
    assert ada.refusal("me", "PATCH", name=typed)[0] == 422
    assert ada.get("me")["name"] == "Ada"


def test_many_guests_cookies_are_read_in_two_queries(django_assert_num_queries):
    owners = {}
    for _ in range(4):
        browser = Client()
        made = browser.post("/api/v1/players", {}, JSON).json()
        owners[browser.cookies["sessionid"].value] = made["id"]
    expired, retired, *sound = owners
    Session.objects.filter(session_key=row_key(expired)).update(expire_date=timezone.now())
    Player.objects.filter(id=owners[retired]).update(retired=True)
    with django_assert_num_queries(2):
        found = cookie_players([*owners, "a" * 32])
    assert {key: player.id for key, player in found.items() if player} == {
        key: owners[key] for key in sound
    }
