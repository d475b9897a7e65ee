"""What a newcomer on a phone must be able to see, and must not be hurried into."""

import re

from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.racing import start_race


def test_a_lesson_leads_to_the_daily_and_a_pause_says_when_its_day_closes(visit, site):
    site.set_clock("2037-06-01T23:00Z")
    phone = visit(360, 640, touch=True, timezone_id="Europe/Rome", locale="en-GB")
    page = phone.page
    page.goto("/daily")
    page.locator("#compass").get_by_role("link", name="New? Learn in a minute").tap()
    phone.button("Skip").tap()
    expect(phone.field("title")).to_have_text(re.compile(r"Compass Daily \d+"))
    assert phone.attempt()["ranked"]
    phone.choose("Pause")
    phone.confirm("Pause as practice")
    warning = re.compile(r"To keep your streak, finish before 2 Jun 2037, 0?3:00\.")
    expect(phone.field("streak")).to_have_text(warning)
    assert layout_faults(phone) == []

    site.advance(3 * 3600)
    page.reload()
    expect(phone.button("Resume")).to_be_visible()
    expect(phone.field("streak")).to_be_empty()


def test_a_race_stays_small_in_another_game_and_its_winner_sees_the_rival(phone, desktop, site):
    page = phone.page
    address = phone.host(game="sign-in", size=4, difficulty="easy")
    page.get_by_role("combobox", name="Game").select_option("futoshiki")
    expect(page.locator(".terms")).to_have_text("Futoshiki · Easy · Fastest wins")
    assert phone.race()["size"] == 4
    assert layout_faults(phone) == []

    page.set_viewport_size({"width": 360, "height": 640})
    desktop.join(address, "Ben")
    start_race(phone, desktop)
    site.advance(15)
    phone.send_moves(phone.winning_moves())
    expect(page.locator("#table .review")).to_contain_text("typical")
    expect(page.locator("#table .rival .caption")).to_be_in_viewport(ratio=1)


def test_a_guest_is_offered_an_account_before_signing_in(phone):
    phone.page.goto("/account")
    expect(phone.page.locator(".pair h2")).to_have_text(["Sign in", "Create an account"])
    phone.api("POST", "players", {})
    phone.page.reload()
    expect(phone.page.locator(".pair h2")).to_have_text(["Create an account", "Sign in"])
    phone.page.get_by_role("link", name="I have one already").tap()
    expect(phone.button("Sign in")).to_be_in_viewport()
