"""What a Compass board shows: counts, faults, the solution, large boards and rivals."""

from playwright.sync_api import expect

from tests.browser import compass
from tests.browser.compass import LARGE, SMALL, cell, drag, expect_board, press, swipe
from tests.browser.layout import layout_faults, page_box

SOLVED = "aAaab acBbb cCccb ddDcb"

_CROWDED_TEXTS = """() => [...document.querySelectorAll(".compass-board .home")].flatMap((home) => {
  const ground = home.querySelector(".ground").getBoundingClientRect();
  const hub = home.querySelector(".hub").getBoundingClientRect();
  return [...home.querySelectorAll("[data-direction=e] text, [data-direction=w] text")]
    .filter((text) => {
      const {left, right} = text.getBoundingClientRect();
      const onTheHub = right > hub.left + 1 && left < hub.right - 1;
      return onTheHub || left < ground.left || right > ground.right;
    })
    .map((text) => text.textContent);
})"""


def paint(region, *cells):
    return {"op": "paint", "cells": cells, "region": region}


def scroll_of(visitor):
    return visitor.page.locator(".stage").evaluate("(e) => [e.scrollLeft, e.scrollTop]")


def test_counts_show_how_they_stand_by_a_sign_and_in_words(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    drag(desktop, (0, 1), (0, 4))
    drag(desktop, (1, 0))
    words = "A, north 0 of 0 met, east 3 of 2 exceeded, south 1 of 1 met, west 1 of 2"
    expect(cell(desktop, 0, 1)).to_have_accessible_name(f"Row 1, column 2: compass {words}")
    expect(cell(desktop, 1, 0)).to_have_accessible_name("Row 2, column 1: region A")
    expect(cell(desktop, 3, 4)).to_have_accessible_name("Row 4, column 5: unclaimed")
    expect(desktop.page.locator(".reading")).to_have_text(["N0/0", "E3/2", "S1/1", "W1/2"])
    counts = desktop.page.locator(".compass-board .home").first.locator(".count")
    signs = counts.evaluate_all("""(all) => all.map((count) =>
      count.querySelector(".sign-of-count")?.getAttribute("d").split("m")[1])""")
    assert signs[0] == signs[2]
    assert len(set(signs)) == 3

    desktop.choose("Board as text")
    dialog = desktop.page.get_by_role("dialog")
    assert dialog.locator("pre").text_content() == ". A a a a\na . B . .\n. C . . .\n. . D . ."
    expect(dialog).to_contain_text(words)
    expect(dialog).to_contain_text("A has 3 cells to the east, and needs 2.")
    press(desktop, "Escape")

    desktop.choose("Settings")
    desktop.page.get_by_label("conflict").uncheck()
    expect(counts.nth(1)).to_have_attribute("data-state", "open")
    expect(counts.nth(2)).to_have_attribute("data-state", "met")


def test_a_full_wrong_board_names_its_fault_and_the_solution_leaves_it_alone(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    say = desktop.page.locator(".say")
    desktop.send_moves([*desktop.winning_moves()[1:], paint(3, (0, 0))])
    expect_board(desktop, "dA..b .cBbb cCccb ddDcb")
    expect(say).to_be_empty()
    desktop.send_moves([paint(0, (0, 2), (0, 3), (1, 0))])
    expect(say).to_have_text("A has a part that is cut off, at row 2, column 1.")
    assert "cut off" in cell(desktop, 0, 0).get_attribute("aria-label")
    expect(desktop.page.locator(".compass-board .fold")).to_have_count(2)
    assert desktop.accessibility_faults() == []

    desktop.send_moves([paint(2, (0, 0), (1, 0))])
    expect(say).to_have_text("A has 0 cells to the south, and needs 1.")
    desktop.page.reload()
    expect(say).to_have_text("A has 0 cells to the south, and needs 1.")

    desktop.choose("Reveal solution")
    expect_board(desktop, SOLVED)
    expect(desktop.page.locator(".compass-board .revealed")).to_have_count(2)
    expect(say).to_be_empty()
    drag(desktop, (3, 0), (3, 4))
    desktop.button("Show my board").click()
    expect_board(desktop, "cAaab ccBbb cCccb ddDcb")
    press(desktop, "z z")
    expect(say).to_be_empty()


def test_a_board_larger_than_the_screen_pans_and_has_an_overview(phone):
    phone.open_attempt({"puzzle": LARGE})
    phone.button("Slide").tap()
    swipe(phone, (5, 5), (4, 4), (2, 3))
    track = cell(phone, 0, 0).bounding_box()["width"]
    assert [round(by / track) for by in scroll_of(phone)] == [2, 3]
    press(phone, "ArrowRight ArrowUp")
    assert [round(by / track) for by in scroll_of(phone)] == [3, 2]
    assert (phone.attempt()["moves"], phone.page.evaluate("scrollY")) == ([], 0)

    press(phone, "p")
    swipe(phone, (3, 5), (3, 1))
    painted = [[3, 5], [3, 4], [3, 3]]
    assert phone.attempt()["moves"][0]["cells"][:3] == painted
    assert [3, 1] not in phone.attempt()["moves"][0]["cells"]

    press(phone, "0")
    compass.expect_chosen(phone, 9)
    press(phone, "1 [")
    compass.expect_chosen(phone, 25)
    expect(cell(phone, 10, 10)).to_be_in_viewport(ratio=1)
    press(phone, "ArrowLeft")
    expect(phone.page.locator("[aria-selected=true]")).to_be_in_viewport(ratio=1)
    assert page_box(phone, ".pad")[3] <= 640

    phone.choose("Whole board")
    overview = phone.page.locator(".compass-overview svg")
    expect(overview).to_be_in_viewport(ratio=1)
    fills = overview.locator(".home .ground").evaluate_all(
        "(all) => all.map((ground) => getComputedStyle(ground).fill)"
    )
    assert len(set(fills)) == 26
    assert phone.accessibility_faults() == []
    assert layout_faults(phone) == []


def test_counts_of_two_digits_fit_the_smallest_cell(visit):
    phone = visit(320, 568, touch=True)
    drawing = "aaaaaaa aaaaaaa aaaaaaa aaaAaaa aaaaaaa aaaaaaa aaaaaaB"
    phone.open_attempt({"puzzle": compass.puzzle_from(drawing)})
    assert cell(phone, 3, 3).bounding_box()["width"] == 44
    expect(phone.page.locator(".compass-board .home").first).to_have_text("21202021A")
    assert phone.page.evaluate(_CROWDED_TEXTS) == []


def test_a_rival_is_a_dial_until_one_has_finished_and_then_a_board(desktop, phone):
    phone.join(desktop.host(game="compass", size=4, seed=1), "Ben")
    desktop.button("Start race").click()
    desktop.wait_for_table()
    phone.wait_for_table()
    moves = phone.winning_moves()
    claims = [len(move["cells"]) for move in moves]
    compass.tap_moves(phone, moves[:1])
    expect(desktop.page.locator(".rival .dial")).to_have_text(f"{100 * claims[0] // sum(claims)}%")
    expect(desktop.page.locator(".rival .compass-picture")).to_have_count(0)
    assert page_box(phone, "#table .rivals")[3] <= 640

    compass.type_moves(desktop, moves)
    seen = desktop.page.locator(".rival", has_text="Ben").locator(".region")
    expect(seen).to_have_count(len(moves) + claims[0])
    compass.tap_moves(phone, moves[1:])
    expect(desktop.page.get_by_role("heading", level=1)).to_contain_text("You win by")
