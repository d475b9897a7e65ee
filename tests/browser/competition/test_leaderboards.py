from playwright.sync_api import expect

from tests.browser.competition.steps import (
    LONGEST_NAME,
    MIXED_NAME,
    assert_well_made,
    finish,
    finished_by,
    named,
)

CHART = {"game": "futoshiki", "size": 4, "seed": 77}

_CELLS = """(row) => [...row.cells].map((cell) => {
  const range = document.createRange();
  range.selectNodeContents(cell);
  const {left, right} = range.getBoundingClientRect();
  return [left, right];
})"""


def test_a_leaderboard_changes_as_results_land_and_any_name_keeps_to_its_place(phone, visit, site):
    chart = named(phone, MIXED_NAME).start("futoshiki", size=4, seed=77)["chart"]["id"]
    finish(phone, site, after_s=600)
    phone.page.get_by_role("link", name="This puzzle's leaderboard").click()
    names = phone.page.locator("tbody .player > span bdi")
    expect(names).to_have_text([MIXED_NAME])
    own = phone.page.locator("tr[aria-current] a")
    own.focus()
    rival, _ = finished_by("Rival", site, **CHART)
    expect(names).to_have_text(["Rival", MIXED_NAME], timeout=15_000)
    rival.request("PATCH", "me", json={"name": LONGEST_NAME})
    expect(names).to_have_text([LONGEST_NAME, MIXED_NAME], timeout=15_000)  # Before any poll.
    expect(own).to_be_focused()

    for row in phone.page.locator("tbody tr").all():
        edges = [edge for cell in row.evaluate(_CELLS) for edge in cell]
        assert edges == sorted(edges)
        assert edges[-1] <= 360
    assert names.last.evaluate("(name) => name.matches(':dir(rtl)')")
    phone.page.get_by_role("link", name="By score").click()
    headings = ["Rank", "Player", "Score", "Time", "Recording and replay"]
    expect(phone.page.get_by_role("columnheader")).to_have_text(headings)
    assert_well_made(phone)

    stranger = visit()
    stranger.page.clock.install()
    stranger.page.goto(f"/leaderboards?chart={chart}")
    finished_by("Cy", site, **CHART)
    stranger.page.clock.fast_forward(60_000)
    expect(stranger.page.locator("tbody tr")).to_have_count(3)
    assert "sessionid" not in {cookie["name"] for cookie in stranger.page.context.cookies()}


def test_every_page_is_two_taps_away_on_a_small_phone(visit):
    phone = visit(320, 568, touch=True)
    phone.page.goto("/challenges")
    assert phone.page.locator(".site-head").bounding_box()["height"] == 44
    expect(phone.page.get_by_text("You have sent none yet")).to_be_visible()
    phone.button("More").tap()
    links = phone.page.get_by_role("dialog").get_by_role("link")
    addresses = links.evaluate_all("(links) => links.map((link) => link.pathname)")
    assert {"/daily", "/leaderboards", "/challenges", "/clubs", "/account"} <= set(addresses)
    assert_well_made(phone)
