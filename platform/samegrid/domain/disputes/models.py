from django.db import models
from django.db.models import Q

from samegrid.base import clock
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player


class Report(models.Model):
    """Asks a person to look at a result. From the result's own player, it is their request.

    It holds no words, so nobody can be insulted through it.
    """

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="reports", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    created_at = models.BigIntegerField(default=clock.now)
    answered = models.BooleanField(default=False)
    """An operator has ruled on the result since."""

    class Meta:
        indexes = [models.Index(fields=["attempt"], condition=Q(answered=False), name="unanswered")]
        constraints = [models.UniqueConstraint(fields=["attempt", "player"], name="one_report")]
