"""The line under the board: a game's standing advice, and what is said over it."""

import pytest
from playwright.sync_api import expect

from tests.browser import chain, compass, digits
from tests.browser.link import DROPPED


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        ("futoshiki", "9", "The digits here are 1 to 4."),
        ("sign-in", "9", "The digits here are 1 to 4."),
        ("compass", "0", "This puzzle has no compass J."),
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
    expect(desktop.button("Show me")).to_be_visible()
    desktop.page.keyboard.press("Escape")
    expect(say).to_contain_text("Stuck")


def test_a_message_goes_when_another_device_moves_or_the_solution_shows(desktop):
    say = desktop.page.locator(".say")
    desktop.open_attempt({"puzzle": chain.ARCH})
    chain.lay(desktop, chain.PAR_CHAIN[:2])
    desktop.button("Save").click()
    expect(say).to_have_text("Position saved, at 1 rod.")
    desktop.send_moves([{"op": "step", "to": chain.PAR_CHAIN[2]}])
    expect(say).to_be_empty()

    desktop.button("Save").click()
    expect(say).to_have_text("Position saved, at 2 rods.")
    desktop.button("Solution").click()
    desktop.confirm("Reveal solution")
    expect(say).to_be_empty()


def test_choosing_a_compass_ends_a_refusal_and_keeps_a_nudge(desktop):
    say = desktop.page.locator(".say")
    desktop.open_attempt({"puzzle": compass.SMALL})
    compass.press(desktop, "0 2")
    expect(say).to_have_text("Choose a compass, then tap or drag.")

    desktop.button("Hint").click()
    expect(desktop.button("Show me")).to_be_visible()
    nudge = say.text_content()
    assert "region" in nudge
    compass.cell(desktop, 3, 2).click()
    compass.expect_chosen(desktop, 3)
    expect(say).to_have_text(nudge)


@pytest.mark.parametrize("game", ["futoshiki", "sign-in"])
def test_a_full_board_says_why_it_is_not_solved_however_it_was_reached(desktop, game):
    say = desktop.page.locator(".say")
    desktop.open_attempt({"game": game, "atlas": 1})
    *right, last = desktop.winning_moves()
    digits.type_moves(desktop, [*right, {**last, "digit": last["digit"] % 4 + 1}])
    expect(say).to_contain_text("Full, but not solved")
    desktop.button("Undo").click()
    expect(say).to_be_empty()
    desktop.button("Redo").click()
    expect(say).to_contain_text("Full, but not solved")
    desktop.attempt()
    desktop.page.reload()
    expect(say).to_contain_text("Full, but not solved")
