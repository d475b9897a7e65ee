"""Adding a passkey, signing in with it, and giving it in place of a password."""

import random

import pytest
from django.contrib.auth.models import User
from webauthn.helpers import base64url_to_bytes

from samegrid.domain.accounts.actions import passkeys
from samegrid.domain.accounts.models import Passkey, PasskeyChallenge
from samegrid.web.limits import table
from samegrid.web.sessions.passkey_sites import passkey_site
from tests.support.passkeys import PRESENT, Device, post, text_of

PASSWORD, NEW_PASSWORD = "seven blue kettles", "eight red teapots"
WRONG = (401, "wrong_passkey")
NOT_CONFIRMED = (403, "wrong_passkey")


@pytest.fixture
def phone(ada):
    ada.post("account", username="ada", password=PASSWORD)
    (phone := Device()).add_to(ada, password=PASSWORD)
    return phone


@pytest.fixture
def tablet(new_player):
    return new_player("Gus", by_cookie=True)


def outcome(response):
    return response.status_code, response.json().get("error", {}).get("code")


def prompt_to_sign_in(caller):
    return post(caller, "session/challenge").json()


def sign_in(caller, passkey):
    return outcome(post(caller, "session/passkey", passkey=passkey))


def confirming(caller, device):
    return {"passkey": device.answer(post(caller, "account/challenge").json())}


def prompt_to_add(caller):
    return post(caller, "account/passkeys/challenge", password=PASSWORD).json()


def test_a_passkey_signs_in_while_the_devices_guest_waits(ada, phone, tablet, clock):
    tablet.open(size=4, seed=1)
    passkey = phone.answer(prompt_to_sign_in(tablet))
    account = post(tablet, "session/passkey", passkey=passkey).json()
    assert (account["username"], account["guest"]["id"]) == ("ada", tablet.id)
    assert "known_browser" in tablet.http.cookies
    tablet.post("account/merge")
    [listed] = tablet.get("account/passkeys")["passkeys"]
    assert (listed["label"], listed["host"], listed["used_at"]) == ("Phone", "localhost", clock.ms)
    assert ada.get("account/data")["account"]["passkeys"] == [listed]


def test_it_serves_wherever_the_password_is_asked_for(ada, phone):
    second = Device().add_to(ada, **confirming(ada, phone))
    left = post(ada, f"account/passkeys/{second['id']}/delete", **confirming(ada, phone)).json()
    assert len(left["passkeys"]) == 1
    assert "recovery_code" in post(ada, "account/recovery-code", **confirming(ada, phone)).json()
    change = {"new_password": NEW_PASSWORD, **confirming(ada, phone)}
    ada.http.patch("/api/v1/account", change, "application/json", HTTP_HOST="localhost")
    assert User.objects.get().check_password(NEW_PASSWORD)
    post(ada, "account/delete", **confirming(ada, phone))
    assert (User.objects.count(), Passkey.objects.count()) == (0, 0)


def test_wrong_passwords_do_not_hold_it_up_and_none_is_tried_beside_it(ada, phone, tablet):
    for _ in range(table.SIGN_INS.per_account + 1):
        status, _ = ada.refusal("account/recovery-code", password="wrong")
    assert status == 429
    assert post(ada, "account/recovery-code", **confirming(ada, phone)).status_code == 200
    assert sign_in(tablet, phone.answer(prompt_to_sign_in(tablet))) == (200, None)
    beside = post(ada, "account/recovery-code", password=PASSWORD, **confirming(ada, Device()))
    assert outcome(beside) == NOT_CONFIRMED


def test_a_challenge_is_the_sites_own_and_works_once_for_five_minutes(phone, tablet, clock):
    first, second = (phone.answer(prompt_to_sign_in(tablet)) for _ in range(2))
    assert sign_in(tablet, phone.answer({"host": "localhost", "challenge": "AAAA"})) == WRONG
    clock.advance(299)
    assert [sign_in(tablet, first), sign_in(tablet, first)] == [(200, None), WRONG]
    clock.advance(1)
    assert sign_in(tablet, second) == WRONG
    prompt_to_sign_in(tablet)
    assert PasskeyChallenge.objects.count() == 1


def test_a_challenge_serves_only_what_it_was_given_for(ada, phone, tablet):
    assert sign_in(tablet, **confirming(ada, phone)) == WRONG
    passkey = phone.answer(prompt_to_sign_in(tablet))
    assert outcome(post(ada, "account/delete", passkey=passkey)) == NOT_CONFIRMED
    for unconfirmed in (prompt_to_sign_in(ada), post(ada, "account/challenge").json()):
        added = post(ada, "account/passkeys", **Device().make(unconfirmed))
        assert outcome(added) == (422, "bad_passkey")


@pytest.mark.parametrize(
    "change",
    [
        {"origin": "http://localhost:81"},
        {"origin": "https://elsewhere.example"},
        {"flags": PRESENT},
    ],
)
def test_another_origin_or_a_touch_alone_is_refused(ada, phone, tablet, change):
    for device in (phone, new := Device()):
        vars(device).update(change)
    assert sign_in(tablet, phone.answer(prompt_to_sign_in(tablet))) == WRONG
    assert post(ada, "account/passkeys", **new.make(prompt_to_add(ada))).status_code == 422


def test_another_key_and_a_count_that_goes_back_are_refused(phone, tablet):
    (forgery := Device()).id = phone.id
    assert sign_in(tablet, forgery.answer(prompt_to_sign_in(tablet))) == WRONG
    for phone.count, expected in ((2**32 - 1, (200, None)), (7, WRONG)):
        assert sign_in(tablet, phone.answer(prompt_to_sign_in(tablet))) == expected


def test_one_accounts_passkey_is_nothing_to_another(ada, ben, phone):
    ben.post("account", username="ben", password=PASSWORD)
    assert outcome(post(ben, "account/delete", **confirming(ben, phone))) == NOT_CONFIRMED
    assert post(ada, "account/passkeys", **Device().make(prompt_to_add(ben))).status_code == 422
    taken = post(ben, "account/passkeys", **phone.make(prompt_to_add(ben)))
    assert outcome(taken) == (409, "passkey_taken")
    hers = Passkey.objects.get().id
    assert ada.refusal(f"account/passkeys/{hers}/delete") == (403, "wrong_password")
    assert ben.refusal(f"account/passkeys/{hers}/delete", password=PASSWORD)[0] == 404


def test_adding_needs_the_password_as_it_is_at_the_end(ada, phone):
    assert outcome(post(ada, "account/passkeys/challenge")) == (403, "wrong_password")
    made = Device().make(prompt_to_add(ada))
    ada.patch("account", password=PASSWORD, new_password=NEW_PASSWORD)
    assert outcome(post(ada, "account/passkeys", **made)) == (422, "bad_passkey")


def test_an_account_has_only_so_many(ada, phone, monkeypatch):
    monkeypatch.setattr(passkeys, "MOST_PASSKEYS", 2)
    made = [Device().make(prompt_to_add(ada)) for _ in range(2)]
    assert [post(ada, "account/passkeys", **each).status_code for each in made] == [201, 409]
    assert "Remove one first" in prompt_to_add(ada)["error"]["message"]


@pytest.mark.parametrize("ending", ["removal", "reset", "suspension"])
def test_a_passkey_can_be_ended(ada, phone, tablet, ending):
    if ending == "removal":
        ada.post(f"account/passkeys/{Passkey.objects.get().id}/delete", password=PASSWORD)
    elif ending == "reset":
        code = ada.post("account/recovery-code", password=PASSWORD)["recovery_code"]
        ada.post("account/reset", username="ada", code=code, password=NEW_PASSWORD)
    else:
        User.objects.update(is_active=False)
    assert sign_in(tablet, phone.answer(prompt_to_sign_in(tablet))) == WRONG


def test_damaged_answers_are_refused_and_break_nothing(ada, phone, tablet, settings):
    settings.RATE_LIMITS = False
    chance = random.Random(1)

    def damaged(fields):
        key = chance.choice(sorted(fields))
        data = base64url_to_bytes(fields[key])
        at = chance.randrange(1, len(data) - 1)
        changed = data[:at] + bytes([data[at] ^ chance.randrange(1, 256)]) + data[at + 1 :]
        return fields | {key: text_of(chance.choice([data[:at], changed]))}

    answer = phone.answer(prompt_to_sign_in(tablet))
    made = Device().make({"host": "localhost", "challenge": "AAAA"})
    for _ in range(60):
        assert sign_in(tablet, damaged(answer)) == WRONG
        assert outcome(post(ada, "account/passkeys", **damaged(made))) == (422, "bad_passkey")


@pytest.mark.parametrize(
    ("public_url", "address", "origin"),
    [
        ("", "http://localhost:8000", "http://localhost:8000"),
        ("", "https://Puzzles.example", "https://puzzles.example"),
        ("", "http://127.0.0.1:8000", None),
        ("", "http://192.168.1.20:8000", None),
        ("", "http://laptop.local:8000", None),
        ("", "https://192.168.1.20", None),
        ("", "https://[2001:db8::1]", None),
        ("https://puzzles.example", "https://puzzles.example:8443", "https://puzzles.example"),
        ("http://puzzles.example", "http://puzzles.example", None),
    ],
)
def test_the_addresses_that_allow_passkeys(rf, settings, public_url, address, origin):
    settings.PUBLIC_URL = public_url
    scheme, host = address.split("://")
    site = passkey_site(rf.get("/", secure=scheme == "https", HTTP_HOST=host))
    assert (site and site.origin) == origin


def test_the_page_offers_none_on_a_local_network_but_lets_one_be_removed(phone, tablet):
    def page(host):
        return tablet.http.get("/account", HTTP_HOST=host).text

    assert "Use a passkey" in page("localhost")
    assert "passkey" not in page("192.168.1.20:8000")
    tablet.post("session", username="ada", password=PASSWORD)
    for offer in ("Add a passkey", "Leave it empty to use a passkey"):
        assert (offer in page("localhost"), offer in page("192.168.1.20:8000")) == (True, False)
    assert "Remove Phone" in page("192.168.1.20:8000")
