from django.contrib.auth.models import User
from django.db import models

from samegrid import clock
from samegrid.ids import ID_LENGTH, new_id
from samegrid.players.names import MAX_NAME_LENGTH

HIDDEN_NAME = "Hidden name"


class Player(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    name_hidden = models.BooleanField(default=False)
    user = models.OneToOneField(User, models.PROTECT, null=True, related_name="player")
    """None for a guest."""
    retired = models.BooleanField(default=False)
    """Deleted, or merged into an account. The row stays for the standings of past races."""
    created_at = models.BigIntegerField(default=clock.now)
    seen_at = models.BigIntegerField(default=clock.now)
    """The last use of a cookie or token, to within a day."""

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~models.Q(name=""), name="player_has_a_name"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return HIDDEN_NAME if self.name_hidden else self.name


class Token(models.Model):
    """A program's key to a player. Only its hash is kept."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    digest = models.CharField(unique=True, max_length=64)
    label = models.CharField(max_length=MAX_NAME_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.BigIntegerField(default=clock.now)
