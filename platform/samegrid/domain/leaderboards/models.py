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


class Survey(models.Model):
    """How many rows of a large leaderboard were ahead of each milestone, at one instant."""

    name = models.CharField(primary_key=True, max_length=200)
    scope = models.CharField(max_length=100, db_index=True)
    """Which rows of which table can be on the leaderboard."""
    of_accounts = models.BooleanField()
    asked_at = models.BigIntegerField()
    taken = models.PositiveIntegerField(default=0)
    """How many times. Until the first, it has no milestones."""
    total = models.PositiveBigIntegerField(default=0)
    milestones = models.JSONField(default=list)
    """In order. Each is a row's figures, negated where more is better, and then the count."""


class Shift(models.Model):
    """A row that came onto a leaderboard or left it since its survey. Triggers write these."""

    survey = models.ForeignKey(Survey, models.CASCADE, related_name="shifts")
    change = models.SmallIntegerField()
    # The row's figures, under the names that they have in its own table.
    time_ms = models.BigIntegerField(null=True)
    score = models.BigIntegerField(null=True)
    undone = models.BigIntegerField(null=True)
    finished_at = models.BigIntegerField(null=True)
    fewest = models.BigIntegerField(null=True)
    finished = models.BigIntegerField(null=True)
    rating = models.BigIntegerField(null=True)
    provisional = models.BooleanField(null=True)
