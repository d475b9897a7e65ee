"""What a deleted player sent goes with them. The download names senders, but holds no id of one."""

from django.db.models import Exists, OuterRef, Q

from samegrid.domain.inbox.models import Item
from samegrid.domain.inbox.queries import shown_items
from samegrid.domain.inbox.topics import publish_inboxes
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    both = [guest, account]
    had_too = account.inbox.filter(kind=OuterRef("kind"), event=OuterRef("event"))
    guest.inbox.filter(Exists(had_too)).delete()
    Item.objects.filter(player__in=both, sender__in=both).delete()
    guest.inbox.update(player=account)
    Item.objects.filter(sender=guest).update(sender=account)
    publish_inboxes([account.id])


def _delete(player: Player) -> None:
    Item.objects.filter(Q(player=player) | Q(sender=player)).delete()


def _export(player: Player) -> Json:
    items = shown_items().filter(player=player).select_related("sender").order_by("id")
    return {
        "inbox": [
            {
                "kind": item.kind,
                "from": item.sender and item.sender.shown_name,
                "path": item.path,
                "created_at": item.created_at,
                "read": item.read,
            }
            for item in items
        ]
    }


FOLLOWING = Following(
    references=(
        Reference(Item, keeps=Keeps.NOT_AT_ALL),
        Reference(Item, "sender", keeps=Keeps.NOT_AT_ALL),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
