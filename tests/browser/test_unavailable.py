"""The server is reachable, and cannot store moves."""

import sqlite3
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.browser import digits


@contextmanager
def refusing_moves(site, attempt):
    """In this attempt alone, since the site is shared."""
    with closing(sqlite3.connect(site.folder / "samegrid.sqlite3", timeout=20)) as database:
        database.execute(
            "CREATE TRIGGER no_room BEFORE INSERT ON play_move"
            f" WHEN NEW.attempt_id = '{attempt['id']}' BEGIN SELECT RAISE(ABORT, 'no room'); END"
        )
        try:
            yield
        finally:
            database.execute("DROP TRIGGER no_room")


def test_the_page_says_so_plays_on_and_delivers_each_move_once(site, phone):
    attempt = phone.start("futoshiki", size=4, seed=2)
    moves = phone.winning_moves()
    notice = phone.page.locator("#table .say")
    with refusing_moves(site, attempt):
        digits.type_moves(phone, moves[:1])
        expect(notice).to_have_text("The server cannot save just now. Play on.")
        digits.type_moves(phone, moves[1:3])
        expect(phone.field("save")).to_have_text("Retrying, 3 moves waiting")
        assert phone.api("GET", f"attempts/{attempt['id']}")["seq"] == 0
    expect(notice).to_have_text("The server is saving again.")
    digits.type_moves(phone, moves[3:])
    stored = phone.attempt()
    assert (stored["moves"], stored["result"]["ranked"]) == (moves, True)
