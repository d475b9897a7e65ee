"""A browser's subscription, from the asking until it signs out."""

import json
from collections.abc import Collection

from django.db import transaction

from samegrid.base import clock
from samegrid.base.ids import secret_digest
from samegrid.base.languages.choosing import spoken
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.push.addresses import Address
from samegrid.domain.push.models import MAX_SUBSCRIPTIONS, Subscription
from samegrid.domain.push.queries import access_stamp
from samegrid.infra.sealing import seal


@transaction.atomic
def subscribe(player_id: str, address: Address, muted: Collection[str] = ()) -> Subscription:
    """It replaces any with the same endpoint, whoever's, and the player's oldest over the limit."""
    address.host_and_path()
    address.keys()
    player = locked_player(player_id)
    subscription, _ = Subscription.objects.update_or_create(
        digest=secret_digest(address.endpoint),
        defaults={
            "sealed": seal(json.dumps(address)),
            "player": player,
            "access": access_stamp(player),
            "muted": sorted(set(muted)),
            "language": spoken().code,
            "created_at": clock.now(),
        },
    )
    others = player.push_subscriptions.exclude(digest=subscription.digest).order_by("-created_at")
    for oldest in others[MAX_SUBSCRIPTIONS - 1 :]:
        unsubscribe(oldest.digest)
    return subscription


@transaction.atomic
def unsubscribe(digest: str) -> None:
    if found := Subscription.objects.select_for_update().filter(digest=digest).first():
        found.delete()  # Under the lock, so that no new push refers to it meanwhile.


def note_language(digest: str) -> None:
    """Its browser now shows the site in the language that is being spoken."""
    outdated = Subscription.objects.filter(digest=digest).exclude(language=spoken().code)
    if outdated.exists():  # On SQLite, even an update of no row waits for the writer.
        outdated.update(language=spoken().code)


def note_sign_in(digest: str, user_id: int) -> None:
    """Its browser has signed in to that account. A guest's then lasts only if they are merged."""
    if account := Player.objects.filter(user=user_id).first():
        Subscription.objects.filter(digest=digest).update(access=access_stamp(account))
