"""What a player keeps when someone else has used up their address's share.

Guests are free, so it cannot be everyone. An address has places, which go to the first players who
ask, and each age of player has its own. A script's guests therefore cannot take those of players
who came first or are older, and however many it makes, it gains no more than the places give.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from samegrid.base import clock
from samegrid.domain.players.models import Player
from samegrid.web.limits.counters import counters
from samegrid.web.limits.shares import Share, address_share, network_of
from samegrid.web.limits.table import AGES_IN_DAYS, NEWCOMERS_PART, PLACE_MINUTES, PLACES, Limit

FindPlayer: TypeAlias = Callable[[], Player | None]


def _age(player: Player) -> int:
    """0 for a newcomer, and one more for each of the ages that they have reached."""
    return sum(clock.now() - player.created_at >= days * clock.DAY_MS for days in AGES_IN_DAYS)


def _places(player: Player, address: str) -> str:
    return f"places/{network_of(address)}/{_age(player)}"


def ask_for_place(player: Player, address: str) -> None:
    """Only a player's first asking counts, even of many at once."""
    places, lifetime_s = _places(player, address), PLACE_MINUTES * 60
    is_first_asking = counters().add(f"{places}/asked/{player.id}", 1, lifetime_s) == 1
    if is_first_asking and counters().add(places, 1, lifetime_s) <= PLACES:
        counters().add(f"{places}/held/{player.id}", 1, lifetime_s)


def is_known(player: Player, address: str) -> bool:
    ask_for_place(player, address)
    return bool(counters().read(f"{_places(player, address)}/held/{player.id}"))


def _reserve(limit: Limit, player: Player | None, address: str) -> Share | None:
    whole = limit.per_player or limit.per_known_player
    if not (whole and player and is_known(player, address)):
        return None
    most = whole if _age(player) else max(1, whole // NEWCOMERS_PART)
    return Share(limit, f"reserve/{player.id}", most)


def share_with_reserve(limit: Limit, address: str, find_player: FindPlayer) -> Share:
    """The address's. Nobody is looked up until it is spent."""
    shared = address_share(limit, address)
    return replace(shared, reserve=lambda: _reserve(limit, find_player(), address))
