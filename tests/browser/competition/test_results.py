import re

import pytest
from playwright.sync_api import expect

from tests.browser.competition.steps import LONGEST_NAME, assert_well_made, finish, finished_by
from tests.support.waiting import eventually

EASY = {"game": "futoshiki", "size": 4, "difficulty": "easy"}
COUNT_CELEBRATIONS = """
  window.celebrations = 0;
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    window.celebrations += added.filter((node) => node.className === "celebration").length;
  }).observe(document, {childList: true, subtree: true});
"""


def expect_first_screen(phone, title, main):
    page = phone.page
    expect(page.locator(".result h2")).to_contain_text(title)
    expect(page.locator(".result .primary")).to_have_text([main])
    expect(page.locator(".review summary")).to_contain_text(re.compile("wrong move|guess"))
    for part in (".result h2", ".result .primary", ".review summary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Statistics", exact=True)).to_be_in_viewport(ratio=1)


def test_a_win_leads_to_a_challenge_back_a_personal_best_and_the_statistics(phone, site):
    page = phone.page
    page.add_init_script(COUNT_CELEBRATIONS)
    ada, hers = finished_by(LONGEST_NAME, site, after_s=600, **EASY)
    phone.open_attempt({"challenge": ada.post("challenges", attempt=hers["id"])["code"]})
    finish(phone, site, after_s=120)
    expect_first_screen(phone, f"You beat {LONGEST_NAME} by", "Challenge back")
    assert page.evaluate("celebrations") == 1
    page.reload()
    expect_first_screen(phone, "You beat", "Challenge back")
    assert page.evaluate("celebrations") == 0

    page.emulate_media(reduced_motion="reduce")
    phone.button("Challenge back").tap()
    expect(page.locator(".to-beat")).to_contain_text(f"Set a time for {LONGEST_NAME}")
    finish(phone, site, after_s=20)
    expect_first_screen(phone, "Personal best by 1:", f"Send to {LONGEST_NAME}")
    assert page.evaluate("celebrations") == 0
    page.get_by_label("Higher score wins").check()
    page.get_by_text("Preview the card").click()
    expect(page.locator(".copyable").first).to_contain_text("Can you beat my score?")
    assert [sent["by"] for sent in phone.api("GET", "challenges")["sent"]] == ["score"]

    page.get_by_role("link", name="Statistics", exact=True).tap()
    expect(page.get_by_role("img", name="Futoshiki 4×4 · Easy: solve times")).to_be_in_viewport()
    assert_well_made(phone)


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_late_result_takes_the_focus_only_from_a_player_who_has_not_moved_it(
    phone, site, moves_on
):
    page, held = phone.page, []
    phone.open_attempt(EASY)
    page.route(re.compile(r"result.*\.css"), lambda route: held.append(route))
    moves = phone.winning_moves()
    site.advance(60)
    with page.expect_request(re.compile(r"result.*\.css")):
        phone.send_moves(moves)
    if moves_on:
        phone.button("Menu").focus()
    eventually(lambda: page.title() and held)[0].continue_()
    expect(page.locator(".sharing")).to_be_visible()
    expect(phone.button("Menu") if moves_on else page.locator(".result h2")).to_be_focused()
