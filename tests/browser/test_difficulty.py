"""Choosing a grade, alone and in a lobby."""

from playwright.sync_api import expect

from tests.browser.layout import layout_faults, page_box
from tests.browser.racing import start_race


def radio(visitor, name):
    return visitor.page.get_by_role("radio", name=name, exact=True)


def test_a_size_offers_only_its_grades_and_the_choice_stays_for_the_next_puzzle(phone):
    phone.page.goto("/play/sign-in?size=5&difficulty=expert")
    expect(radio(phone, "Expert")).to_be_checked()
    radio(phone, "4×4").check()
    expect(radio(phone, "Expert")).to_be_disabled()
    expect(radio(phone, "Medium")).to_be_checked()
    phone.button("Start").click()
    expect(phone.field("grade")).to_have_text("Medium")

    phone.send_moves(phone.winning_moves())
    phone.button("Next puzzle").click()
    expect(phone.button("Next puzzle")).to_be_hidden()
    chart = phone.attempt()["chart"]
    assert chart["asked_difficulty"] == "medium"

    phone.choose("Size, difficulty or number")
    expect(radio(phone, "Medium")).to_be_checked()
    phone.confirm("Open this number")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    assert phone.attempt()["chart"] == chart


def test_the_narrowest_phone_shows_the_whole_header_at_its_longest(visit, link):
    player = visit(320, 568, touch=True, url=link.url)
    player.open_attempt({"game": "chain", "size": 16, "seed": 100, "difficulty": "medium"})
    expect(player.field("grade")).to_have_text("Medium")
    link.cut()
    expect(player.field("save")).to_have_text("Offline")
    player.page.locator(".stage [data-target]").first.press("Enter")
    expect(player.field("save")).to_have_text("Offline, 1 move waiting")
    left, top, right, bottom = page_box(player, ".status header")
    _, row_top, _, row_bottom = page_box(player, ".status")
    assert row_top <= top < bottom <= row_bottom
    for name in ("title", "grade", "save"):
        box = page_box(player, f"[data-field={name}]")
        assert left <= box[0] < box[2] <= right
    assert layout_faults(player) == []
    player.forgive("WebSocket", "net::")


def test_a_hosts_grade_reaches_the_guests_and_survives_a_change_of_game(desktop, phone):
    phone.join(desktop.host(game="sign-in", size=5, difficulty="hard"), "Ben")
    expect(phone.page.locator(".terms")).to_have_text("Sign In · Hard · Fastest wins")
    radio(desktop, "4×4").check()
    expect(radio(phone, "Medium")).to_be_checked()
    desktop.page.get_by_role("combobox", name="Game").select_option("futoshiki")
    for racer in (desktop, phone):
        expect(racer.page.locator(".terms")).to_have_text("Futoshiki · Medium · Fastest wins")
    start_race(desktop, phone)
    expect(phone.field("grade")).to_have_text("Medium")
