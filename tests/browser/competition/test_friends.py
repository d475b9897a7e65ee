"""Two phones, and no link between them after their first race."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.competition.steps import assert_well_made, finish, named
from tests.browser.layout import page_box


@pytest.fixture
def phones(visit):
    return [named(visit(360, 640, touch=True), name) for name in ("Ada", "Ben")]


def befriend(one, other):
    other.page.goto(one.api("GET", "friends")["invite_url"])
    other.button("Add friend").tap()
    expect(other.button("Race Ada")).to_be_visible()


def assert_on_first_screen(visitor, selector):
    visitor.page.evaluate("scrollTo(0, 0)")
    expect(visitor.page.locator(selector)).to_be_in_viewport(ratio=0.99)


def test_rivals_make_friends_with_a_tap_each_and_race_the_next_day_in_two(phones, site):
    ada, ben = phones
    ben.join(ada.host(game="futoshiki", size=4), "Ben")
    ben.button("Good luck!").tap()
    expect(ada.page.get_by_role("log")).to_have_text("Ben Good luck!")
    for racer in phones:
        assert_on_first_screen(racer, "#lobby .reactions")
    expect(ben.button("Learn in a minute")).to_be_visible()
    ada.button("Start race").tap()
    for racer in phones:
        racer.wait_for_table()
        expect(racer.field("place")).to_have_text("All level")
    for racer in phones:
        site.advance(20)
        racer.send_moves(racer.winning_moves())
    ada.button("Add friend").tap()
    ben.button("Accept friend").tap()
    for racer in phones:
        expect(racer.page.locator(".people-rows").get_by_role("status")).to_have_text("Friends")

    site.advance(24 * 3600)
    sockets = []
    ben.page.on("websocket", sockets.append)
    ben.start("futoshiki", size=4)
    ben.page.get_by_role("gridcell").first.focus()
    board = page_box(ben, "#table .stage")
    ada.page.goto("/")
    row = ada.page.locator("#home-friends .people-rows")
    expect(row).to_contain_text(re.compile(r"Ben\s+Here now\s+You lead 1–0"))
    for part in (".hero-picture", "#play"):
        assert_on_first_screen(ada, part)
    assert ada.accessibility_faults() == []
    ada.button("Race Ben").tap()
    invitation = ben.page.get_by_role("complementary", name="Invitation")
    expect(invitation).to_contain_text("Ada invites you to race.")
    assert page_box(ben, ".invitation-banner")[3] <= page_box(ben, "#table")[1]
    assert (page_box(ben, "#table .stage"), len(sockets)) == (board, 1)
    expect(ben.page.get_by_role("gridcell").first).to_be_focused()
    assert ben.accessibility_faults() == []
    ben.button("Join").tap()
    for racer in phones:
        expect(racer.page.locator("#players bdi")).to_have_text(["Ada", "Ben"])
        expect(racer.button("Learn in a minute")).to_have_count(0)


def test_a_challenge_and_three_turns_need_no_link_and_give_one_tally(phones, site):
    ada, ben = phones
    befriend(ada, ben)
    ada.start("futoshiki", size=4)
    finish(ada, site)
    expect(ada.page.locator(".result .figures")).to_contain_text("Only you")
    ada.button("Challenge").tap()
    expect(ada.button("Sent")).to_be_visible()
    turns = [(ben, 30, "You lead 1–0"), (ada, 30, "Level at 1–1"), (ben, 90, "You trail 1–2")]
    for player, seconds, tally in turns:
        player.page.goto("/")
        player.page.locator("[data-kind=challenge] .button").tap()
        player.button("Start same challenge").tap()
        player.wait_for_table()
        finish(player, site, seconds)
        expect(player.page.locator(".rivalry")).to_contain_text(tally)
        assert_on_first_screen(player, ".rivalry")
        player.button("Your turn").tap()
        expect(player.page.locator(".sharing")).to_have_count(0)
        finish(player, site)
        expect(player.page.get_by_role("heading", name="Sent to")).to_be_visible()
    for player, tally in ((ada, "You lead 2–1"), (ben, "You trail 1–2")):
        player.page.goto("/")
        expect(player.page.locator("#home-friends")).to_contain_text(tally)
    ada.page.get_by_role("link", name=re.compile(r"Inbox, \d new")).tap()
    expect(ada.page.locator("#items > li")).to_have_count(4)
    expect(ada.page.locator("#bell")).to_be_hidden()
    assert_well_made(ada)


def test_a_blocked_player_finds_every_way_closed(phones):
    ada, ben = phones
    befriend(ada, ben)
    ada.page.goto("/friends")
    link = ada.page.locator("#link").inner_text()
    ben.page.get_by_role("link", name="Ada").tap()
    ben.page.locator("#relation").get_by_role("button", name="Race Ada").tap()
    expect(ada.page.locator(".invitation-banner")).to_be_visible()
    ada.button("More about Ben").tap()
    ada.confirm("Block")
    expect(ada.page.get_by_role("dialog")).to_contain_text("They will not be told.")
    ada.confirm("Block")
    expect(ada.button("Unblock")).to_be_visible()
    expect(ada.page.locator(".invitation-banner, #bell:visible")).to_have_count(0)
    assert_well_made(ada)

    ben.page.goto("/")
    expect(ben.page.locator("#home-friends")).to_be_hidden()
    ben.page.goto(link)
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("This link does not work")
    ben.page.goto(f"/players/{ada.api('GET', 'me')['id']}")
    expect(ben.page.locator("#relation button")).to_have_text(["Block"])
    ben.page.goto(ada.host(game="futoshiki", size=4))
    ben.button("Join").tap()
    expect(ben.page.locator("#notices")).to_contain_text("The host has locked this waiting room.")
    ben.forgive("403", "404")
    assert ada.api("GET", "inbox") == {"items": [], "unread": 0}
