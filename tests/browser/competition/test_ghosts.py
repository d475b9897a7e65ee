from playwright.sync_api import expect

from tests.browser.competition.steps import (
    LONGEST_NAME,
    assert_well_made,
    finish,
    finished_by,
    named,
    play_paced,
)
from tests.browser.layout import page_box
from tests.support.client import Client, solving_moves


def test_a_challenge_is_raced_against_its_ghost_which_outlasts_a_reload(phone, site):
    sender = Client(site, LONGEST_NAME)
    sent = sender.post("attempts", game="futoshiki", size=5, seed=31)
    play_paced(sender, sent, solving_moves(sent), {5: 1000})
    phone.page.goto(f"/c/{sender.post('challenges', attempt=sent['id'])['code']}")
    fetches = []
    phone.page.route("**/ghost", lambda route: fetches.append(route), times=1)
    phone.button("Race the recording").tap()
    ghost = phone.page.get_by_role("list", name="Recording")
    expect(ghost).to_contain_text("On its way")
    board = page_box(phone, ".stage")
    site.advance(500)
    fetches[0].continue_()
    expect(ghost).to_contain_text(f"{LONGEST_NAME}'s recording")

    phone.page.reload()
    expect(ghost).to_contain_text(f"5 of {len(solving_moves(sent))}")
    expect(ghost.locator("[data-filled]:not(.given)")).to_have_count(5)
    assert "".join(ghost.locator("svg text").all_text_contents()) == ""
    assert page_box(phone, ".stage") == board
    assert max(page_box(phone, ".pad")[3], page_box(phone, ".ghost")[3]) <= 640
    assert_well_made(phone)

    board = page_box(phone, ".stage")
    finish(phone, site, after_s=1)
    expect(phone.page.locator(".result h2")).to_contain_text(f"You beat {LONGEST_NAME} by")
    expect(phone.field("standing")).to_have_text("Counts")
    assert page_box(phone, ".stage") == board
    phone.page.get_by_role("link", name="Watch replay").click()
    expect(phone.page.locator(".replay-boards > li")).to_have_count(2)


def test_a_leaderboard_row_starts_a_ghost_that_moves_by_itself_and_can_win(desktop, site):
    _, hers = finished_by("Ada", site, after_s=4, game="futoshiki", size=4, seed=32)
    named(desktop, "Ben").page.goto(f"/leaderboards?chart={hers['chart']['id']}")
    desktop.button("Recording and replay of Ada").click()
    replay = desktop.page.get_by_role("link", name="Watch the replay")
    expect(replay).to_have_attribute("href", f"/replay/{hers['id']}")
    assert_well_made(desktop)
    sheet = desktop.page.get_by_role("dialog")
    expect(sheet).to_contain_text("The clock starts with your press.")
    desktop.confirm("Close")
    desktop.api("POST", "attempts", {"game": "futoshiki", "size": 4, "seed": 32})
    desktop.button("Recording and replay of Ada").click()
    expect(sheet).to_contain_text("its clock is still running")
    desktop.confirm("Race the recording")
    ghost = desktop.page.get_by_role("list", name="Recording")
    expect(ghost).to_contain_text("Finished")
    finish(desktop, site)
    expect(desktop.page.get_by_role("heading", name="The recording won by")).to_be_visible()
    desktop.button("Next puzzle").click()
    expect(desktop.page.locator(".ghost")).to_have_count(0)
