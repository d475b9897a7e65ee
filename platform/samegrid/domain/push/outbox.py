"""Which of the pushes that are owed should go, judged at the moment of sending."""

from django.db import transaction

from samegrid.base import clock
from samegrid.domain.friends.presence import online_ids
from samegrid.domain.inbox.models import Item, Kind
from samegrid.domain.inbox.queries import is_unread, shown_items
from samegrid.domain.push.actions import unsubscribe
from samegrid.domain.push.models import Push
from samegrid.domain.push.queries import access_stamp

URGENT_KINDS = (Kind.RACE_INVITE, Kind.TOURNAMENT_START)
_URGENT_LIFETIME_MS = 10 * 60 * 1000
_FIRST_RETRY_MS = 30_000
_LEAVING_MS = 60_000
"""A phone that has just been put away still looks online for most of this."""


def time_left_ms(item: Item) -> int:
    """Until word of it is not worth having."""
    lifetime = _URGENT_LIFETIME_MS if item.kind in URGENT_KINDS else clock.DAY_MS
    return item.created_at + lifetime - clock.now()


@transaction.atomic
def claim_due(most: int) -> list[Push]:
    """Each is put off until its next try, so a worker that dies with it loses nothing."""
    due = Push.objects.filter(due_at__lte=clock.now()).order_by("due_at")
    whole = due.select_related("subscription__player__user", "item__sender", "item__club")
    pushes = list(whole.select_for_update(skip_locked=True, of=["self"])[:most])
    for push in pushes:
        push.due_at = clock.now() + _FIRST_RETRY_MS * 2**push.tries
        push.tries += 1
    Push.objects.bulk_update(pushes, ["due_at", "tries"])
    return pushes


def any_due() -> bool:
    return Push.objects.filter(due_at__lte=clock.now()).exists()


def sift(pushes: list[Push]) -> list[Push]:
    """Those to send. The others are dropped, or wait to see whether their player is leaving."""
    items = shown_items().filter(is_unread(), id__in=[push.item_id for push in pushes])
    unread = set(items.values_list("id", "player"))
    online = set(online_ids().filter(player__in=[push.item.player_id for push in pushes]))
    to_send = []
    for push in pushes:
        subscription, item = push.subscription, push.item
        is_wanted = (item.id, subscription.player_id) in unread and (
            item.kind not in subscription.muted and time_left_ms(item) > 0
        )
        if subscription.access != access_stamp(subscription.player):
            unsubscribe(subscription.digest)
        elif is_wanted and item.player_id not in online:
            to_send.append(push)
        elif is_wanted and clock.now() < (second_look := item.created_at + _LEAVING_MS):
            Push.objects.filter(id=push.id).update(due_at=second_look, tries=0)
        else:
            settle(push)
    return to_send


def settle(push: Push) -> None:
    Push.objects.filter(id=push.id).delete()
