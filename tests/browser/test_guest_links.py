"""A guest takes their record to a device on which someone else plays."""

from playwright.sync_api import expect

from tests.browser.people import confirm_and_load, faults, press_and_load


def test_a_guest_is_reminded_moves_by_their_link_and_turns_it_off(desktop, phone):
    desktop.api("POST", "players", {"name": "Gus"})
    desktop.api("POST", "clubs", {"name": "Year 9"})
    desktop.page.goto("/")
    press_and_load(desktop, desktop.page.get_by_role("link", name="get your private link"))
    press_and_load(desktop, desktop.button("Make my link"))
    link = desktop.page.locator("#link").inner_text()
    assert faults(desktop) == []

    phone.api("POST", "players", {"name": "Sister"})
    phone.page.goto(link)
    assert faults(phone) == []
    press_and_load(phone, phone.button("Yes, play on this device"))
    assert [club["name"] for club in phone.api("GET", "clubs")["clubs"]] == ["Year 9"]
    phone.page.goto("/account/players")
    expect(phone.button("Play as Sister")).to_be_visible()

    desktop.button("Turn the link off").click()
    confirm_and_load(desktop, "Turn off")
    expect(desktop.button("Make my link")).to_be_visible()
    assert phone.page.request.get(link).status == 404
