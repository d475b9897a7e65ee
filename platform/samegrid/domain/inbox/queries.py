from collections.abc import Collection

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum

from samegrid.base import clock
from samegrid.base.ids import read_code, read_id
from samegrid.domain.blocks.models import Block
from samegrid.domain.challenges.models import Answer
from samegrid.domain.inbox.models import Item, Kind
from samegrid.domain.races.models import Entry, State
from samegrid.domain.rushes.models import Run
from samegrid.infra.rows import Among

_IS_BLOCKED = Exists(Block.objects.filter(player=OuterRef("player"), blocked=OuterRef("sender")))
_IS_SEATED = Exists(Entry.objects.filter(race=OuterRef("race"), player=OuterRef("player")))
_IS_ANSWERED = Exists(
    Answer.objects.filter(
        challenge=OuterRef("challenge"),
        attempt__player=OuterRef("player"),
        attempt__time_ms__isnull=False,
    )
)
_IS_CLIMBED = Exists(Run.objects.filter(ladder=OuterRef("run__ladder"), player=OuterRef("player")))
_HOST_IS_THERE = Q(
    Exists(Entry.objects.filter(race=OuterRef("race"), player=OuterRef("sender")))
) | Q(race__host=F("sender"), race__host_races=False)
_ASKS_FOR_AN_ANSWER = Q(
    kind__in=[Kind.FRIEND_REQUEST, Kind.RACE_INVITE, Kind.CHALLENGE, Kind.RUSH_CHALLENGE]
)
_INVITATION_MS = 60 * 60 * 1000


def is_waiting() -> Q:
    """The player has yet to answer the item, and still can."""
    is_open = Q(race__state=State.LOBBY, created_at__gt=clock.now() - _INVITATION_MS)
    return (
        Q(kind=Kind.FRIEND_REQUEST, request__isnull=False)
        | Q(is_open, _HOST_IS_THERE, ~_IS_SEATED, kind=Kind.RACE_INVITE)
        | Q(~_IS_ANSWERED, kind=Kind.CHALLENGE)
        | Q(~_IS_CLIMBED, kind=Kind.RUSH_CHALLENGE)
    )


def is_unread() -> Q:
    """What has been answered, or has lapsed, is as good as read."""
    return Q(~_ASKS_FOR_AN_ANSWER | is_waiting(), read=False)


def shown_items() -> QuerySet[Item]:
    """A block hides what came before it, too."""
    return Item.objects.filter(~_IS_BLOCKED)


def invited_to(code: str, host_id: str) -> set[str]:
    sent = Item.objects.filter(kind=Kind.RACE_INVITE, race=read_code(code), sender=host_id)
    return set(sent.values_list("player", flat=True))


def challenged_with(attempt_id: str, sender_id: str) -> set[str]:
    sent = Item.objects.filter(
        kind=Kind.CHALLENGE, challenge__attempt=read_id(attempt_id), sender=sender_id
    )
    return set(sent.values_list("player", flat=True))


def sent_rush(code: str, sender_id: str) -> set[str]:
    sent = Item.objects.filter(kind=Kind.RUSH_CHALLENGE, run=read_code(code), sender=sender_id)
    return set(sent.values_list("player", flat=True))


def stamps_of(player_ids: Collection[str]) -> dict[str, int]:
    """For each inbox that has items, a number that changes when it does."""
    inboxes = shown_items().filter(Among("player", player_ids)).values_list("player")
    sums = inboxes.annotate(
        items=Sum("id"),
        unread=Count("id", filter=is_unread()),
        waiting=Count("id", filter=is_waiting()),
    )
    return {player_id: hash(tuple(figures)) for player_id, *figures in sums}
