"""All that a socket can watch, by the field that names it: `{"type": "watch", "race": CODE}`."""

from collections.abc import Awaitable, Callable
from typing import Any

from samegrid.web.socket.feeds import attempt, challenge, club, leaderboard, own, race, tournament
from samegrid.web.socket.feeds.feed import Feed, Watch

WATCHABLE: dict[str, Callable[[Watch], Awaitable[Feed[Any]]]] = {
    "attempt": attempt.open_feed,
    "race": race.open_feed,
    "screen": race.open_screen_feed,
    "tournament": tournament.open_feed,
    "challenge": challenge.open_feed,
    "leaderboard": leaderboard.open_feed,
    "club": club.open_feed,
    "inbox": own.open_inbox_feed,
    "friends": own.open_friends_feed,
}
"""Each raises NotFound for what is not there, or is not this player's to watch."""

OWN = ("inbox", "friends")
"""A player has one of each, so it is named by `true`."""
