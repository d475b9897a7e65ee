from django.db import models

from samegrid.domain.players.models import Player


class AtlasTotal(models.Model):
    """A player's counted finishes of one atlas, added up. Only `recount_atlas_totals` writes it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)
    goal = models.CharField(max_length=16)
    finished = models.PositiveIntegerField(default=0)
    time_ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "goal", "-finished", "time_ms", "player"],
                name="atlas_totals_in_order",
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "goal"], name="one_atlas_total"),
        ]
