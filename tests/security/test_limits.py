"""Rate limits, at their real figures or with the first part of a share already spent."""

import json
import re
import time
from collections import Counter
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.test import Client

from samegrid.base.errors import TooMany
from samegrid.domain.accounts.actions.second_factors import enrol
from samegrid.domain.players.models import Player
from samegrid.infra.processes import kept
from samegrid.web.limits import known_players, table
from samegrid.web.limits.counters import counters
from samegrid.web.limits.shares import Share, address_share, turn_at
from tests.security.routes import route_of
from tests.security.table import LIMITED, ONE_OF_EACH, PORTABLE, PUZZLE
from tests.security.world import PASSWORD, SMALL
from tests.support.operators import code_for

pytestmark = pytest.mark.django_db

HERE, ELSEWHERE = "127.0.0.1", "192.0.2.7"
EVERY_LIMIT = [value for value in vars(table).values() if isinstance(value, table.Limit)]
BY_ADDRESS = [limit for limit in EVERY_LIMIT if limit.per_address]


def use_up(limit, address=HERE, leaving=0):
    address_share(limit, address).add(limit.per_address - leaving)


def fill_places(monkeypatch):
    """So that nobody who has yet to ask is a known player."""
    monkeypatch.setattr(known_players, "PLACES", 0)
    kept.forget_all()


def post(browser, route, address=HERE, **body):
    return browser.post(f"/api/v1/{route}", body, "application/json", REMOTE_ADDR=address)


def sign_in(password, address=HERE, browser=None, username="olive"):
    answer = post(browser or Client(), "session", address, username=username, password=password)
    return answer.status_code


def guess_until_refused(**who):
    statuses = [sign_in("wrong", **who) for _ in range(table.SIGN_INS.per_account + 1)]
    assert statuses == [401] * table.SIGN_INS.per_account + [429]


@pytest.fixture
def olive(new_player):
    """The browser in which her account was made."""
    player = new_player("Olive", by_cookie=True)
    player.post("account", username="olive", password=PASSWORD)
    player.delete("session")
    return player.http


def send(world, browser, request, body):
    """Unlike `World.ask`, it keeps the counts."""
    method, path = world.fill(request).split()
    return browser.generic(method, path, world.fill(json.dumps(body or {})), "application/json")


def expected_limit(request):
    route = route_of(request).replace("/api/v1/", "")
    usual = None if route.startswith("GET") else table.CHANGES
    return next((limit for limit, routes in LIMITED.items() if route in routes), usual)


def unmarked_owner(world):
    browser = world.browser("owner")
    del browser.cookies["known_browser"]
    return browser


@pytest.mark.slow
def test_each_route_counts_once_against_its_own_limit_and_no_other(world):
    for request, _, body in ONE_OF_EACH:
        world.ask(unmarked_owner(world), request, body)
        counts = {limit: counters().read(address_share(limit, HERE).key) for limit in BY_ADDRESS}
        is_read = request.startswith("GET") and not re.search("healthz|readyz|metrics", request)
        assert counts.pop(table.READS) == is_read, request
        limit = expected_limit(request)
        assert +Counter(counts) == ({limit: 1} if limit else {}), request
    assert {expected_limit(request) for request, _, _ in ONE_OF_EACH} >= set(LIMITED)


def test_every_write_and_every_costly_read_is_refused_past_its_limit(world, monkeypatch):
    fill_places(monkeypatch)
    for limit in set(BY_ADDRESS) - {table.UNKNOWN_RACES, table.READS}:
        use_up(limit)
    browser = unmarked_owner(world)
    for request, _, body in ONE_OF_EACH:
        if limit := expected_limit(request):
            answer = send(world, browser, request, body)
            assert answer.status_code == 429, request
            assert 0 < int(answer["Retry-After"]) <= 3600
            kind = "application/json" if "/api/" in request else "text/html"
            assert answer["Content-Type"].startswith(kind)
            assert re.search(
                rf"Too many {limit.name} from your network\. Try again in \d+ ", answer.text
            )


def test_every_route_that_names_a_race_counts_a_wrong_code_and_ends_the_guessing(
    world, monkeypatch
):
    fill_places(monkeypatch)
    browser = world.browser("spectator")
    naming = [
        row for row in ONE_OF_EACH if re.search(r"/(r|t|tournaments|races)/\*", route_of(row[0]))
    ]
    assert len(naming) > 10
    for request, _, body in naming:
        kept.forget_all()
        use_up(table.UNKNOWN_RACES, leaving=1)
        wrong = re.sub(r"\$\w+", "BCDFGH", request, count=1)
        statuses = [send(world, browser, tried, body).status_code for tried in (wrong, request)]
        assert statuses == [404, 429], request


def test_a_stranger_can_make_only_so_many_guests_by_either_route():
    use_up(table.NEW_PLAYERS, leaving=2)
    routes = ["players", "session/guests"] * 2
    assert [post(Client(), route).status_code for route in routes] == [201, 201, 429, 429]


def test_a_refusal_stores_nothing_spares_other_addresses_and_ends_when_it_says(client, monkeypatch):
    use_up(table.NEW_PLAYERS, leaving=1)
    assert post(client, "players").status_code == 201
    refused = post(client, "players")
    assert refused.json()["error"] == {
        "code": "rate_limited",
        "message": "Too many new players from your network. Try again in 10 minutes.",
        "retry_after_s": int(refused["Retry-After"]),
    }
    assert Player.objects.count() == 1
    assert post(client, "players", ELSEWHERE).status_code == 201
    later = time.time() + int(refused["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: later)
    assert post(client, "players").status_code == 201


def test_a_player_past_a_limit_costs_the_class_nothing(ada, ben):
    use_up(table.CLUBS, leaving=table.CLUBS.per_player + 1)
    for _ in range(table.CLUBS.per_player):
        ada.post("clubs", name="Mine")
    for _ in range(3):
        assert ada.refusal("clubs", name="Mine") == (429, "rate_limited")
    ben.post("clubs", name="Ours")


@pytest.mark.parametrize("route", ["attempts", "races"])
def test_a_supplied_puzzle_counts_as_an_import(ada, route):
    Share(table.IMPORTS, ada.id, 0).add(table.IMPORTS.per_player)
    assert ada.refusal(route, **PUZZLE) == (429, "rate_limited")
    ada.post(route, **SMALL)


def test_replays_are_limited_since_their_stalls_cost_hints(world, monkeypatch):
    fill_places(monkeypatch)
    browser, path = world.browser("owner"), world.fill("/api/v1/attempts/$finished/replay")
    use_up(table.REPLAYS, leaving=1)
    assert [browser.get(path).status_code for _ in range(2)] == [200, 429]


def test_one_player_cannot_fill_a_solvers_queue(ada, ben):
    for _ in range(table.IMPORTS.at_once + 1):
        ada.post("solve", **PUZZLE)
    turns = [turn_at(table.IMPORTS, ada.id) for _ in range(table.IMPORTS.at_once)]
    for turn in turns:
        turn.__enter__()
    assert ada.refusal("solve", **PUZZLE) == (TooMany.status, TooMany.code)
    ben.post("solve", **PUZZLE)
    for turn in turns:
        turn.__exit__(None, None, None)
    ada.post("solve", **PUZZLE)


def test_the_switch_lifts_every_limit(ada, settings):
    for limit in BY_ADDRESS:
        use_up(limit)
    settings.RATE_LIMITS = False
    ada.post("players")
    ada.post("races", **SMALL)
    assert ada.refusal("races/BCDFGH", "GET") == (404, "not_found")
    assert sign_in("wrong") == 401


@pytest.mark.slow
def test_a_class_of_forty_behind_one_address_meets_no_limit(new_player, ada, monkeypatch):
    """A whole lesson in one instant, as far as the counts can tell."""
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    code = ada.post("races", **SMALL, host_races=False)["code"]
    for number in range(40):
        pupil = new_player(f"Pupil {number}")
        assert pupil.refusal("races/BCDFGH/join") == (404, "not_found")
        pupil.post(f"races/{code}/join")
        pupil.post("account", username=f"pupil{number}", password=PASSWORD)
        tries = [sign_in(word, username=f"pupil{number}") for word in ("a", "b", PASSWORD)]
        assert tries == [401, 401, 200]
        assert pupil.http.get(f"/challenge/card.png?{PORTABLE}").status_code == 200
        pupil.open(size=4, seed=1)
    assert len(ada.post(f"races/{code}/start")["players"]) == 40
    for limit in BY_ADDRESS:
        spent = counters().read(address_share(limit, HERE).key)
        # The class could do it all again, and anything else twice each.
        assert max(spent, 40) <= limit.per_address / 2, limit.name


def test_wrong_passwords_shut_out_neither_the_class_nor_the_owner(olive, new_player):
    new_player("Pat").post("account", username="pat", password=PASSWORD)
    guess_until_refused()
    assert sign_in(PASSWORD, username=" OLIVE ") == 429
    assert sign_in(PASSWORD, username="pat") == 200
    assert sign_in(PASSWORD, ELSEWHERE) == 200
    use_up(table.SIGN_INS)
    assert sign_in(PASSWORD, browser=olive) == 200


def guess_from_everywhere(username="olive"):
    most = table.WRONG_PASSWORDS.per_account
    statuses = [
        sign_in("wrong", f"198.51.100.{host}", username=username) for host in range(most + 1)
    ]
    assert statuses == [401] * most + [429]


@pytest.mark.parametrize("username", ["olive", "nobody"])
def test_guessing_from_many_addresses_is_slowed_whether_or_not_the_name_is_taken(
    olive, username, monkeypatch
):
    guess_from_everywhere(username)
    refused = post(Client(), "session", ELSEWHERE, username=username, password=PASSWORD)
    assert refused.json()["error"]["message"] == (
        "Too many wrong passwords for one account. Try again in 15 minutes. "
        "Or use a device on which you have signed in before."
    )
    assert sign_in("wrong", username="pat") == 401
    later = time.time() + int(refused["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in("wrong", username=username) == 401


def test_an_owner_gets_in_while_the_password_is_being_guessed(olive, ada):
    code = ada.post("account", username="ada", password=PASSWORD)["recovery_code"]
    guess_from_everywhere()
    guess_from_everywhere("ada")
    assert [sign_in(word, ELSEWHERE, olive) for word in ("slip", PASSWORD)] == [401, 200]
    ada.patch("account", password=PASSWORD, email="")
    new_phone = Client()
    reset = post(new_phone, "account/reset", username="ada", code=code, password=PASSWORD)
    assert (reset.status_code, sign_in(PASSWORD, HERE, new_phone, "ada")) == (200, 200)


def test_the_admins_form_and_the_api_share_one_count_of_wrong_passwords(olive, client):
    guess_from_everywhere()
    form = {"username": "Olive", "password": PASSWORD}
    assert client.post("/admin/login/", form).status_code == 429


def test_a_mark_is_good_for_one_account_and_for_only_so_many_tries(olive):
    guess_until_refused(username="pat")
    assert sign_in("wrong", username="pat", browser=olive) == 429
    guess_until_refused(browser=olive)
    guess_until_refused()
    forger = Client()
    forger.cookies["known_browser"] = "0" + olive.cookies["known_browser"].value
    assert sign_in("wrong", browser=forger) == 429


def test_a_session_earns_no_mark_without_its_password(olive, settings):
    settings.MAIL_IS_SET_UP = True
    sign_in(PASSWORD, browser=olive)
    del olive.cookies["known_browser"]
    for route in ("account/reset-mail", "account/reset", "account", "session"):
        post(olive, route, username="olive", password="wrong", code="wrong")
    assert "known_browser" not in olive.cookies


def test_right_passwords_are_not_held_against_an_account(olive):
    assert {sign_in(PASSWORD) for _ in range(table.WRONG_PASSWORDS.per_account + 1)} == {200}


def test_someone_who_forgot_their_password_can_still_reset_it(olive, client):
    guess_until_refused()
    reset = {"username": "olive", "code": "wrong", "password": PASSWORD}
    tries = [post(client, "account/reset", **reset) for _ in range(table.RESETS.per_account + 1)]
    assert [answer.status_code for answer in tries[-2:]] == [401, 429]


def test_a_password_cannot_be_guessed_from_inside_a_session(ada):
    ada.post("account", username="ada", password=PASSWORD)
    for _ in range(table.SIGN_INS.per_account):
        assert ada.refusal("account/recovery-code", password="wrong")[0] == 403
    assert ada.refusal("account/delete", password=PASSWORD)[0] == 429


def test_a_mailbox_cannot_be_flooded_from_many_addresses(ada, client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    ada.post("account", username="ada", password=PASSWORD, email="ada@example.org")
    for host in range(10):
        post(client, "account/reset-mail", f"192.0.2.{host}", username="ada")
    assert len(mailoutbox) == table.RESET_MAILS.per_account


def test_the_admin_site_limits_tries_too(client, clock):
    secret = enrol(User.objects.create_superuser("Root", password=PASSWORD))

    def status(browser, password):
        clock.advance(30)
        form = {"username": "Root", "password": password, "code": code_for(secret)}
        return browser.post("/admin/login/", form).status_code

    assert status(client, PASSWORD) == 302
    assert {status(Client(), "wrong") for _ in range(table.SIGN_INS.per_account)} == {200}
    assert status(Client(), PASSWORD) == 429
    assert status(client, PASSWORD) == 302


@pytest.mark.parametrize("path", ["/r/*", "/r/*/screen", "/r/*/card.png", "/api/v1/races/*"])
def test_guessing_race_codes_ends_but_not_for_those_in_the_race(new_player, path, monkeypatch):
    fill_places(monkeypatch)
    host, guesser = new_player(by_cookie=True), new_player(by_cookie=True)
    right = path.replace("*", host.post("races", **SMALL)["code"])
    use_up(table.UNKNOWN_RACES, leaving=1)
    wrong = path.replace("*", "BCDFGH")
    statuses = [guesser.http.get(tried).status_code for tried in (right, wrong, wrong, right)]
    assert statuses == [200, 404, 429, 429]
    assert host.http.get(right).status_code == 200


@pytest.mark.parametrize(("depth", "status"), [(32, 201), (33, 422), (900, 422), (50_000, 422)])
def test_json_may_be_nested_only_so_deep(client, depth, status):
    body = '{"extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"
    answer = client.post("/api/v1/players", body, "application/json")
    assert answer.status_code == status
    assert ("nested more than 32 deep" in answer.text) == (status == 422)


def test_the_docs_state_each_limit_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text()
    for limit in EVERY_LIMIT:
        own = limit.per_player or limit.per_account or ""
        if limit.per_known_player:
            own = f"({limit.per_known_player})"
        shared = f"{limit.per_address:,}" if limit.per_address else ""
        row = f"| {limit.name.capitalize()} | {limit.minutes} | {own} | {shared} |"
        assert row.replace("  ", " ") in page
    assert f"{table.PLACES} places" in page
    assert f"lasts {table.PLACE_MINUTES} minutes" in page
