from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import F, Q

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.players.models import Player
from samegrid_games.game import AnyGame
from samegrid_games.registry import game_named
from samegrid_solvers.chart import Recipe
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.rng import MAX_SEED


class ChartQuerySet(models.QuerySet["Chart"]):
    def in_pool(self) -> "ChartQuerySet":
        """Those that can be handed out. A stored pool may also hold some that need a guess."""
        return self.filter(pooled=True).exclude(difficulty=SEARCH)


class Chart(models.Model):
    """A puzzle as it was generated or supplied, with both of its proofs."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    game = models.CharField(max_length=32)
    size = models.PositiveSmallIntegerField()
    seed = models.BigIntegerField(null=True)
    generator = models.PositiveSmallIntegerField(null=True)
    asked_difficulty = models.CharField(max_length=8, blank=True, default="")
    """The recipe's grade. Blank, not null, for the default recipe: nulls are never duplicates."""
    difficulty = models.CharField(max_length=8)
    """As measured: a grade, or `search`."""
    puzzle = models.JSONField()
    digest = models.CharField(max_length=64)
    """Of the puzzle exactly as it stands; `fingerprint` is shared with its twins."""
    fingerprint = models.CharField(max_length=32, db_index=True)
    solutions = models.JSONField()
    """By goal."""
    facts = models.JSONField()
    times = models.JSONField(null=True)
    """By goal. A chart from before they were kept has none, so read them with `times_of`."""
    first_solver = models.CharField(max_length=64)
    first_steps = models.PositiveBigIntegerField()
    second_solver = models.CharField(max_length=64)
    second_steps = models.PositiveBigIntegerField()
    pooled = models.BooleanField(default=False)
    """Waiting in the pool: nobody has been given it."""
    secret_until = models.BigIntegerField(default=0)
    """Before this, its seed is told to nobody."""
    created_at = models.BigIntegerField(default=clock.now)

    objects = ChartQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["game", "size"], condition=Q(pooled=True), name="pool"),
            models.Index(
                fields=["created_at"], condition=Q(times__isnull=True), name="untimed_charts"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "size", "seed", "generator", "asked_difficulty"],
                name="one_chart_for_a_recipe",
            ),
            models.UniqueConstraint(
                fields=["digest"], condition=Q(seed=None), name="one_chart_for_a_supplied_puzzle"
            ),
            models.CheckConstraint(
                condition=Q(seed=None, generator=None, pooled=False)
                | Q(seed__isnull=False, seed__range=(0, MAX_SEED), generator__isnull=False),
                name="chart_has_a_whole_recipe_or_none",
            ),
            models.CheckConstraint(
                condition=Q(asked_difficulty="")
                | Q(asked_difficulty=F("difficulty"), seed__isnull=False),
                name="chart_has_the_grade_that_was_asked",
            ),
            models.CheckConstraint(
                condition=~Q(first_solver="")
                & ~Q(second_solver="")
                & ~Q(first_solver=F("second_solver")),
                name="chart_is_proved_by_two_solvers",
            ),
        ]

    @property
    def rules(self) -> AnyGame:
        return game_named(self.game)

    @cached_property
    def parsed_puzzle(self) -> Any:
        return self.rules.read_puzzle(self.puzzle)

    @property
    def recipe(self) -> Recipe | None:
        if self.seed is None or self.generator is None:
            return None
        return Recipe(
            self.game, self.size, self.seed, self.generator, self.asked_difficulty or None
        )


class Scale(models.Model):
    """What a game's typical times are multiplied by, to suit the site's own players."""

    game = models.CharField(primary_key=True, max_length=32)
    factor = models.FloatField()


class SightingQuerySet(models.QuerySet["Sighting"]):
    def helped(self) -> "SightingQuerySet":
        """Those whose player has had a hint or been shown a solution."""
        return self.exclude(hinted_at=None, revealed_at=None)


class Sighting(models.Model):
    """A player has had a look at a puzzle, and so at all its twins."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="sightings")
    fingerprint = models.CharField(max_length=32)
    seen_at = models.BigIntegerField(default=clock.now)
    revealed_at = models.BigIntegerField(null=True)
    """When the player was first shown a solution."""
    hinted_at = models.BigIntegerField(null=True)
    """When the player first had a hint."""
    next_hint_at = models.BigIntegerField(null=True)
    """Before this the player has no further hint, if the puzzle is in an open contest."""

    objects = SightingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fingerprint", "player"], name="first_sighting_only"),
        ]
