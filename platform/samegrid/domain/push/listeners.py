from samegrid.base import clock
from samegrid.domain.inbox.announcements import items_made
from samegrid.domain.inbox.models import Item
from samegrid.domain.players.locks import lock_players
from samegrid.domain.push.models import Push


@items_made.listener("owe pushes for new items")
def owe_pushes(id_range: str) -> None:
    """Only writes rows, since it runs within a request or a move."""
    items = Item.objects.filter(
        id__range=id_range.split(), player__push_subscriptions__isnull=False
    )
    lock_players({key for both in items.values_list("player", "sender") for key in both if key})
    pairs = items.values_list("id", "player__push_subscriptions")
    Push.objects.bulk_create(
        [Push(item_id=item, subscription_id=key, due_at=clock.now()) for item, key in pairs],
        ignore_conflicts=True,
    )
