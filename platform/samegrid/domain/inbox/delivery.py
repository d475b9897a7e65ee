"""The one way into an inbox."""

from collections.abc import Collection

from django.db.models import Model

from samegrid.base import clock
from samegrid.domain.friends.reach import reachable
from samegrid.domain.inbox.announcements import items_made
from samegrid.domain.inbox.models import Item, Kind
from samegrid.domain.inbox.topics import publish_inboxes
from samegrid.domain.players.locks import lock_players
from samegrid.domain.players.models import Player


def deliver(
    kind: Kind,
    event: str,
    *,
    sender_id: str | None,
    to: Collection[str],
    path: str,
    game: str = "",
    **about: Model,
) -> None:
    """In a transaction. Passes over those who have it already, who have gone, or whom the sender
    may not reach, and does not say so. `about` sets the item's other keys."""
    players = lock_players([*to, *filter(None, [sender_id])])
    if sender_id:
        sender = Player.objects.get(id=sender_id)
        players = set() if sender.retired else reachable(sender, players)
    told = Item.objects.filter(player__in=players, kind=kind, event=event)
    players -= set(told.values_list("player", flat=True))
    shared = {"kind": kind, "event": event, "sender_id": sender_id, "path": path, "game": game}
    items = [Item(player_id=key, created_at=clock.now(), **shared, **about) for key in players]
    if ids := [item.id for item in Item.objects.bulk_create(items)]:
        items_made.announce(f"{min(ids)} {max(ids)}")
    publish_inboxes(players)
