"""What Chain carries from one table to the next."""

from playwright.sync_api import expect

from tests.browser.chain import ARCH, PAR_CHAIN, expect_said, lay, point, stops_of, tally
from tests.browser.layout import page_box

ROW = {"game": "chain", "points": [[q, 0] for q in range(6)], "walls": [[6, 0], [7, 0]]}


def expect_title(visitor, title):
    expect(visitor.field("title")).to_have_text(title)


def test_walls_change_under_a_chain_and_outlast_escape_and_reload(desktop):
    press, rods = desktop.page.keyboard.press, desktop.page.locator(".rod")
    desktop.open_attempt({"puzzle": ROW})
    lay(desktop, [[0, 0], [1, 0], [3, 0]])
    press("e")
    expect_title(desktop, "Chain Setup")
    lay(desktop, [[2, 0]])
    expect_said(desktop, "A wall cuts 1 rod off the chain")
    expect(rods).to_have_count(1)
    lay(desktop, [[2, 0], [6, 0]])
    expect(rods).to_have_count(2)

    press("Escape")
    expect_title(desktop, "Chain 6 points")
    press("e")
    expect_said(desktop, "Your wall changes were kept")
    desktop.page.reload()
    expect_said(desktop, "Your wall changes were kept")
    desktop.button("Play").click()
    expect_title(desktop, "Chain 7 points")
    assert desktop.attempt()["board"] == [[0, 0], [1, 0], [3, 0]]

    press("e")
    expect_title(desktop, "Chain Setup")
    lay(desktop, [[5, 0]])
    desktop.button("Play").click()
    expect(desktop.field("save")).to_have_text("Not saved")
    expect(tally(desktop, "Rods")).to_have_text("2")
    desktop.page.reload()
    expect(point(desktop, [5, 0])).to_have_accessible_name("Row 1, point 6: wall")
    desktop.button("Cancel").click()
    expect_title(desktop, "Chain 7 points")
    press("e")
    expect_said(desktop, "Choose a point to add or remove a wall")
    expect(point(desktop, [5, 0])).to_have_accessible_name("Row 1, point 6: open")


def test_the_saved_position_follows_keep_solving_and_a_finished_circuit_reopens(desktop):
    press = desktop.page.keyboard.press
    desktop.open_attempt({"puzzle": ARCH})
    lay(desktop, PAR_CHAIN[:3])
    press("s")
    lay(desktop, PAR_CHAIN[3:])
    desktop.button("Keep solving").click()
    expect(desktop.page.get_by_role("dialog")).not_to_contain_text("Shorten")
    desktop.confirm("Try another way")
    expect(desktop.page.locator(".say")).to_have_text("That is the fewest possible.")
    press("l")
    expect_said(desktop, "Position restored, at 2 rods")
    lay(desktop, PAR_CHAIN[3:])
    desktop.button("Keep solving").click()
    desktop.confirm("Make a circuit")
    expect_said(desktop, "cannot close")

    press("Home")
    lay(desktop, stops_of(desktop.winning_moves()))
    for reopen in (lambda: press("c"), desktop.button("Reopen").click):
        press("c")
        expect_said(desktop, "Covered with 10 rods")
        reopen()
        expect_said(desktop, "One rod to go")
    press("l")
    expect_said(desktop, "Position restored, at 2 rods")


def test_a_wide_board_opens_whole_and_zooms_until_its_points_are_a_finger_apart(phone):
    phone.open_attempt({"puzzle": {"game": "chain", "points": [[q, 0] for q in range(28)]}})
    stage, board = page_box(phone, ".stage"), page_box(phone, ".chain-board")
    assert stage[0] <= board[0] < board[2] <= stage[2]
    slider = phone.page.get_by_role("slider", name="Zoom")
    slider.fill(slider.get_attribute("max"))
    assert point(phone, [0, 0]).bounding_box()["width"] >= 44
