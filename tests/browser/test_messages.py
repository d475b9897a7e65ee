"""The line under the board: a game's standing advice, and what is said over it."""

import pytest
from playwright.sync_api import expect

from tests.browser import chain, compass
from tests.browser.link import DROPPED


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        ("futoshiki", "9", "The digits here are 1 to 4."),
        ("sign-in", "9", "The digits here are 1 to 4."),
        ("compass", "0", "This chart has no compass J."),
        ("chain", "l", "Save a position first."),
    ],
)
def test_a_message_outlasts_a_redraw_that_the_network_causes(visit, link, game, key, words):
    player = visit(url=link.url)
    player.open_attempt({"game": game, "atlas": 1})
    player.page.keyboard.press(key)
    link.cut()
    expect(player.field("save")).to_have_text("Offline")
    expect(player.page.locator(".say")).to_have_text(words)
    player.page.goto("about:blank")
    player.forgive(*DROPPED)


def test_advice_outlasts_a_move_that_changes_nothing_and_comes_back_after_a_hint(desktop):
    say = desktop.page.locator(".say")
    desktop.open_attempt({"puzzle": compass.SMALL})
    compass.press(desktop, "0 Delete")
    expect(say).to_have_text("Choose a compass, then tap or drag.")

    desktop.open_attempt({"puzzle": chain.ARCH})
    chain.lay(desktop, [[3, -1], [-3, -1]])
    desktop.page.keyboard.press("y")
    expect(say).to_contain_text("Stuck")
    desktop.button("Hint").click()
    desktop.confirm("Take a hint")
    expect(desktop.button("Why?")).to_be_visible()
    desktop.page.keyboard.press("Escape")
    expect(say).to_contain_text("Stuck")
