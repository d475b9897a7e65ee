"""Signing up, in and out, on devices that are shared."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import digits
from tests.browser.people import (
    PASSWORD,
    WIDE_NAME,
    confirm_and_load,
    faults,
    new_username,
    press_and_load,
    sign_in,
    sign_out,
    submit,
)
from tests.support.client import Client, http_client


@pytest.fixture
def username(site):
    """Of an account that was made on another device."""
    Client(site, WIDE_NAME).post("account", username=(name := new_username()), password=PASSWORD)
    return name


def play_a_little(visitor):
    visitor.start("futoshiki", size=4, seed=2)
    digits.type_moves(visitor, visitor.winning_moves()[:2])
    return visitor.attempt()


def expect_reopened(visitor, attempt):
    visitor.page.goto("/play/futoshiki")
    visitor.wait_for_table()
    assert visitor.attempt()["id"] == attempt["id"]


def expect_nothing_to_reopen(visitor):
    visitor.page.goto("/play/futoshiki", wait_until="networkidle")
    expect(visitor.button("Start")).to_be_visible()


def saves(visitor):
    return [key for key in visitor.page.evaluate("Object.keys(localStorage)") if "attempt" in key]


def downloaded(visitor, name):
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name=name).or_(visitor.button(name)).click()
    return download.value.path().read_text()


def test_a_guest_becomes_an_account_whose_saves_wait_for_it_and_nobody_else(desktop):
    page, username = desktop.page, new_username()
    attempt = play_a_little(desktop)
    desktop.button("Settings").click()
    press_and_load(desktop, page.get_by_role("link", name="Sign in, or create an account"))
    expect(page.locator("#tokens")).to_contain_text("You have no tokens")
    submit(desktop, "#sign-up", "Create account", username=username, new_password="password1")
    expect(page.locator("#sign-up .error")).to_contain_text("too common")
    assert faults(desktop) == []
    submit(desktop, "#sign-up", "Create account", new_password=PASSWORD)
    expect(page.locator("#recovery")).to_be_visible()
    code = page.locator(".secret").inner_text()
    assert f"Recovery code\n{code}\n" in downloaded(desktop, "Save as a file")
    assert faults(desktop) == []
    press_and_load(desktop, desktop.button("I have saved it"))
    assert code not in page.content()

    board = desktop.another_tab()
    expect_reopened(board, attempt)
    sign_out(desktop)
    expect(board.page.locator("#choose .error")).to_contain_text("another player")
    board.page.close()
    expect_nothing_to_reopen(desktop)

    page.goto("/account/reset")
    assert faults(desktop) == []
    typed = {"username": username, "code": code.lower(), "new_password": "eight red kettles"}
    submit(desktop, "#reset", "Set password", **typed)
    expect(page.locator(".secret")).to_have_text(re.compile(f"^(?!{code})[-\\w]{{23}}$"))
    assert saves(desktop) == [
        f"samegrid:account:{desktop.api('GET', 'me')['id']}:attempt:{attempt['id']}"
    ]
    expect_reopened(desktop, attempt)
    desktop.forgive("status of 422")


def test_pupils_take_turns_on_a_tablet_and_each_finds_their_own_board(phone, site):
    page = phone.page
    club = Client(site, "Teacher").post("clubs", name="Year 5")
    invitation = club["invite_url"].removeprefix(site.url)
    his = play_a_little(phone)
    phone.api("PATCH", "me", {"name": WIDE_NAME})
    page.goto(invitation)
    press_and_load(phone, page.get_by_role("link", name="Not you?"))
    with page.expect_event("load"):
        submit(phone, "#new-player", "Start as a new player", player="Pia")
    expect(page.locator("#join [name=player]")).to_have_value("Pia")
    expect_nothing_to_reopen(phone)
    hers = play_a_little(phone)
    assert hers["ranked"]

    for name, attempt in ((WIDE_NAME, his), ("Pia", hers)):
        phone.button("Settings").click()
        press_and_load(phone, page.get_by_role("link", name="Change player"))
        assert faults(phone) == []
        press_and_load(phone, phone.button(f"Play as {name}"))
        expect_reopened(phone, attempt)
    assert f"samegrid:attempt:{his['id']}" in saves(phone)
    assert len(saves(phone)) == 2


def test_a_devices_guest_is_merged_only_when_asked(desktop, username):
    page = desktop.page
    attempt = play_a_little(desktop)
    sign_in(desktop, username)
    expect(page.locator("#merge")).to_contain_text("has opened 1 puzzle on this device")
    assert faults(desktop) == []
    press_and_load(desktop, page.get_by_role("link", name="Keep separate"))
    expect_nothing_to_reopen(desktop)
    assert desktop.api("GET", "attempts") == {"attempts": []}
    sign_out(desktop)
    expect_reopened(desktop, attempt)

    sign_in(desktop, username)
    press_and_load(desktop, desktop.button("Merge into my account"))
    expect(page.locator(".notice")).to_contain_text("Merged.")
    expect(page.get_by_role("heading", level=1)).to_have_text(WIDE_NAME)
    assert [key.split(":")[1] for key in saves(desktop)] == ["account"]
    expect_reopened(desktop, attempt)


def test_a_board_left_open_is_not_restored_for_a_guest_once_its_session_is_ended(
    desktop, site, username
):
    sign_in(desktop, username)
    play_a_little(desktop)
    with http_client(site) as elsewhere:
        elsewhere.post("session", json={"username": username, "password": PASSWORD})
        change = {"password": PASSWORD, "new_password": "eight red kettles"}
        csrf = {"X-CSRFToken": elsewhere.cookies["csrftoken"]}
        elsewhere.patch("account", json=change, headers=csrf).raise_for_status()
    expect(desktop.page.locator("#choose .error")).to_contain_text("another player")
    assert desktop.page.request.get("/api/v1/me").status == 401
    desktop.forgive("WebSocket", "status of 401")


def test_an_account_changes_its_password_keeps_tokens_and_is_deleted(desktop, site, username):
    page = desktop.page
    page.goto("/account")
    submit(desktop, "#sign-in", "Sign in", username=username, password="wrong")
    expect(page.locator("#sign-in .error")).to_contain_text("do not match")
    assert page.request.get("/api/v1/me").status == 401
    sign_in(desktop, username)
    play_a_little(desktop)
    page.goto("/account")
    assert faults(desktop) == []

    submit(desktop, "#new-token", "Make token", label="<b>Bot</b>")
    token = page.locator("dialog .secret").inner_text()
    assert faults(desktop) == []
    confirm_and_load(desktop, "Close")
    assert token not in page.content()
    with http_client(site, headers={"Authorization": f"Bearer {token}"}) as bot:
        assert bot.get("me").json()["name"] == WIDE_NAME
        desktop.button("Revoke <b>Bot</b>").click()
        confirm_and_load(desktop, "Revoke")
        assert bot.get("me").status_code == 401

    desktop.button("Change password").click()
    new = "eight red kettles"
    submit(desktop, "#changing-password", "Save password", password=PASSWORD, new_password=new)
    expect(page.locator("#notices")).to_contain_text("Password changed")
    expect(page.locator("#changing-password [name=password]")).to_have_value("")
    assert json.loads(downloaded(desktop, "Download my data"))["account"]["username"] == username

    desktop.button("Delete account").click()
    submit(desktop, "#deleting", "Delete for good", password=PASSWORD)
    expect(page.locator("#deleting .error")).to_contain_text("not your password")
    assert faults(desktop) == []
    submit(desktop, "#deleting", "Delete for good", password=new)
    expect(page.locator("#notices")).to_contain_text("has been deleted")
    assert saves(desktop) == []
    desktop.forgive("status of 401", "status of 403")
