"""Finishing a Compass chart with each device, and each control."""

import pytest
from playwright.sync_api import expect

from tests.browser import compass, digits
from tests.browser.compass import (
    SMALL,
    cell,
    drag,
    expect_board,
    expect_chosen,
    hold_mouse,
    press,
    swipe,
)

BLANK = ".A... ..B.. .C... ..D.."


def expect_ranked_finish(visitor):
    expect(visitor.button("Next puzzle")).to_be_visible()
    attempt = visitor.attempt()
    claims = 16 - len(attempt["chart"]["puzzle"]["compasses"])
    assert (attempt["ranked"], attempt["result"]["score"]) == (True, 1000 - claims)


def test_a_chart_is_finished_by_keyboard_alone(desktop):
    desktop.start("compass", atlas=1)
    compass.type_moves(desktop, desktop.winning_moves())
    expect_ranked_finish(desktop)


@pytest.mark.essential
def test_a_chart_is_finished_by_touch_alone(phone):
    phone.start("compass", atlas=2)
    compass.tap_moves(phone, phone.winning_moves())
    expect_ranked_finish(phone)


def test_a_chart_is_finished_by_controller_alone(desktop):
    desktop.start("compass", atlas=3)
    compass.press_moves(desktop, desktop.winning_moves())
    expect_ranked_finish(desktop)


def test_a_fast_drag_skips_no_cell_and_is_one_move(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    hold_mouse(desktop, (0, 0), (0, 4), (2, 4))
    expect_board(desktop, "aAaaa ..B.a .C..a ..D..")
    expect(desktop.field("score")).to_have_text("1000")
    desktop.page.mouse.up()
    expect(desktop.field("score")).to_have_text("994")
    crossed = [[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [1, 4], [2, 4]]
    assert desktop.attempt()["moves"] == [{"op": "paint", "cells": crossed, "region": 0}]
    desktop.button("Undo").click()
    expect_board(desktop, BLANK)

    drag(desktop, (0, 0), (3, 3))
    path = desktop.attempt()["moves"][-1]["cells"]
    assert (path[0], path[-1], len(path)) == ([0, 0], [3, 3], 7)


def test_the_first_cell_of_a_stroke_decides_what_it_does(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    drag(desktop, (2, 1), (2, 4))
    expect_chosen(desktop, 2)
    expect_board(desktop, ".A... ..B.. .Cccc ..D..")
    drag(desktop, (1, 2), (1, 4), (3, 4))
    expect_board(desktop, ".A... ..Bbb .Cccb ..D.b")
    drag(desktop, (2, 4), (2, 3))
    expect_board(desktop, ".A... ..Bbb .Cc.. ..D.b")
    drag(desktop, (0, 3), (2, 3))
    expect_board(desktop, ".A.b. ..Bbb .Ccb. ..D.b")
    drag(desktop, (2, 1), (2, 3), button="right")
    expect_board(desktop, ".A.b. ..Bbb .C... ..D.b")
    expect_chosen(desktop, 1)


def test_escape_cancels_the_drag_then_closes_the_dialog_then_leaves(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    hold_mouse(desktop, (0, 2), (0, 4))
    expect_board(desktop, ".Aaaa ..B.. .C... ..D..")
    press(desktop, "Escape")
    desktop.page.mouse.up()
    expect_board(desktop, BLANK)
    desktop.choose("Whole board")
    expect(desktop.page.locator(".compass-overview")).to_be_visible()
    press(desktop, "Escape")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    assert desktop.attempt()["moves"] == []
    press(desktop, "Escape")
    desktop.page.wait_for_url("**/atlas/compass")


def test_every_key_does_its_job(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    for key, region in (("[", 3), ("]", 0), ("]", 1), ("3", 2), ("0", 2)):
        press(desktop, key)
        expect_chosen(desktop, region)
    expect(desktop.page.locator(".say")).to_have_text("This puzzle has no compass J.")
    press(desktop, "ArrowUp ArrowDown")  # Out at the top, and back in by the same way.
    press(desktop, "ArrowRight Enter ArrowRight Space ArrowRight Enter ArrowDown Enter")
    expect_board(desktop, ".Accc ..B.c .C... ..D..")
    press(desktop, "Enter ArrowUp Delete ArrowLeft Backspace")
    expect_board(desktop, ".Ac.. ..B.. .C... ..D..")
    press(desktop, "z z y")
    expect_board(desktop, ".Acc. ..B.. .C... ..D..")
    press(desktop, "ArrowLeft ArrowDown Delete Enter")
    expect_chosen(desktop, 1)
    expect_board(desktop, ".Acc. ..B.. .C... ..D..")
    press(desktop, "p")
    expect(desktop.page.locator(".say")).to_have_text("The whole board is in view.")
    press(desktop, "r")
    desktop.confirm("Restart")
    expect_board(desktop, BLANK)
    expect(desktop.field("score")).to_have_text("996")


def test_every_controller_button_does_its_job(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    desktop.controller("LB", "LB", "RB", "Left", "A", "Down", "A", "Right", "A", "Up")
    expect_board(desktop, "dA... ddB.. .C... ..D..")
    assert digits.selected(desktop) == {"row": 0, "col": 1}
    desktop.controller("Left", "X")
    expect_board(desktop, ".A... ddB.. .C... ..D..")
    desktop.controller("Y", "Y", "Y", "RT")
    expect_board(desktop, "dA... d.B.. .C... ..D..")
    desktop.controller("Start")
    expect(desktop.button("Whole board")).to_be_visible()
    desktop.controller("B")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    desktop.attempt()
    # Held and never let go, since the page is gone before a release could be awaited.
    desktop.page.evaluate("controller.buttons[1].pressed = true")
    desktop.page.wait_for_url("**/atlas/compass")


def test_a_finger_paints_without_scrolling_and_works_every_button(visit):
    phone = visit(320, 400, touch=True)
    phone.open_attempt({"puzzle": SMALL})
    swipe(phone, (3, 4), (2, 4), (0, 4))
    expect_board(phone, ".A..a ..B.a .C..a ..D.a")
    swipe(phone, (3, 0), (0, 0), ending="touchCancel")
    expect_board(phone, ".A..a ..B.a .C..a ..D.a")
    assert phone.page.evaluate("scrollY") == 0

    phone.page.set_viewport_size({"width": 320, "height": 640})
    expect(phone.button("Slide")).to_be_hidden()
    for name, region in (("Previous compass", 3), ("Next compass", 0), ("Next compass", 1)):
        phone.button(name).tap()
        expect_chosen(phone, region)
    cell(phone, 1, 3).tap()
    cell(phone, 2, 3).tap()
    phone.button("Clear").tap()
    expect(phone.button("Clear")).to_have_attribute("aria-pressed", "true")
    expect_board(phone, ".A..a ..Bba .C..a ..D.a")
    swipe(phone, (1, 1), (1, 4))
    expect_board(phone, ".A..a ..B.. .C..a ..D.a")

    swipe(phone, (2, 1), (2, 3))
    expect(phone.button("Clear")).to_have_attribute("aria-pressed", "false")
    phone.button("Clear").tap()
    expect(phone.button("Clear")).to_have_attribute("aria-pressed", "true")
    expect_board(phone, ".A..a ..B.. .Ccca ..D.a")
    phone.button("Undo").tap()
    expect_board(phone, ".A..a ..B.. .C..a ..D.a")
    phone.button("Redo").tap()
    expect_board(phone, ".A..a ..B.. .Ccca ..D.a")
    phone.button("Restart").tap()
    phone.confirm("Restart")
    expect_board(phone, BLANK)
