"""A guest moves to another device, or comes back to a browser that was cleared."""

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client

from samegrid.domain.players.models import GuestLink, Player
from samegrid.infra.monitoring.logs import without_secrets
from samegrid.services.cleanup.rules import abandoned_guests

LOGIN = {"username": "kit", "password": "seven blue kettles"}
REMINDER = "get your private link"
DAY_S = 24 * 60 * 60


@pytest.fixture
def gus(new_player):
    return new_player("Gus Gannet", by_cookie=True)


def new_key(guest):
    return guest.post("account/link")["url"].rpartition("/")[2]


def follow(browser, key):
    return browser.post("/api/v1/session/link", {"key": key}, "application/json").status_code


def playing_in(browser):
    return browser.get("/api/v1/me").json().get("id")


def test_a_link_serves_any_number_of_devices_and_the_first_plays_on(gus):
    key, devices = new_key(gus), [Client(), Client()]
    assert [
        follow(device, typed) for device, typed in zip(devices, (key, key.upper()), strict=True)
    ] == [200, 200]
    assert {playing_in(device) for device in (*devices, gus.http)} == {gus.id}
    assert key in devices[0].get("/account/link").text


def test_fetching_a_link_changes_nothing_and_its_preview_names_nobody(gus, client):
    key = new_key(gus)

    def rows():
        return [list(model.objects.values()) for model in (Session, Player, GuestLink)]

    before = rows()
    head, body = client.get(f"/guest/{key}").text.split("</head>")
    assert ("Gus" in head, "Gus" in body) == (False, True)
    assert (rows(), playing_in(client)) == (before, None)
    assert (
        client.post("/api/v1/session/link", f'{{"key": "{key}"}}', "text/plain").status_code == 422
    )
    assert follow(client, key) == 200
    assert key not in without_secrets(f"Not Found: /guest/{key}")


def test_the_guest_on_the_device_waits_and_a_copy_of_their_cookie_gains_nothing(gus, new_player):
    sister, copy = new_player("Sister", by_cookie=True), Client()
    copy.cookies["sessionid"] = sister.http.cookies["sessionid"].value
    follow(sister.http, new_key(gus))
    assert (playing_in(sister.http), playing_in(copy)) == (gus.id, None)
    assert sister.post(f"session/guests/{sister.id}")["name"] == "Sister"


def test_a_link_ends_when_it_is_replaced_or_turned_off(gus, client):
    old, new = new_key(gus), new_key(gus)
    assert (follow(client, old), follow(client, new)) == (404, 200)
    gus.delete("account/link")
    assert (follow(Client(), new), client.get(f"/guest/{new}").status_code) == (404, 404)
    assert {follow(client, key) for key in ("", "\0", "\u00e9")} == {404}


@pytest.mark.parametrize("end", ["account", "account/merge", "account/delete"])
def test_a_link_and_the_devices_that_used_it_end_with_the_guest(gus, ada, client, end):
    follow(client, key := new_key(gus))
    if end == "account/merge":
        ada.post("account", **LOGIN)
        gus.post("session", **LOGIN)
    gus.post(end, **LOGIN)
    assert (playing_in(client), follow(client, key), GuestLink.objects.count()) == (None, 404, 0)


def test_a_link_works_under_another_secret_key(ada, client, settings):
    key = new_key(ada)
    settings.SECRET_KEY = "another key"
    assert (follow(client, key), playing_in(client)) == (200, ada.id)
    assert "still works, but it cannot be shown" in client.get("/account/link").text


def test_a_link_keeps_its_guest_for_as_long_as_a_cookie_lasts(gus, ada, clock):
    new_key(gus)
    clock.advance(399 * DAY_S)
    assert [guest.id for guest in abandoned_guests(clock.ms)] == [ada.id]


def test_a_guest_is_reminded_from_the_third_solved_puzzle_until_they_have_a_link(gus):
    reminded = []
    for seed in (1, 2, 3):
        gus.finish(gus.open(size=4, seed=seed))
        reminded.append(REMINDER in gus.http.get("/").text)
    assert reminded == [False, False, True]
    new_key(gus)
    assert REMINDER not in gus.http.get("/").text


def test_a_guest_in_a_club_is_reminded_and_an_account_is_not(gus, ada):
    club = ada.post("clubs", name="Year 9")
    gus.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    assert REMINDER in gus.http.get(f"/clubs/{club['id']}").text
    gus.post("account", **LOGIN)
    assert REMINDER not in gus.http.get(f"/clubs/{club['id']}").text


@pytest.mark.parametrize("path", ["/help/futoshiki", "/api/v1/me"])
def test_a_returning_guests_cookie_and_session_are_renewed_once_a_day(gus, clock, path):
    gus.get("me")
    expiry = Session.objects.get().expire_date
    assert "sessionid" not in gus.http.get(path).cookies
    clock.advance(DAY_S)
    assert gus.http.get(path).cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > expiry
