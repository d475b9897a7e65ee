from playwright.sync_api import expect

from tests.browser.competition.steps import finish, named
from tests.support.client import Client


def test_next_puzzle_stays_in_the_atlas_and_back_returns_to_the_result(desktop, site):
    page, title = desktop.page, desktop.field("title")
    desktop.start("futoshiki", atlas=1)
    finish(desktop, site)
    desktop.button("Next puzzle").click()
    expect(title).to_contain_text("No. 2")
    expect(page.locator(".sharing")).to_have_count(0)
    page.go_back()
    expect(title).to_contain_text("No. 1")
    expect(page.locator(".result h2")).to_be_visible()
    page.go_forward()
    expect(title).to_contain_text("No. 2")


def test_next_puzzle_stays_in_the_club_until_none_is_left(phone, site):
    teacher = Client(site)
    club = teacher.post("clubs", name="Year 7")
    now = teacher.get("dailies")["server_now"]
    for hours, game in enumerate(("futoshiki", "sign-in"), start=1):
        closes_at = now + hours * 3_600_000
        teacher.post(f"clubs/{club['id']}/charts", game=game, size=4, closes_at=closes_at)
    named(phone, "Sam").page.goto("/clubs")
    phone.api("POST", "clubs/join", {"invite": club["invite_url"].rpartition("/")[2]})
    phone.page.goto(f"/clubs/{club['id']}")
    phone.button("Start").first.tap()
    for title in ("Futoshiki", "Sign In"):
        expect(phone.field("title")).to_contain_text(title)
        finish(phone, site)
        phone.button("Next puzzle").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("no other open puzzle")
    phone.confirm("Back to your club")
    expect(phone.page.locator(".task")).to_contain_text(["You: Finished"] * 2)


def test_beating_the_typical_time_offers_the_next_level_which_play_then_keeps(phone, site):
    attempt = phone.start("futoshiki")
    finish(phone, site, after_s=round(0.6 * attempt["chart"]["typical_ms"] / 1000))
    expect(phone.button("Move up to 5×5")).to_be_in_viewport(ratio=1)
    phone.button("Move up to 5×5").tap()
    expect(phone.field("title")).to_have_text("Futoshiki 5×5")
    phone.page.goto("/")
    expect(phone.page.locator("#play")).to_contain_text("5×5 · Easy")
