"""The admin opens to a password and a code together, and to nothing else."""

import re
from base64 import b32decode
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client

from samegrid.domain.accounts.actions.second_factors import FREE_TRIES
from samegrid.domain.accounts.models import SecondFactor
from tests.support.operators import PASSWORD, code_for
from tests.support.passkeys import Device, post

LOGIN = {"username": "ada", "password": PASSWORD}


@pytest.fixture
def recovery_code(ada):
    """Of Ada, who is both a player and an operator."""
    code = ada.post("account", **LOGIN)["recovery_code"]
    User.objects.update(is_staff=True, is_superuser=True)
    return code


def enrol(username="ada"):
    call_command("enrol_operator", username, stdout=(printed := StringIO()))
    return re.search(r"app: ([A-Z2-7]{32})\n", printed.getvalue())[1]


@pytest.fixture
def secret(recovery_code):
    return enrol()


def is_in(browser):
    return browser.get("/admin/players/player/").status_code == 200


def complaint(code, browser=None, **form):
    """None if it opens the admin."""
    browser = browser or Client()
    answer = browser.post("/admin/login/", LOGIN | {"code": code} | form)
    if is_in(browser):
        assert answer["Location"] == form.get("next", "/admin/")
        return None
    assert "_auth_user_id" not in browser.session
    return answer.context["form"].non_field_errors()[0]


def test_it_takes_both_the_password_and_the_code(secret):
    assert "correct username and password" in complaint(code_for(secret), password="wrong")
    for code in ("", "\ud7ff", "1" * 5000, code_for(secret) + "0"):
        assert "code is wrong" in complaint(code)
    assert complaint(" ".join(code_for(secret)), next="/admin/clubs/club/") is None


def test_a_code_works_once_and_within_a_step_of_its_time(secret):
    for ahead_s in (-60, 60):
        assert complaint(code_for(secret, ahead_s))
    for ahead_s in (-30, 0, 30):
        assert complaint(code_for(secret, ahead_s)) is None
        assert complaint(code_for(secret, ahead_s))
    assert complaint(code_for(secret))


def test_an_operator_with_no_factor_is_told_the_command(recovery_code):
    assert "samegrid manage enrol_operator" in complaint("")
    assert not SecondFactor.objects.exists()


def test_no_other_way_of_signing_in_opens_the_admin(secret, recovery_code, new_player, ada):
    assert not is_in(ada.http)
    (device := Device()).add_to(ada, password=PASSWORD)
    callers = [new_player(by_cookie=True) for _ in range(4)]
    callers[0].post("session", **LOGIN)
    passkey = device.answer(post(callers[1], "session/challenge").json())
    post(callers[1], "session/passkey", passkey=passkey)
    callers[2].http.force_login(User.objects.get())  # A session from before the upgrade.
    for caller in callers:
        if caller is callers[3]:
            caller.post("account/reset", **LOGIN, code=recovery_code)
        assert (caller.get("me")["id"], is_in(caller.http)) == (ada.id, False)


def test_one_operators_code_does_not_let_in_the_next_at_that_browser(secret, ben, client):
    ben.post("account", **LOGIN | {"username": "ben"})
    User.objects.update(is_staff=True, is_superuser=True)
    assert complaint(code_for(enrol("ben")))
    assert complaint(code_for(secret), client) is None
    client.post("/api/v1/session", LOGIN | {"username": "ben"}, "application/json")
    assert not is_in(client)


def test_the_admin_closes_after_twelve_hours_or_with_the_job(secret, client, clock):
    complaint(code_for(secret), client)
    clock.advance(12 * 3600 - 1)
    assert is_in(client)
    clock.advance(1)
    assert not is_in(client)
    assert complaint(code_for(secret), client) is None
    User.objects.update(is_staff=False)
    assert not is_in(client)


def test_wrong_codes_bring_a_wait_that_doubles_up_to_a_day(secret, clock, settings):
    settings.RATE_LIMITS = False
    for _ in range(FREE_TRIES - 1):
        complaint("")
    for minutes in (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 1440, 1440):
        assert "code is wrong" in complaint("")
        assert f"Try again in {minutes:,} minute" in complaint(code_for(secret))
        clock.advance(minutes * 60)
    assert complaint(code_for(secret)) is None
    assert SecondFactor.objects.get().wrong_tries == 0


def test_a_stranger_without_the_password_brings_no_wait(secret):
    for _ in range(FREE_TRIES + 1):
        complaint("", password="wrong")
    assert complaint(code_for(secret)) is None


def test_enrolling_again_ends_a_lost_phone_its_session_and_any_wait(secret, client, clock):
    complaint(code_for(secret), client)
    clock.advance(30)
    for _ in range(FREE_TRIES):
        complaint("")
    new_secret = enrol()
    assert not is_in(client)
    assert "code is wrong" in complaint(code_for(secret))
    assert complaint(code_for(new_secret)) is None


def test_the_database_is_no_use_without_the_secret_key(secret, settings):
    stored = str(SecondFactor.objects.values().get())
    assert secret not in stored
    assert b32decode(secret).hex() not in stored
    settings.SECRET_KEY = "that of the site where a backup is restored"
    assert "secret key has changed" in complaint(code_for(secret))
    assert complaint(code_for(enrol())) is None


def test_only_an_operator_can_be_enrolled(recovery_code, ben):
    ben.post("account", **LOGIN | {"username": "ben"})
    with pytest.raises(CommandError, match=r"No operator is named 'ben'\. There are: ada\."):
        enrol("ben")
