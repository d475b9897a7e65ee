import re

import pytest
from playwright.sync_api import expect

from tests.browser.competition.test_results import COUNT_CELEBRATIONS
from tests.support.clocked_site import ClockedSite

HARD = {"game": "futoshiki", "size": 6, "difficulty": "hard", "seed": 1}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ClockedSite(tmp_path_factory.mktemp("fair"), SAMEGRID_FAIR_PLAY="on") as site:
        yield site
    assert "Traceback" not in site.log, site.log


def test_a_held_player_asks_for_a_look_and_the_clubs_owner_releases_the_result(
    phone, desktop, site
):
    for visitor, name in ((desktop, "Ms Okafor"), (phone, "Ada")):
        visitor.page.goto("/")
        visitor.api("POST", "players", {"name": name})
    club = desktop.api("POST", "clubs", {"name": "Class 6"})
    phone.api("POST", "clubs/join", {"invite": club["invite_url"].rsplit("/")[-1]})
    attempt = phone.open_attempt(HARD)
    closes_at = attempt["started_at"] + 3_600_000
    desktop.api("POST", f"clubs/{club['id']}/charts", HARD | {"closes_at": closes_at})
    moves = phone.winning_moves()
    site.set_clock_ms(attempt["started_at"] + 6000)
    phone.send_moves(moves)
    expect(phone.page.locator(".outcome")).to_contain_text("waiting for a check")
    phone.button("Ask for a look").click()
    expect(phone.page.get_by_text("You have asked for a look").first).to_be_visible()

    page = desktop.page
    page.goto(f"/clubs/{club['id']}")
    expect(page.get_by_text("Asks for a look")).to_be_visible()
    page.get_by_role("link", name="Finished, waiting for a check").click()
    expect(page.locator("#fair-play")).to_contain_text("even a champion would need")
    expect(desktop.button("Watch anyway")).to_be_visible()
    desktop.button("Count it in the club").click()
    expect(desktop.button("Set it aside in the club")).to_be_visible()
    expect(phone.page.locator(".outcome")).to_contain_text("it counts in Class 6")
    expect(phone.page.locator(".outcome")).not_to_contain_text("waiting for a check")
    assert desktop.accessibility_faults() == []


def test_a_pending_verdict_is_told_without_praise_until_it_comes(phone, site):
    page, kept_back = phone.page, []

    def relay(socket):
        def to_page(message):
            pending = re.sub(
                r'"held": ?\w+, ?"pending": ?\w+', '"held":false,"pending":true', message
            )
            if pending != message:
                kept_back.append(lambda: socket.send(message))
            socket.send(pending)

        socket.connect_to_server().on_message(to_page)

    page.route_web_socket("**/ws/v1/", relay)
    page.add_init_script(COUNT_CELEBRATIONS)
    attempt = phone.open_attempt(HARD)
    moves = phone.winning_moves()
    site.set_clock_ms(attempt["started_at"] + 1000)
    phone.send_moves(moves)
    result = page.locator(".result")
    expect(result.get_by_text("It is being checked")).to_be_in_viewport(ratio=1)
    expect(result).to_contain_text("Share this puzzle, without a score")
    expect(result).not_to_contain_text(re.compile("Rank|Under half"))
    expect(result.locator("h2")).to_have_text("Solved")
    kept_back[-1]()
    expect(result).to_contain_text("waiting for a check")
    expect(result).not_to_contain_text("being checked")
    assert page.evaluate("celebrations") == 0
