from typing import Literal, get_args

from django.db import models
from django.db.models import Q

from samegrid.base.ids import CHALLENGE_CODE_LENGTH
from samegrid.domain.charts.models import Chart
from samegrid.domain.players.models import Player
from samegrid.domain.tournaments.models import Tournament

ALL_GAMES = ""
DAILY_DURATION_S = 180
Duration = Literal[180, 300, 600]
DURATIONS_S: tuple[Duration, ...] = get_args(Duration)


class Ladder(models.Model):
    """Charts that any number of players can climb, each when they like and only once."""

    game = models.CharField(max_length=32, blank=True)
    """Empty if all games take turns."""
    duration_s = models.PositiveIntegerField()
    day = models.DateField(null=True, unique=True)
    """Set for a daily Rush."""
    spare = models.BooleanField(default=False)
    """Made ahead of time, and not yet given to anyone."""

    class Meta:
        indexes = [
            models.Index(fields=["game", "duration_s"], condition=Q(spare=True), name="spares"),
        ]


class Rung(models.Model):
    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="rungs", db_index=False)
    number = models.PositiveSmallIntegerField()
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["ladder", "number"], name="one_rung_of_a_number"),
        ]


class Run(models.Model):
    """One player's try at a ladder. It is played as a tournament of one, so that no move, finish
    or reading of it costs more for the others who climb that ladder."""

    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="+"
    )
    ladder = models.ForeignKey(Ladder, models.PROTECT, related_name="runs", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    started_at = models.BigIntegerField(db_index=True)
    answers = models.ForeignKey("self", models.SET_NULL, null=True, related_name="replies")
    """The run whose challenge it took up."""
    link = models.CharField(max_length=CHALLENGE_CODE_LENGTH, null=True, unique=True)  # noqa: DJ001
    """The code of its challenge, once it has been made one."""
    over = models.BooleanField(default=False)
    finishes_ms = models.JSONField(default=list)
    """Once it is over: from its start to each finish that counts."""
    solved = models.PositiveSmallIntegerField(default=0)
    time_ms = models.PositiveIntegerField(default=0)
    """The last of those."""
    listed = models.BooleanField(default=False)
    """It is on a daily's leaderboard, and so is counted in a band."""

    class Meta:
        indexes = [
            models.Index(
                fields=["ladder", "-solved", "time_ms", "player"],
                condition=Q(listed=True),
                name="listed_runs",
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["ladder", "player"], name="one_run_on_a_ladder"),
        ]

    @property
    def code(self) -> str:
        return self.tournament_id

    @property
    def seconds(self) -> int:
        return self.time_ms // 1000

    @property
    def key(self) -> tuple[int, int]:
        """The less, the better. Runs are compared by the whole seconds that pages show."""
        return -self.solved, self.seconds


class Band(models.Model):
    """How many listed runs have one result. A rank is a sum over these, of which a ladder has at
    most one for each rung and second, however many play."""

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="bands", db_index=False)
    solved = models.PositiveSmallIntegerField()
    seconds = models.PositiveIntegerField()
    runs = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ladder", "solved", "seconds"], name="one_band"),
        ]
