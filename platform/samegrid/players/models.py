from django.db import models

from samegrid import clock
from samegrid.ids import ID_LENGTH, new_id
from samegrid.players.names import MAX_NAME_LENGTH


class Player(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~models.Q(name=""), name="player_has_a_name"),
        ]


class Token(models.Model):
    """A program's key to a player. Only its hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.BigIntegerField(default=clock.now)
