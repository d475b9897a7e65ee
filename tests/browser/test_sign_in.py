import re

import pytest
from playwright.sync_api import expect

from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.registry import engine_named
from tests.browser import digits
from tests.browser.digits import cell, selected
from tests.browser.layout import layout_faults

BOARD = """
| . + .   . - 3 |
|               |
| 3 + .   . - . |
| -   -   -     |
| . + .   .   . |
|               |
| .   .   . - 2 |
"""


def put(row, col, digit):
    return {"row": row, "col": col, "digit": digit}


def ops(visitor):
    return [move["op"] for move in visitor.attempt()["moves"]]


def open_board(visitor):
    visitor.page.goto("/")
    visitor.open_attempt({"game": "sign-in", "puzzle": BOARD})


@pytest.fixture
def moves(desktop):
    """The winning moves of a 4×4 that `desktop` has just started, with the first one selected."""
    desktop.start("sign-in", size=4, seed=1)
    return desktop.winning_moves()


def test_a_chart_is_finished_by_keyboard(desktop, moves):
    first = cell(desktop, moves[0])
    for keys, text, score in [
        ("2", "2", 999),
        ("2", "", 999),
        ("Enter", "2", 998),
        ("Space", "", 998),
        ("3 5", "3", 997),
        ("Delete", "", 997),
        ("z", "3", 997),
        ("z", "", 998),
        ("y", "3", 997),
        ("Backspace n 1 4 n", "14", 997),
        ("r Escape", "14", 997),
        ("r Tab Enter", "", 997),
    ]:
        for key in keys.split():
            desktop.page.keyboard.press(key)
        expect(first).to_have_text(text)
        expect(desktop.field("score")).to_have_text(str(score))

    digits.type_moves(desktop, moves[::-1])
    expect(desktop.button("Next puzzle")).to_be_visible()
    result = desktop.attempt()["result"]
    assert (result["ranked"], result["score"]) == (True, 997 - len(moves))


def test_a_chart_is_finished_by_touch(phone):
    phone.start("sign-in", size=4, seed=1)
    moves = phone.winning_moves()
    digits.tap_moves(phone, moves[:1] * 2)
    phone.button("Notes").tap()
    digits.tap_moves(phone, moves[:1])
    for name in ("Notes", "Erase", "Undo", "Redo", "Restart"):
        phone.button(name).tap()
    phone.confirm("Restart")
    expect(phone.button("Undo")).to_be_disabled()
    assert ops(phone) == ["set", "erase", "note", "erase", "undo", "redo", "restart"]

    digits.tap_moves(phone, moves)
    phone.button("Replay as practice").tap()
    expect(phone.field("reason")).to_contain_text("Practice: you have met this puzzle")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_chart_is_finished_by_controller(desktop, moves):
    desktop.controller("A", "A", "Y", "RB", "LB", "LT", "RT", "A", "RT", "LT")
    assert ops(desktop) == ["set", "erase", "undo", "redo", "undo", "erase", "note", "erase"]
    for button, title in [("Start", "Settings"), ("Back", "Rules"), ("RS", "Menu")]:
        desktop.controller(button)
        expect(desktop.page.get_by_role("dialog", name=title)).to_be_visible()
        desktop.controller("B")
        expect(desktop.page.get_by_role("dialog")).to_have_count(0)

    digits.press_moves(desktop, moves[::-1], 4)
    expect(desktop.button("Next puzzle")).to_be_visible()


def test_escape_and_b_go_back_to_the_atlas(desktop, moves):
    address = desktop.page.url
    desktop.page.keyboard.press("Escape")
    desktop.page.wait_for_url("**/atlas/sign-in")
    desktop.page.goto(address)
    desktop.wait_for_table()
    desktop.controller("Up")
    # Held and never released, as the page is gone by the next frame.
    desktop.page.evaluate("void (controller.buttons[1].pressed = true)")
    desktop.page.wait_for_url("**/atlas/sign-in")


def test_an_unsigned_step_of_one_gets_a_cross_and_is_named(desktop):
    open_board(desktop)
    signs, faults = desktop.page.locator(".sign"), desktop.page.locator(".sign.broken")
    digits.type_moves(desktop, [put(3, 0, 4), put(3, 1, 1)])
    expect(signs).to_have_count(9)
    expect(faults).to_have_count(0)

    digits.type_moves(desktop, [put(3, 1, 3)])
    expect(signs).to_have_count(10)
    expect(faults).to_have_attribute("transform", re.compile(r"translate\(1 3.5\)"))
    expect(desktop.page.locator("[data-conflict]")).to_have_count(2)
    named = re.compile("conflict: step of one with no sign")
    expect(cell(desktop, selected(desktop))).to_have_accessible_name(named)
    assert desktop.accessibility_faults() == []


def test_a_sign_is_read_rightwards_or_downwards(desktop):
    open_board(desktop)
    digits.type_moves(desktop, [put(1, 1, 4), put(2, 0, 4)])
    expect(cell(desktop, put(1, 0, 3))).to_have_accessible_name(
        "Row 2, column 1: given 3, one less than the cell to the right, "
        "one more than the cell below, conflict: broken sign"
    )
    desktop.choose("Board as text")
    dialog = desktop.page.get_by_role("dialog")
    expect(dialog.locator("pre")).to_contain_text("3 + 4   . − .")
    expect(dialog).to_contain_text("Row 2, column 1 is one less than row 2, column 2: holds")
    expect(dialog).to_contain_text("Row 3, column 1 is one less than row 2, column 1: broken")


def seeds_of_every_small_chart():
    engine, seeds = engine_named("sign-in"), {}
    for seed in range(1000):
        seeds.setdefault(generate_chart(engine, Recipe("sign-in", 4, seed, 1)).fingerprint, seed)
        if len(seeds) == 69:
            return seeds.values()
    raise AssertionError(f"only {len(seeds)} charts")


def test_one_who_has_met_every_small_chart_is_offered_practice_or_a_larger_size(phone):
    phone.page.goto("/play/sign-in?size=4")
    phone.api("POST", "players", {})
    for seed in seeds_of_every_small_chart():
        phone.api("POST", "attempts", {"game": "sign-in", "size": 4, "seed": seed})
    offer = phone.page.get_by_role("dialog", name="You have met them all")

    phone.start("sign-in", size=4, seed=2000)
    expect(phone.field("standing")).to_have_text("Practice")
    expect(offer).to_have_count(0)

    phone.choose("Size, difficulty or number")
    phone.confirm("New puzzle")
    expect(offer).to_contain_text("no new puzzle left for you at 4×4")
    assert phone.accessibility_faults() == []
    assert layout_faults(phone) == []
    phone.confirm("Try 5×5")
    expect(phone.field("title")).to_have_text("Sign In 5×5")
    expect(phone.field("standing")).to_have_text("Counts")

    phone.start("sign-in", size=4)
    phone.confirm("Play as practice")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone.field("title")).to_have_text("Sign In 4×4")
    expect(phone.field("standing")).to_have_text("Practice")
