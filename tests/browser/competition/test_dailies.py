import re

from playwright.sync_api import expect

from tests.browser.competition.steps import assert_well_made, finish, named


def start_daily(visitor):
    visitor.button("Start Futoshiki").click()
    visitor.wait_for_table()
    return visitor.attempt()


def test_friends_in_three_time_zones_get_one_daily_and_the_next_together(visit, site):
    site.set_clock("2037-03-20T23:00Z")  # Los Angeles is on summer time, and Rome not yet.
    zones = {"Europe/Rome": "1:00 AM", "America/Los_Angeles": "5:00 PM"}
    zones["Pacific/Auckland"] = "1:00 PM"
    friends = [visit(timezone_id=zone, locale="en-US") for zone in zones]
    charts = set()
    for friend, local_time in zip(friends, zones.values(), strict=True):
        friend.page.clock.install(time=0)  # The device's own date is decades out.
        friend.page.goto("/daily")
        expect(friend.page.get_by_role("heading", level=1)).to_have_text("20 Mar 2037")
        expect(friend.page.locator("#next")).to_have_text(f"{local_time} your time")
        expect(friend.page.locator("#left")).to_have_text(re.compile(r"in (1\sh|5\d\smin)"))
        tab = friend.another_tab()
        tab.page.goto("/daily")
        charts.add(start_daily(tab)["chart"]["id"])
        tab.page.close()
        friend.page.evaluate("window.neverReloaded = true")
    assert len(charts) == 1

    site.advance(3600)
    for friend in friends:
        friend.page.clock.fast_forward(3_600_000)
        expect(friend.page.get_by_role("heading", level=1)).to_have_text("21 Mar 2037")
        expect(friend.button("Start Futoshiki")).to_be_visible()
        expect(friend.page.get_by_role("link", name="Yesterday's is still open")).to_be_visible()
        assert friend.page.evaluate("window.neverReloaded")


def test_a_daily_finished_after_midnight_counts_for_the_day_it_began(phone, site):
    site.set_clock("2037-04-01T23:58Z")
    named(phone, "Owl").page.goto("/daily")
    late = start_daily(phone)
    finish(phone, site, after_s=300)
    expect(phone.page.locator(".daily-done")).to_contain_text("the day on which you started it")

    phone.page.goto("/leaderboards")
    expect(phone.page.get_by_text("Nobody is on this leaderboard yet")).to_be_visible()
    phone.page.get_by_role("link", name="Earlier day").click()
    expect(phone.page.locator("tr[aria-current]")).to_contain_text("Owl")
    phone.page.goto("/daily/futoshiki")
    expect(phone.page.locator(".archive li").first).to_contain_text("Solved in 5:")
    assert_well_made(phone)

    phone.page.goto("/")
    phone.page.get_by_role("link", name="Futoshiki Not started 1-day streak").click()
    fresh = start_daily(phone)
    assert (fresh["seq"], fresh["ranked"]) == (0, True)
    assert fresh["chart"]["id"] != late["chart"]["id"]
    finish(phone, site)
    expect(
        phone.page.get_by_role("heading", name=re.compile(r"No. 4110: \d+ points"))
    ).to_be_visible()
    phone.button("Next daily: Sign In puzzle").click()
    phone.button("Skip").click()
    expect(phone.field("title")).to_have_text("Sign In Daily 4110")
    phone.page.goto("/daily")
    expect(phone.page.locator("#futoshiki")).to_contain_text("2-day streak")
    expect(phone.page.locator("#result")).to_contain_text("1 of 4 solved")
    assert_well_made(phone)
