from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.support.client import Client

MIXED_NAME = "سارة Smith مرحبا"
LONGEST_NAME = "W" * 24


def finish(visitor, site, after_s=60):
    moves = visitor.winning_moves()
    site.advance(after_s)
    visitor.send_moves(moves)
    expect(visitor.page.locator(".sharing")).to_be_visible()


def finished_by(name, site, after_s=60, **request):
    """Another player, and the attempt that they have finished."""
    player = Client(site, name)
    attempt = player.post("attempts", **request)
    site.advance(after_s)
    with player.socket() as socket:
        return player, {**attempt, "result": socket.finish(attempt)}


def play_paced(player, attempt, moves, pauses):
    """`pauses` has the seconds that pass before some of the moves, by their index."""
    with player.socket() as socket:
        for done, move in enumerate(moves):
            player.site.advance(pauses.get(done, 0))
            socket.play(attempt, [move], after=done)


def named(visitor, name):
    visitor.api("POST", "players", {"name": name})
    return visitor


def assert_well_made(visitor):
    assert visitor.accessibility_faults() == []
    assert layout_faults(visitor) == []
