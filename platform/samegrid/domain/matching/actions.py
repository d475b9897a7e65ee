from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from samegrid.base import clock
from samegrid.domain.blocks.queries import kept_apart
from samegrid.domain.matching.models import Ticket
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.domain.races.actions import quick
from samegrid.domain.ratings.models import Rating

_LAPSE_MS = 4000
# Partners are within this of each other at first, and further apart as the wait goes on.
_NEAR = 100
_WIDENING_PER_S = 50


class Wait(NamedTuple):
    race: str | None
    waited_ms: int


def wait_for_match(player: Player, game: str, size: int, *, at_level: bool = False) -> Wait:
    """Call it again until it has a race, whose countdown has then begun.

    A player has one quick match at a time, so every tab of theirs is sent to the same one.
    """
    require_allowed(player, "quick_match")
    tickets = Ticket.objects.filter(player=player)
    if code := quick.enter_own_match(player):
        since = tickets.values_list("since", flat=True).first() or clock.now()
        tickets.delete()
        return Wait(code, clock.now() - since)
    ticket = _renew_and_pair(player, game, size, at_level=at_level)
    if ticket.race_id:
        quick.start_if_ready(ticket.race_id)
        if code := quick.enter_own_match(player):
            tickets.delete()
        else:  # The partner has backed out.
            quick.back_out(player)
            tickets.update(race=None)
    return Wait(code, ticket.seen_at - ticket.since)


def stop_waiting(player: Player) -> None:
    """A partner who was found in the last instant is not left racing an empty seat."""
    Ticket.objects.filter(player=player).delete()  # It waits for a pairing that is under way.
    quick.back_out(player)


@transaction.atomic
def _renew_and_pair(player: Player, game: str, size: int, *, at_level: bool) -> Ticket:
    now = clock.now()
    waiting = Q(game=game, size=size, race=None, seen_at__gt=now - _LAPSE_MS, player__retired=False)
    rows = (
        Ticket.objects.select_for_update(of=["self"])
        .filter(waiting | Q(player=player))
        .order_by("player")
    )
    others = {ticket.player_id: ticket for ticket in rows}
    own = others.pop(player.id, None)
    # A lapsed ticket's race has started without this player, who is not sent into it late.
    if (
        own is None
        or own.seen_at <= now - 2 * quick.COUNTDOWN_MS
        or (own.race_id is None and (own.game, own.size) != (game, size))
    ):
        rating = player.ratings.filter(game=game).first() or Rating()
        own = Ticket(player=player, game=game, size=size, rating=rating.rating, since=now)
    own.seen_at, own.at_level = now, at_level
    apart = kept_apart(player.id) if others else set()
    near = [
        other for key, other in others.items() if key not in apart and _are_near(own, other, now)
    ]
    if near and own.race_id is None:
        partner = min(near, key=lambda other: (abs(other.rating - own.rating), other.since))
        own.race = partner.race = quick.create_match(
            game, size, (partner.player, player), at_level=at_level and partner.at_level
        )
        partner.save()
    values = {
        name: getattr(own, name)
        for name in ("game", "size", "rating", "since", "seen_at", "race", "at_level")
    }
    return Ticket.objects.update_or_create(player=player, defaults=values)[0]


def _are_near(one: Ticket, other: Ticket, now: int) -> bool:
    waited_s = (now - min(one.since, other.since)) / 1000
    return abs(one.rating - other.rating) <= _NEAR + _WIDENING_PER_S * waited_s
