"""Layout, access and weight, for each game at its largest size."""

import pytest
from playwright.sync_api import expect

from samegrid.web.games import page_games
from tests.browser.layout import layout_faults, on_every_screen, page_box

GAMES = page_games()
every_game = pytest.mark.parametrize("name", GAMES)


def start_largest(visitor, name):
    """From the atlas, whose last shelf has the largest size and needs no generating."""
    visitor.api("POST", "players", {})
    last = visitor.api("GET", f"atlas/{name}")["charts"][-1]
    assert last["size"] >= 0.9 * max(GAMES[name]["sizes"])
    visitor.start(name, atlas=last["number"])


@every_game
def test_the_board_fits_every_screen_and_never_moves(phone, name):
    def places():
        return [page_box(phone, ".stage") for _ in on_every_screen(phone)]

    start_largest(phone, name)
    assert page_box(phone, ".pad")[3] <= 640
    expect(phone.button("Rules")).to_be_in_viewport(ratio=1)
    at_the_start = places()
    moves = phone.winning_moves()
    phone.send_moves(moves[:-1])
    expect(phone.field("score")).not_to_have_text("1000")
    assert layout_faults(phone) == []
    assert places() == at_the_start

    phone.send_moves(moves[-1:])
    expect(phone.button("Next puzzle")).to_be_visible()
    assert layout_faults(phone) == []
    assert places() == at_the_start


@every_game
def test_the_rules_and_the_board_are_accessible_in_both_themes(desktop, name):
    desktop.page.goto(f"/play/{name}")
    assert desktop.accessibility_faults() == []
    assert layout_faults(desktop) == []
    start_largest(desktop, name)
    desktop.send_moves(desktop.winning_moves()[:3])
    expect(desktop.field("score")).not_to_have_text("1000")
    assert desktop.accessibility_faults() == []
    desktop.choose("Board as text")
    assert desktop.accessibility_faults() == []


@every_game
@pytest.mark.essential
def test_the_play_page_is_under_150_kb_and_all_from_the_site(desktop, site, name):
    start_largest(desktop, name)
    loads = desktop.page.evaluate("""() => ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map((entry) => [entry.name, entry.transferSize])""")
    assert all(address.startswith(site.url) for address, _ in loads)
    assert 20_000 < sum(size for _, size in loads) < 150_000


@every_game
def test_the_choices_and_start_are_in_view_on_a_phone(phone, name):
    phone.page.goto(f"/play/{name}?difficulty=tricky")
    expect(phone.page.locator("#choose .error")).to_contain_text("tricky")
    expect(phone.page.locator("#choose .error")).to_be_in_viewport(ratio=1)
    assert page_box(phone, "#choose > fieldset:last-of-type")[3] <= page_box(phone, ".start")[1]
    expect(phone.button("Start")).to_be_in_viewport(ratio=1)
