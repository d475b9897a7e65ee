"""Reloads, tabs, bad networks and bad storage."""

import pytest
from playwright.sync_api import expect

from tests.browser import digits
from tests.browser.digits import cell, texts
from tests.browser.link import DROPPED


def start(visitor, size=4):
    visitor.start("futoshiki", size=size, seed=2)
    return visitor.winning_moves()


def go_offline(link, *visitors):
    link.cut()
    for visitor in visitors:
        expect(visitor.field("save")).to_contain_text("Offline")


def test_the_next_visit_reopens_digits_notes_and_undo_history_unless_by_a_link(desktop):
    moves = start(desktop)
    digits.type_moves(desktop, moves[:2])
    desktop.page.keyboard.press("n")
    digits.type_moves(desktop, moves[2:3])
    before, started_at = texts(desktop), desktop.attempt()["started_at"]

    desktop.page.goto("/play/futoshiki?size=5")
    expect(desktop.button("Start")).to_be_visible()
    desktop.page.goto("/play/futoshiki")
    digits.expect_texts(desktop, before)
    desktop.page.reload()
    digits.expect_texts(desktop, before)
    expect(desktop.field("standing")).to_have_text("Counts")
    assert desktop.attempt()["started_at"] == started_at
    desktop.page.keyboard.press("z")
    desktop.page.keyboard.press("z")
    expect(cell(desktop, moves[1])).to_have_text("")
    expect(desktop.field("score")).to_have_text("999")


def test_two_tabs_that_move_at_once_settle_on_one_board_and_one_result(visit, link):
    first = visit(url=link.url)
    moves = start(first)
    second = first.another_tab()
    second.page.goto(first.page.url)
    second.wait_for_table()
    first.page.evaluate("""() => new MutationObserver((changes) => {
      window.flickered ||= changes.some(({target, removedNodes}) =>
        target.matches(".face") && removedNodes.length);
    }).observe(document.querySelector("[role=grid]"), {childList: true, subtree: true})""")

    link.delay_s = 0.15
    for mine, theirs in zip(moves[:6:2], moves[1:6:2], strict=True):
        digits.type_moves(first, [mine])
        digits.type_moves(second, [theirs])
    link.delay_s = 0
    for tab in (first, second):
        expect(tab.field("score")).to_have_text("994")
    digits.type_moves(second, moves[6:])

    for tab in (first, second):
        expect(tab.page.locator(".outcome")).to_contain_text("986")
    assert texts(first) == texts(second)
    assert sorted(map(str, first.attempt()["moves"])) == sorted(map(str, moves))
    assert not first.page.evaluate("window.flickered")


def test_moves_made_offline_outlive_the_tab_and_are_sent_on_return(visit, link):
    player = visit(url=link.url)
    moves = start(player)
    other = player.another_tab()
    other.page.goto(player.page.url)
    other.wait_for_table()
    go_offline(link, player, other)
    digits.type_moves(player, moves[:3])
    for tab in (player, other):
        expect(tab.field("save")).to_have_text("Offline, 3 moves waiting")
        tab.page.goto("about:blank")

    link.mend()
    player.page.goto("/play/futoshiki")
    attempt = player.attempt()
    assert (attempt["moves"], attempt["ranked"]) == (moves[:3], True)
    player.forgive(*DROPPED)


def test_a_key_is_drawn_in_the_next_frame_on_a_slow_network(visit, link):
    player = visit(url=link.url)
    start(player)
    link.delay_s = 0.5
    player.page.evaluate("""() => addEventListener("keydown", () => requestAnimationFrame(() => {
      window.drawn = ["[aria-selected=true]", "[data-field=save]"]
        .map((selector) => document.querySelector(selector).textContent);
    }), {capture: true})""")
    player.page.keyboard.press("3")
    assert player.page.wait_for_function("() => window.drawn").json_value() == ["3", "Saving"]


@pytest.mark.parametrize("when", ["on the next visit", "during play"])
def test_an_attempt_that_the_server_lacks_is_restored_as_practice(visit, link, when):
    player = visit(url=link.url)
    moves = start(player)
    digits.type_moves(player, moves[:3])
    lost = player.attempt()
    player.page.context.clear_cookies(name="sessionid")
    if when == "during play":
        go_offline(link, player)
        link.mend()
    else:
        player.page.goto("/play/futoshiki")

    expect(player.field("reason")).to_contain_text("Practice: the moves came from this browser")
    restored = player.attempt()
    assert restored["id"] != lost["id"]
    assert (restored["board"], restored["moves"]) == (lost["board"], lost["moves"])
    player.forgive(*DROPPED, "status of 401", "status of 404")


BROKEN_STORAGE = {
    "blocks storage": """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Denied", "SecurityError"); }})""",
    "storage is full": """for (let size = 2 ** 23, key = 0; size >= 1; size /= 2) {
      try { localStorage[key++] = "x".repeat(size); } catch {} }""",
}


@pytest.mark.parametrize("trouble", BROKEN_STORAGE)
def test_broken_storage_is_told_once_and_play_goes_on(desktop, trouble):
    desktop.page.add_init_script(BROKEN_STORAGE[trouble])
    moves = start(desktop)
    notices = desktop.page.locator("#notices")
    expect(notices).to_contain_text(trouble)
    desktop.button("OK").click()
    digits.type_moves(desktop, moves)
    expect(desktop.button("Next puzzle")).to_be_visible()
    expect(notices).to_be_empty()
