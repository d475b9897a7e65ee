from django.db import models

from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Race


class Ticket(models.Model):
    """A player who is waiting. It lapses unless they keep asking."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    game = models.CharField(max_length=32)
    size = models.PositiveSmallIntegerField()
    at_level = models.BooleanField(default=False, db_default=False)
    """If both tickets say so, the race's grade suits the racers."""
    rating = models.IntegerField()
    since = models.BigIntegerField()
    seen_at = models.BigIntegerField(db_index=True)
    race = models.ForeignKey(Race, models.CASCADE, null=True, related_name="+")
    """Set when a partner is found, until the player is told."""
