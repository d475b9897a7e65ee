"""Short-cuts for the account, profile and club pages."""

import secrets

from playwright.sync_api import expect

from tests.browser.layout import layout_faults

PASSWORD = "seven blue kettles"
WIDE_NAME = "W" * 24


def new_username():
    return secrets.token_hex(6)


def faults(visitor):
    visitor.page.wait_for_load_state()
    return visitor.accessibility_faults() + layout_faults(visitor)


def submit(visitor, form, button, **fields):
    visitor.page.wait_for_load_state()
    for name, value in fields.items():
        visitor.page.locator(f"{form} [name={name}]").fill(value)
    visitor.page.locator(form).get_by_role("button", name=button, exact=True).click()


def press_and_load(visitor, control):
    """For a press that ends on a new page, whose script must be there for the next press."""
    with visitor.page.expect_event("load"):
        control.click()


def confirm_and_load(visitor, name):
    dialog = visitor.page.get_by_role("dialog")
    press_and_load(visitor, dialog.get_by_role("button", name=name, exact=True))


def sign_in(visitor, username, password=PASSWORD):
    visitor.page.goto("/account")
    with visitor.page.expect_event("load"):
        submit(visitor, "#sign-in", "Sign in", username=username, password=password)


def sign_out(visitor):
    visitor.page.goto("/account")
    press_and_load(visitor, visitor.button("Sign out"))
    expect(visitor.button("Sign in")).to_be_visible()
