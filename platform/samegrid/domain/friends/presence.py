"""Who is online: anyone with a socket on a server that still renews its row."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.domain.friends.models import Server, Stay
from samegrid.domain.friends.queries import friendships
from samegrid.domain.friends.topics import presence_topic
from samegrid.domain.players.models import Player
from samegrid.infra import events
from samegrid.infra.rows import Among

RENEWAL_S = 5
_LIFETIME_MS = 4 * RENEWAL_S * 1000


def online_ids() -> QuerySet[Stay, str]:
    """To be narrowed, or used as a subquery."""
    vouched_for = Stay.objects.filter(server__seen_at__gte=clock.now() - _LIFETIME_MS)
    return vouched_for.values_list("player", flat=True)


def renew(server_id: str) -> bool:
    """False if the server is not known, or was given up for dead. It then has no stays."""
    return Server.objects.filter(id=server_id).update(seen_at=clock.now()) > 0


@transaction.atomic
def record(server_id: str, arrived: Collection[str], departed: Collection[str] = ()) -> bool:
    """Returns what `renew` would have."""
    if not (was_known := renew(server_id)):
        Server.objects.create(id=server_id, seen_at=clock.now())
    Stay.objects.filter(Among("player", departed), server=server_id).delete()
    players = Player.objects.filter(Among("id", arrived)).order_by("id")
    stays = [Stay(server_id=server_id, player_id=key) for (key,) in players.values_list("id")]
    Stay.objects.bulk_create(stays, ignore_conflicts=True)
    tell_friends_of([*arrived, *departed])
    return was_known


def sweep() -> None:
    """Forgets the servers that have stopped, and with them their players' stays."""
    dead = Server.objects.filter(seen_at__lt=clock.now() - _LIFETIME_MS)
    if dead.exists():
        with transaction.atomic():
            gone = list(Stay.objects.filter(server__in=dead).values_list("player", flat=True))
            dead.delete()
            tell_friends_of(gone)


def tell_friends_of(player_ids: Collection[str]) -> None:
    """Only those who are online, and each once."""
    watching = friendships().filter(Among("player", player_ids), friend__in=online_ids())
    for friend_id in watching.values_list("friend", flat=True).distinct():
        events.publish_change(presence_topic(friend_id))
