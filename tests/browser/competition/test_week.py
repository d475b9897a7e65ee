from playwright.sync_api import expect

from tests.browser.competition.steps import assert_well_made, finish, finished_by, named


def test_a_friend_is_passed_in_the_week_and_the_day_is_shared(phone, visit, site):
    site.set_clock("2037-05-04T09:00Z")
    named(phone, "Owl").page.goto("/daily")
    friend, _ = finished_by("Lark", site, after_s=130, game="futoshiki", daily=True)
    friend.post("friends", invite=phone.api("GET", "friends")["invite_url"].rpartition("/")[2])
    table = phone.another_tab()
    table.page.goto("/week")
    expect(table.page.locator("tbody tr")).to_contain_text(["Lark"])

    phone.page.bring_to_front()
    phone.button("Start Futoshiki").click()
    phone.wait_for_table()
    finish(phone, site, after_s=61)
    table.page.bring_to_front()
    expect(table.page.locator("tbody tr")).to_contain_text(["Owl", "Lark"])
    assert_well_made(table)

    phone.page.goto("/daily/calendar")
    expect(phone.page.get_by_role("link", name="4 May 2037: 1 of 4 solved")).to_be_visible()
    assert_well_made(phone)
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.page.bring_to_front()
    phone.button("Copy text").click()
    expect(phone.page.locator(".notice")).to_contain_text("Copied")
    heading, *_, link = phone.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert heading == "Samegrid Daily No. 4142 · 4 May 2037"
    stranger = visit()
    stranger.page.goto(link)
    expect(stranger.page.get_by_role("heading", level=1)).to_have_text("Owl")
