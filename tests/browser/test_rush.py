"""A Rush alone, sent to a friend, and the daily."""

from playwright.sync_api import expect

from samegrid.domain.play.actions.records import QUICKEST_MS_PER_SUBMISSION
from tests.browser.racing import check_page, heading


def climb(visitor, solved):
    visitor.wait_for_table()
    for count in range(1, solved + 1):
        moves = visitor.winning_moves()
        visitor.page.wait_for_timeout(len(moves) * QUICKEST_MS_PER_SUBMISSION)  # Or it is held.
        visitor.send_moves(moves)
        expect(visitor.field("solved")).to_have_text(f"{count} solved")
        expect(visitor.field("standing")).to_have_text(f"Puzzle {count + 1}")


def end(visitor):
    visitor.choose("End this Rush")
    visitor.confirm("End it")


def test_a_rush_alone_is_sent_to_a_friend_who_beats_its_ghost(desktop, phone):
    for visitor, name in ((desktop, "Ada"), (phone, "Ben")):
        visitor.page.goto("/")
        visitor.api("POST", "players", {"name": name, "token": False})
    invite = desktop.api("GET", "friends")["invite_url"].rpartition("/")[2]
    phone.api("POST", "friends", {"invite": invite})

    desktop.page.get_by_role("link", name="Rush Beat your best").click()
    desktop.page.get_by_role("link", name="Futoshiki", exact=True).click()
    desktop.page.get_by_role("button", name="3 minutes").click()
    climb(desktop, 1)
    end(desktop)
    expect(desktop.page.locator(".rush-score")).to_contain_text("1 solved")
    desktop.button("Challenge").click()
    expect(desktop.button("Sent")).to_be_visible()

    phone.page.goto("/inbox")
    phone.page.locator("main").get_by_role("link", name="Play", exact=True).click()
    expect(heading(phone)).to_have_text("Can you beat Ada?")
    phone.button("Start the Rush").click()
    climb(phone, 2)
    expect(phone.field("place")).to_have_text("1 to beat")
    expect(phone.page.locator(".strip .marker")).to_have_count(2)
    end(phone)
    expect(heading(phone)).to_have_text("You beat Ada")
    check_page(phone)

    desktop.page.goto("/inbox")
    desktop.page.locator("main").get_by_text("Ben answered your Rush challenge.").click()
    expect(desktop.page.locator(".rush-sides")).to_contain_text("They win")
    phone.button("Again").click()
    expect(phone.field("place")).to_have_text("Your best is 2")
