"""Solving at speed, and Pause."""

from playwright.sync_api import expect

from tests.browser.digits import cell, selected, texts
from tests.browser.link import DROPPED

SMALL = {"game": "futoshiki", "size": 3, "givens": [[0, 0, 1], [2, 2, 2]], "less": []}


def at(visitor, row, col):
    return cell(visitor, {"row": row, "col": col})


def key(visitor, digit):
    return visitor.page.locator(f'.digit-keys [data-argument="{digit}"]')


def press(visitor, keys):
    for name in keys.split():
        visitor.page.keyboard.press(name)


def shown(visitor):
    return " ".join(text or "-" for text in texts(visitor))


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(visitor, *locators, hold_ms=0):
    """One finger, from the first to the last."""
    device = visitor.page.context.new_cdp_session(visitor.page)
    for step, locator in enumerate(locators):
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle(locator)]})
    visitor.page.wait_for_timeout(hold_ms)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def switch(visitor, *labels):
    visitor.choose("Settings")
    visitor.page.get_by_text("Solving aids").click()
    for label in labels:
        visitor.page.get_by_label(label).click()
    visitor.confirm("Close")
    visitor.page.locator(".tap-shield").wait_for(state="detached")


def test_notes_by_keyboard_are_filled_tidied_and_held(desktop):
    desktop.open_attempt({"puzzle": SMALL})
    press(desktop, "f")
    filled = shown(desktop)
    assert filled == "1 23 3 23 123 13 3 13 2"
    press(desktop, "ArrowDown 3")
    assert shown(desktop) == "1 2 3 2 3 1 3 1 2"
    expect(desktop.page.locator(".cell[data-in-line]")).to_have_count(5)
    expect(desktop.page.locator("small[data-alike]")).to_have_count(2)
    press(desktop, "z")
    assert shown(desktop) == filled

    press(desktop, "z Shift+Digit2")
    desktop.page.keyboard.down("n")
    press(desktop, "3")
    desktop.page.wait_for_timeout(350)
    desktop.page.keyboard.up("n")
    expect(at(desktop, 1, 1)).to_have_text("23")
    expect(desktop.button("Notes")).to_have_attribute("aria-pressed", "false")
    press(desktop, "Shift+ArrowRight 1 Escape ArrowRight")
    assert shown(desktop) == "1 - - - 123 1 - - 2"
    assert selected(desktop) == {"row": 1, "col": 0}
    azerty = {"key": "2", "code": "Digit2", "shiftKey": True}
    desktop.page.locator(":focus").dispatch_event("keydown", azerty)
    assert desktop.attempt()["board"][1] == [2, 0, 0]

    switch(desktop, "Arrow keys wrap", "A digit clears its notes", "Shade the row and column")
    at(desktop, 1, 0).click()
    press(desktop, "ArrowLeft 1")
    assert shown(desktop) == "1 - - 1 13 1 - - 2"
    expect(desktop.page.locator("[data-in-line]")).to_have_count(0)


def test_a_finger_drags_holds_and_picks_the_digit_first(phone):
    phone.open_attempt({"puzzle": SMALL})
    touch(phone, at(phone, 1, 0), at(phone, 1, 2))
    expect(phone.page.locator("[aria-selected=true]")).to_have_count(3)
    key(phone, 3).tap()
    assert shown(phone) == "1 - - 3 3 3 - - 2"
    assert phone.accessibility_faults() == []
    phone.button("Erase").tap()
    at(phone, 0, 1).tap()
    touch(phone, key(phone, 2), hold_ms=700)
    assert [move["op"] for move in phone.attempt()["moves"]] == [
        "note_cells",
        "erase_cells",
        "note",
    ]

    switch(phone, "Pick the digit first")
    key(phone, 3).tap()
    for place in ((0, 2), (1, 1), (1, 1)):
        at(phone, *place).tap()
    touch(phone, at(phone, 2, 0), hold_ms=700)
    expect(at(phone, 2, 0).locator("small")).to_have_text("3")
    phone.button("Erase").tap()
    at(phone, 0, 1).tap()
    assert shown(phone) == "1 - 3 - - - 3 - 2"


def test_pause_says_its_cost_hides_the_board_and_reaches_other_tabs(phone):
    puzzle = phone.open_attempt({"game": "compass", "atlas": 1})["chart"]["puzzle"]
    expect(phone.button("Pause")).to_be_hidden()
    phone.choose("Pause")
    expect(phone.page.get_by_role("dialog")).to_contain_text("becomes practice")
    phone.confirm("Pause as practice")
    expect(phone.button("Resume")).to_be_focused()
    expect(phone.page.locator(".stage")).to_be_hidden()
    expect(phone.field("reason")).to_contain_text("you paused")
    stopped = phone.field("clock").inner_text()
    assert phone.accessibility_faults() == []
    other = phone.another_tab()
    other.page.goto(phone.page.url)
    other.page.wait_for_timeout(1100)
    expect(other.field("clock")).to_have_text(stopped)
    other.button("Resume").click()
    expect(phone.page.locator(".stage")).to_be_visible()
    expect(phone.field("clock")).not_to_have_text(stopped)
    at(phone, 0, 0).focus()
    press(phone, "ArrowUp")
    expect(at(phone, puzzle["rows"] - 1, 0)).to_be_focused()
    phone.button("Pause").tap()
    expect(other.button("Resume")).to_be_visible()


def test_escape_asks_before_it_leaves_a_running_daily(desktop):
    desktop.open_attempt({"game": "futoshiki", "daily": True})
    press(desktop, "Escape")
    desktop.confirm("Cancel")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    press(desktop, "Escape")
    desktop.confirm("Leave")
    desktop.page.wait_for_url("**/daily")


def test_a_hints_digit_clears_notes_and_a_lost_connection_does_not_keep_a_pause(visit, link):
    player = visit(url=link.url)
    player.open_attempt({"puzzle": SMALL})
    press(player, "f")
    for name in ("Hint", "Show me", "Make the move"):
        player.button(name).press("Enter")
    assert player.attempt()["moves"][-1]["tidy"]
    press(player, "k")
    expect(player.button("Resume")).to_be_focused()
    link.cut()
    press(player, "Enter")
    expect(player.page.locator(".stage")).to_be_visible()
    expect(player.page.locator(".say")).to_contain_text("the pause may count as time")
    player.forgive(*DROPPED)
