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


def edit_save(visitor, change):
    """Applies JavaScript to the stored `save` of the attempt on screen, then reopens it."""
    address = visitor.page.url
    visitor.page.goto("/")
    visitor.page.evaluate(
        f"""(key) => {{
          const record = JSON.parse(localStorage[key]), save = record.value;
          {change};
          localStorage[key] = JSON.stringify(record);
        }}""",
        f"samegrid:attempt:{address.partition('attempt=')[2]}",
    )
    visitor.page.goto(address)
    visitor.wait_for_table()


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
    expect(desktop.field("standing")).to_have_text("Ranked")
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


def test_a_queue_longer_than_the_server_takes_at_once_all_arrives(desktop):
    first = start(desktop)[0]
    note = {**first, "op": "note"}
    edit_save(desktop, f"save.moves = Array(380).fill({note})")
    assert desktop.attempt()["moves"] == [note] * 380


def test_a_move_that_the_server_refuses_is_taken_back_and_the_rest_go_on(desktop):
    moves = start(desktop)
    row, col, _ = desktop.attempt()["chart"]["puzzle"]["givens"][0]
    desktop.page.evaluate(
        """(given) => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            const message = JSON.parse(text);
            if (message.move?.op === "note") Object.assign(message.move, given);
            send.call(this, JSON.stringify(message));
          };
          for (const key of ["n", "1", "n", "2"]) {
            document.dispatchEvent(new KeyboardEvent("keydown", {key}));
          }
        }""",
        {"row": row, "col": col},
    )
    expect(desktop.page.locator(".say")).to_contain_text("given")
    assert desktop.attempt()["moves"] == [{**moves[0], "digit": 2}]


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


def test_a_corrupt_save_is_told_and_the_server_s_moves_come_back(desktop):
    digits.type_moves(desktop, start(desktop)[:2])
    before = texts(desktop)
    desktop.attempt()
    edit_save(desktop, "save.moves = [null]")
    expect(desktop.page.locator("#notices")).to_contain_text("unreadable")
    digits.expect_texts(desktop, before)


def test_the_browser_keeps_the_last_1024_puzzles_and_no_solution(desktop):
    desktop.page.goto("/")
    desktop.page.evaluate("""() => {
      const value = Array.from({length: 1024}, (_, at) => ({id: `old${at}`, game: "futoshiki"}));
      localStorage["samegrid:recent"] = JSON.stringify({version: 1, value});
      localStorage["samegrid:attempt:old1022"] = localStorage["samegrid:attempt:old1023"] = "{}";
    }""")
    desktop.send_moves(start(desktop))
    expect(desktop.page.locator(".outcome")).to_contain_text("Next puzzle")
    stored = desktop.page.evaluate("({...localStorage})")
    assert stored["samegrid:recent"].count('"id"') == 1024
    assert "samegrid:attempt:old1022" in stored
    assert "samegrid:attempt:old1023" not in stored
    save = stored[f"samegrid:attempt:{desktop.attempt()['id']}"]
    assert '"digit"' not in save
    assert '"board"' not in save
