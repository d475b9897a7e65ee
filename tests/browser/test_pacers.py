import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import check_page, route_of, start_race


def test_one_tap_starts_a_race_against_the_computer_and_one_more_its_rematch(phone):
    phone.page.goto("/")
    phone.button("Race the computer").tap()
    expect(phone.page.locator("#table")).to_be_visible(timeout=15_000)
    expect(phone.page.locator("#rivals .pacer")).to_contain_text(["computer, level"] * 3)
    phone.send_moves(phone.winning_moves())
    expect(phone.page.locator("#standings tbody tr")).to_have_count(4)
    expect(phone.page.locator(".race-plot path")).to_have_count(4)
    expect(phone.page.locator(".podium .margin")).to_have_count(2)
    expect(phone.page.locator("#gallery .primary")).to_be_in_viewport(ratio=1)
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


@pytest.mark.parametrize(
    ("game", "rivals"), [("futoshiki", 3), ("sign-in", 2), ("compass", 7), ("chain", 3)]
)
def test_place_time_and_every_rival_fit_a_phone(phone, game, rivals):
    address = phone.host(game=game, mode="score")
    for _ in range(rivals):
        phone.api("POST", f"{route_of(address)}/pacers", {"level": 1})
    start_race(phone)
    expect(phone.field("place")).to_have_text(re.compile(f"All level|You are .+ of {rivals + 1}"))
    expect(phone.page.locator("#table .rival")).to_have_count(rivals)
    for part in phone.page.locator("#table :is(.stage, .pad, .race-line, .rival)").all():
        expect(part).to_be_in_viewport(ratio=1)
