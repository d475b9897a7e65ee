from playwright.sync_api import expect

from tests.browser.competition.steps import assert_well_made


def test_a_daily_hides_its_answer_and_its_review_leads_to_the_replay_and_a_lesson(phone, site):
    daily = phone.open_attempt({"game": "futoshiki", "daily": True})
    page = phone.page
    phone.button("Menu").click()
    menu = page.get_by_role("dialog")
    expect(menu).to_contain_text("Hint")
    for label in ("Reveal solution", "Fill one cell", "answer key"):
        expect(menu).not_to_contain_text(label)
    phone.confirm("Close")

    first, *_ = moves = phone.winning_moves()
    phone.send_moves([first | {"digit": first["digit"] % daily["chart"]["size"] + 1}])
    site.advance(600)
    phone.send_moves(moves)
    review = page.locator(".review")
    expect(review).to_contain_text("A typical time for this puzzle is")
    expect(review).to_contain_text("1 wrong move")
    review.get_by_text("Review", exact=True).tap()
    assert_well_made(phone)

    review.get_by_role("link", name="See the wrong move").click()
    expect(page.locator(".replay-boards [data-wrong][data-lit]")).to_have_count(1)
    assert_well_made(phone)
    phone.button("Practise it").click()
    phone.wait_for_table()
    assert phone.attempt()["ranked"]
    phone.button("Menu").click()
    expect(menu).to_contain_text("Reveal solution")
