import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import check_page, heading, route_of, run_sql
from tests.support.client import Client
from tests.support.clocked_site import ClockedSite
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, so that no other test's finish can be the ghost."""
    with ClockedSite(tmp_path_factory.mktemp("quick")) as site:
        yield site


@pytest.fixture(autouse=True)
def _empty_queue(site):
    run_sql(site, "delete from matching_ticket")


def tickets(site):
    return run_sql(site, "select * from matching_ticket")


def wait_for_rival(visitor, game, size=None):
    visitor.page.get_by_label(game, exact=True).check()
    if size:
        visitor.page.get_by_role("radio", name=size).check()
    with visitor.page.expect_response("**/quick-match"):
        visitor.button("Find a rival").click()


def test_two_who_wait_for_one_game_race_and_one_who_cancelled_does_not(site, desktop, phone):
    desktop.page.goto("/")
    desktop.page.get_by_role("link", name="Try a quick match").click()
    check_page(desktop)
    wait_for_rival(desktop, "Sign In puzzle")
    desktop.button("Cancel").click()
    expect(desktop.button("Find a rival")).to_be_visible()
    passer_by = Client(site)
    assert passer_by.post("quick-match", game="sign-in")["race"] is None
    passer_by.request("DELETE", "quick-match")

    phone.page.goto("/quick")
    wait_for_rival(desktop, "Sign In puzzle", "4×4")
    wait_for_rival(phone, "Sign In puzzle", "4×4")
    for racer in (desktop, phone):
        racer.wait_for_table()
    assert desktop.page.url == phone.page.url
    race = phone.race()
    assert (race["game"], race["size"], len(race["players"])) == ("sign-in", 4, 2)

    for racer in (desktop, phone):
        racer.api("POST", f"{route_of(racer.page.url)}/resign")
    phone.button("Rematch").tap()
    expect(phone.page.get_by_text("The race starts by itself")).to_be_visible()
    expect(desktop.page.locator("#offer")).to_contain_text("wants a rematch.")
    check_page(phone)
    for racer in (desktop, phone):
        assert not re.search("host|Manage|Start race", racer.page.inner_text("body"))
    expect(desktop.page.locator("#gallery .primary")).to_have_text("Join the rematch")
    desktop.button("Join the rematch").click()
    for racer in (desktop, phone):
        racer.wait_for_table()
    for racer in (desktop, phone):
        racer.api("POST", f"{route_of(racer.page.url)}/resign")
    expect(phone.page.locator("#gallery .primary")).to_have_text("Next rival")
    phone.page.get_by_role("link", name="Next rival").tap()
    expect(phone.page.locator("#wait .kicker")).to_have_text("Sign In 4×4")
    eventually(lambda: len(tickets(site)) == 1)


def test_cancel_calls_off_a_race_just_found_and_the_rival_waits_again(site, desktop, phone):
    phone.page.goto("/quick?game=compass&size=5")
    wait_for_rival(phone, "Compass")
    desktop.page.goto("/quick?game=compass&size=5")
    held = []
    desktop.page.route("**/quick-match", held.append, times=1)
    desktop.button("Find a rival").click()
    expect(desktop.button("Cancel")).to_be_visible()
    eventually(lambda: desktop.page.title() and held)
    answer = held[0].fetch()
    site.advance(-600)  # The countdown outlasts the slowest page.
    expect(heading(phone)).to_have_text("Get ready")
    desktop.button("Cancel").click()
    expect(phone.page.get_by_text("Your rival cancelled").first).to_be_visible()
    held[0].fulfill(response=answer)

    expect(desktop.button("Find a rival")).to_be_visible()
    expect(phone.page.locator("#wait .kicker")).to_have_text("Compass 5×5")
    assert desktop.api("GET", f"races/{answer.json()['race']}")["end_reason"] == "called_off"
    eventually(lambda: len(tickets(site)) == 1)
    phone.button("Cancel").tap()
    expect(phone.button("Find a rival")).to_be_visible()
    assert tickets(site) == []


def test_leaving_the_page_gives_up_the_place_in_the_queue(site, desktop):
    desktop.page.goto("/quick")
    wait_for_rival(desktop, "Chain")
    assert len(tickets(site)) == 1
    desktop.page.goto("/")
    eventually(lambda: tickets(site) == [])


def wait_15_s(site, visitor):
    for _ in range(3):
        site.advance(5)
        for _ in ("maybe asked before the change", "asked after it"):
            visitor.page.wait_for_event("response")


def test_one_who_waits_alone_can_take_the_offer_of_the_computer(site, phone):
    phone.page.goto("/quick")
    wait_for_rival(phone, "Sign In puzzle", "5×5")
    wait_15_s(site, phone)
    phone.button("Race the computer").tap()
    phone.wait_for_table()
    race = phone.race()
    assert (race["kind"], race["game"], race["size"]) == ("computer", "sign-in", 5)
    expect(phone.page.locator("#rivals .pacer")).to_have_count(3)
    assert tickets(site) == []


def test_after_15_s_alone_a_ghost_is_offered_only_if_there_is_one(site, phone):
    phone.page.goto("/quick")
    wait_for_rival(phone, "Futoshiki")
    wait_15_s(site, phone)
    expect(phone.page.get_by_text("Race the computer instead?")).to_be_visible()

    ben = Client(site, "Ben")
    attempt = ben.post("attempts", game="futoshiki", size=4)  # What a newcomer is offered.
    site.advance(5)
    with ben.socket() as socket:
        assert not socket.finish(attempt)["held"]
    expect(phone.page.locator("#ghost")).to_contain_text("Ben once finished")
    expect(phone.page.get_by_text("Race the computer instead?")).to_be_hidden()
    check_page(phone)
    phone.button("Race the recording").tap()
    phone.wait_for_table()
    assert phone.attempt()["chart"]["id"] == attempt["chart"]["id"]
    assert tickets(site) == []
