from django.db import models
from django.db.models import F, Q

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH
from samegrid.domain.players.models import Player

MAX_FRIENDS = 500


class Friendship(models.Model):
    """Two friends have a row each. Whoever changes either locks both players."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="friendships", db_index=False)
    friend = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "friend"], name="one_friendship"),
            models.CheckConstraint(condition=~Q(player=F("friend")), name="friend_is_another"),
        ]


class FriendRequest(models.Model):
    """A blocked player's is stored too, and shown only to them, so that they cannot tell."""

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sender", "receiver"], name="one_friend_request"),
            models.CheckConstraint(
                condition=~Q(sender=F("receiver")), name="request_is_to_another"
            ),
        ]


class FriendLink(models.Model):
    """Makes whoever uses it a friend, until it is renewed. It is shown from `sealed`."""

    digest = models.CharField(primary_key=True, max_length=64)
    sealed = models.TextField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="friend_links")


class OpenProfile(models.Model):
    """Its player shows their history and presence to everyone."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")


class Server(models.Model):
    """A process that holds sockets. It renews this one row, however many players it has."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    seen_at = models.BigIntegerField()


class Stay(models.Model):
    """A player who has a socket on a server."""

    server = models.ForeignKey(Server, models.CASCADE, related_name="stays", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["server", "player"], name="one_stay")]
