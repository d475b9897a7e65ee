from playwright.sync_api import expect

from tests.browser.racing import check_page, start_race


def test_a_friend_comes_by_a_room_s_code_picks_an_emblem_and_finds_the_way_back(desktop, phone):
    desktop.host(game="futoshiki", size=4)
    desktop.button("Keep this room").click()
    desktop.confirm("Keep it")
    expect(desktop.page.locator(".invite")).to_contain_text("Room code")
    door = f"/r?code={desktop.page.locator('.code').text_content().lower()}"

    phone.page.goto(door)
    check_page(phone)
    phone.page.get_by_label("Your name").fill("Ben")
    phone.button("Join").tap()
    phone.button("Ready").tap()
    expect(desktop.page.locator("#readiness")).to_contain_text("Everyone is ready.")
    phone.button("Change your emblem").tap()
    phone.page.get_by_label("Fish").check()
    phone.page.get_by_label("Teal").check()
    check_page(phone)
    fish = desktop.page.locator("#players li:nth-child(2) [data-shape=fish][data-colour=teal]")
    expect(fish).to_be_visible()

    start_race(desktop, phone)
    phone.page.goto("/leaderboards")
    phone.page.get_by_role("link", name="Back to the race").tap()
    phone.wait_for_table()
