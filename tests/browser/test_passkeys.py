"""Passkeys, with Chromium's virtual authenticator for a device."""

from playwright.sync_api import expect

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
from tests.support.client import Client

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def test_after_adding_a_passkey_a_player_needs_no_password(site, visit):
    Client(site).post("account", username=(username := new_username()), password=PASSWORD)
    phone = visit(360, 640, touch=True, url=f"http://localhost:{site.port}")
    page = phone.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})

    page.goto("/account")
    phone.button("Use a passkey").click()
    expect(page.locator("#sign-in .error")).to_contain_text("No passkey was used")

    sign_in(phone, username)
    phone.button("Add a passkey").click()
    with page.expect_event("load"):
        submit(phone, "#adding-passkey", "Add passkey", label=WIDE_NAME, password=PASSWORD)
    expect(page.locator("#passkeys")).to_contain_text(WIDE_NAME)
    assert faults(phone) == []

    sign_out(phone)
    press_and_load(phone, phone.button("Use a passkey"))
    expect(page.get_by_text(f"Signed in as {username}")).to_be_visible()

    phone.button("Add a passkey").click()
    submit(phone, "#adding-passkey", "Add passkey", label="Again")
    expect(page.locator("#adding-passkey .error")).to_contain_text("already has a passkey")
    page.keyboard.press("Escape")

    phone.button(f"Remove {WIDE_NAME}").click()
    assert faults(phone) == []
    confirm_and_load(phone, "Remove passkey")
    expect(page.locator("#passkeys")).to_have_count(0)
    expect(page.get_by_text("Passkey removed.")).to_be_visible()
