import pytest
from playwright.sync_api import expect

from tests.browser.racing import check_page, run_sql
from tests.support.client import Client
from tests.support.clocked_site import ClockedSite
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, so that no other test's finish can be the ghost."""
    with ClockedSite(tmp_path_factory.mktemp("quick")) as site:
        yield site


def tickets(site):
    return run_sql(site, "select * from matching_ticket")


def wait_for_rival(visitor, game):
    visitor.page.get_by_label(game, exact=True).check()
    with visitor.page.expect_response("**/quick-match"):
        visitor.button("Find a rival").click()


def test_two_who_wait_for_one_game_race_and_one_who_cancelled_does_not(site, desktop, phone):
    desktop.page.goto("/")
    desktop.page.get_by_role("link", name="Try a quick match").click()
    check_page(desktop)
    wait_for_rival(desktop, "Sign In")
    desktop.button("Cancel").click()
    expect(desktop.button("Find a rival")).to_be_visible()
    passer_by = Client(site)
    assert passer_by.post("quick-match", game="sign-in")["race"] is None
    passer_by.request("DELETE", "quick-match")

    phone.page.goto("/quick")
    wait_for_rival(desktop, "Sign In")
    wait_for_rival(phone, "Sign In")
    for racer in (desktop, phone):
        racer.wait_for_table()
    assert desktop.page.url == phone.page.url
    assert (phone.race()["game"], len(phone.race()["players"])) == ("sign-in", 2)


def test_leaving_the_page_gives_up_the_place_in_the_queue(site, desktop):
    desktop.page.goto("/quick")
    wait_for_rival(desktop, "Chain")
    assert len(tickets(site)) == 1
    desktop.page.goto("/")
    eventually(lambda: tickets(site) == [])


def test_after_15_s_alone_a_ghost_is_offered_only_if_there_is_one(site, phone):
    phone.page.goto("/quick")
    wait_for_rival(phone, "Futoshiki")
    for _ in range(3):
        site.advance(5)
        for _ in ("maybe asked before the change", "asked after it"):
            phone.page.wait_for_event("response")
    expect(phone.page.get_by_text("There is no ghost to offer")).to_be_visible()

    ben = Client(site, "Ben")
    attempt = ben.post("attempts", game="futoshiki")
    site.advance(5)
    with ben.socket() as socket:
        assert not socket.finish(attempt)["held"]
    expect(phone.page.locator("#ghost")).to_contain_text("Ben once finished")
    expect(phone.page.get_by_text("There is no ghost to offer")).to_be_hidden()
    check_page(phone)
    phone.button("Race the ghost").tap()
    phone.wait_for_table()
    assert phone.attempt()["chart"]["id"] == attempt["chart"]["id"]
    assert tickets(site) == []
