"""The download names a subscription's push service, but holds neither its address nor its keys."""

from urllib.parse import urlsplit

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.push.models import Push, Subscription
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    guest.push_subscriptions.update(player=account)


def _delete(player: Player) -> None:
    player.push_subscriptions.all().delete()


def _export(player: Player) -> Json:
    return {
        "push_subscriptions": [
            {
                "service": urlsplit(address.endpoint).hostname
                if (address := row.address)
                else None,
                "muted": row.muted,
                "language": row.language,
                "created_at": row.created_at,
            }
            for row in player.push_subscriptions.order_by("created_at")
        ]
    }


FOLLOWING = Following(
    references=(
        Reference(Subscription, keeps=Keeps.NOT_AT_ALL),
        Reference(Push, "subscription__player", keeps=Keeps.NOT_AT_ALL),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
