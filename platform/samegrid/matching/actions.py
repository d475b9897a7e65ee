from contextlib import suppress

from django.db import transaction
from django.db.models import Q

from samegrid import clock
from samegrid.errors import Forbidden, WrongState
from samegrid.matching.models import Ticket
from samegrid.players.models import Player
from samegrid.races.actions import hosting, seats
from samegrid.races.models import Race
from samegrid.ratings.models import Rating

_LAPSE_MS = 4000
# Clients ask once a second, and then have a page to load.
_COUNTDOWN_MS = 6000
# Partners are within this of each other at first, and further apart as the wait goes on.
_NEAR = 100
_WIDENING_PER_S = 50


def wait_for_match(player: Player, game: str, size: int) -> Ticket:
    """Call it again until the ticket has a race, whose countdown has then begun."""
    ticket = _renew_and_pair(player, game, size)
    if race := ticket.race:
        with suppress(WrongState, Forbidden):  # The partner has started it, or has left.
            hosting.start(race.host, race.code, _COUNTDOWN_MS)
        Ticket.objects.filter(player=player, race=race).delete()
    return ticket


def stop_waiting(player: Player) -> None:
    """A partner who was found in the last instant is not left racing an empty seat."""
    with transaction.atomic():
        ticket = Ticket.objects.select_for_update().filter(player=player).first()
        Ticket.objects.filter(player=player).delete()
    if ticket and ticket.race_id:
        seats.leave(player, ticket.race_id)


@transaction.atomic
def _renew_and_pair(player: Player, game: str, size: int) -> Ticket:
    now = clock.now()
    waiting = Q(game=game, size=size, race=None, seen_at__gt=now - _LAPSE_MS)
    rows = Ticket.objects.select_for_update().filter(waiting | Q(player=player)).order_by("player")
    others = {ticket.player_id: ticket for ticket in rows}
    own = others.pop(player.id, None)
    # A lapsed ticket's race has started without this player, who is not sent into it late.
    if (
        own is None
        or own.seen_at <= now - 2 * _COUNTDOWN_MS
        or (own.race_id is None and (own.game, own.size) != (game, size))
    ):
        rating = player.ratings.filter(game=game).first() or Rating()
        own = Ticket(player=player, game=game, size=size, rating=rating.rating, since=now)
    own.seen_at = now
    near = [other for other in others.values() if _are_near(own, other, now)]
    if near and own.race_id is None:
        partner = min(near, key=lambda other: (abs(other.rating - own.rating), other.since))
        own.race = partner.race = _race_between(partner, own)
        partner.save()
    values = {
        name: getattr(own, name) for name in ("game", "size", "rating", "since", "seen_at", "race")
    }
    return Ticket.objects.update_or_create(player=player, defaults=values)[0]


def _are_near(one: Ticket, other: Ticket, now: int) -> bool:
    waited_s = (now - min(one.since, other.since)) / 1000
    return abs(one.rating - other.rating) <= _NEAR + _WIDENING_PER_S * waited_s


def _race_between(first: Ticket, second: Ticket) -> Race:
    return hosting.create_match(first.game, first.size, [first.player_id, second.player_id])
