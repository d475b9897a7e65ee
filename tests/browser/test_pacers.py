from playwright.sync_api import expect

from tests.browser.racing import check_page


def test_one_tap_starts_a_race_against_the_computer_and_one_more_its_rematch(phone):
    phone.page.goto("/")
    phone.button("Race the computer").tap()
    expect(phone.page.locator("#table")).to_be_visible(timeout=15_000)
    expect(phone.page.locator("#rivals .pacer")).to_contain_text(["computer, level"] * 3)
    phone.send_moves(phone.winning_moves())
    expect(phone.page.locator("#standings tbody tr")).to_have_count(4)
    check_page(phone)
    replay = phone.another_tab().page
    replay.goto(f"{phone.page.url}/replay")
    expect(replay.locator("#reviews .review")).to_have_count(1)
    replay.close()
    phone.button("Rematch").tap()
    expect(phone.page.locator("#countdown")).to_be_visible()


def test_a_host_adds_a_pacer_and_removes_it(desktop):
    desktop.host(game="futoshiki", size=4)
    desktop.page.get_by_label("Add a computer rival").select_option("4")
    desktop.button("Add").click()
    expect(desktop.page.locator("#players .pacer")).to_have_text("Bolt computer, level 4")
    desktop.button("Remove Bolt (computer, level 4)").click()
    expect(desktop.page.locator("#players .pacer")).to_have_count(0)
    assert len(desktop.race()["players"]) == 1
