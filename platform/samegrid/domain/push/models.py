import json

from django.db import models

from samegrid.domain.inbox.models import Item
from samegrid.domain.players.models import Player
from samegrid.domain.push.addresses import Address
from samegrid.infra.sealing import unseal

MAX_SUBSCRIPTIONS = 10


class Subscription(models.Model):
    """One browser's wish to be told of one player's items."""

    digest = models.CharField(primary_key=True, max_length=64)
    """Of its endpoint. The browser's session holds this."""
    sealed = models.TextField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    access = models.CharField(max_length=64)
    """The `access_stamp` under which the browser is signed in."""
    muted = models.JSONField(default=list)
    """The kinds of item that it is not told of."""
    language = models.CharField(max_length=35, default="en", db_default="en")
    """The code of that in which the browser last saw a page."""
    created_at = models.BigIntegerField()

    @property
    def address(self) -> Address | None:
        """None if it was made under another secret key."""
        text = unseal(self.sealed)
        return Address(*json.loads(text)) if text else None


class Push(models.Model):
    """What a browser has yet to be sent. It is deleted once a push service has taken it."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="+", db_index=False)
    item = models.ForeignKey(Item, models.CASCADE, related_name="+")
    due_at = models.BigIntegerField(db_index=True)
    tries = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "item"], name="one_push_an_item"),
        ]
