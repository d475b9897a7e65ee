from collections.abc import Collection

from django.db import models
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.ids import CODE_LENGTH, new_code
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid.domain.clubs.models import Club
from samegrid.domain.play.models import Attempt, AttemptQuerySet
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Race
from samegrid.domain.tournaments.usual_names import written_title

NO_SUCH_TOURNAMENT = Text("There is no tournament with that code.")
MAX_PLAYERS = 1000
MAX_NAME_LENGTH = 48


class Format(models.TextChoices):
    ROUNDS = "rounds"
    RUSH = "rush"


class Step(models.TextChoices):
    """What is stored. A round is `PLAY` from when it is prepared, a little before its start."""

    LOBBY = "lobby"
    PLAY = "play"
    BREAK = "break"
    FINISHED = "finished"


class Standing(models.TextChoices):
    IN = "in"
    LEFT = "left"
    """After the start. They keep their place, and sit out what is still to come."""
    WITHDRAWN = "withdrawn"
    """With no place. The row stays so that a hidden name stays hidden."""
    REMOVED = "removed"


PLACED = (Standing.IN, Standing.LEFT)


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def involving(self, player_ids: Collection[str]) -> "TournamentQuerySet":
        organised = Tournament.objects.filter(organiser__in=player_ids).values("code")
        joined = Participant.objects.filter(player__in=player_ids).order_by().values("tournament")
        return self.filter(code__in=organised.union(joined))


class Tournament(models.Model):
    """No move and no finish writes this row: the table is worked out from the attempts."""

    code = models.CharField(primary_key=True, max_length=CODE_LENGTH, default=new_code)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    format = models.CharField(max_length=8, choices=Format)
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="+")
    organiser_plays = models.BooleanField(default=True)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="tournaments")
    for_club = models.BooleanField(default=False)
    """Outlasts the club, whose deletion must not open it to all."""
    solo = models.BooleanField(default=False, db_default=False)
    """A Rush that only its organiser sees and plays. Whoever made it keeps its charts secret."""
    teams = models.JSONField(default=list)
    """Their names."""
    pick_teams = models.BooleanField(default=True)
    break_s = models.PositiveIntegerField(null=True)
    """None if each round waits for the organiser."""
    games = models.JSONField(default=list)
    duration_s = models.PositiveIntegerField(null=True)
    scheduled_for = models.BigIntegerField(null=True)
    notice_at = models.BigIntegerField(null=True)
    """When its start is to be announced. None once that is done."""
    drawn = models.BooleanField(default=False)
    """Every stage has its chart."""
    step = models.CharField(max_length=8, choices=Step, default=Step.LOBBY)
    round = models.PositiveSmallIntegerField(default=0)
    """The last to have been prepared. A Rush is one round."""
    race = models.OneToOneField(Race, models.PROTECT, null=True, related_name="+")
    """That round's."""
    paused = models.BooleanField(default=False)
    ended_early = models.BooleanField(default=False)
    starts_at = models.BigIntegerField(null=True)
    next_at = models.BigIntegerField(null=True)
    """When the last round to be prepared starts, or in a break the next, if that is known."""
    ends_at = models.BigIntegerField(null=True)
    """A Rush's deadline, and any finished tournament's end."""
    due_at = models.BigIntegerField(null=True, db_index=True)
    """When time alone will next give it something to do."""
    version = models.PositiveIntegerField(default=1)
    created_at = models.BigIntegerField(default=clock.now)
    next = models.OneToOneField("self", models.SET_NULL, null=True, related_name="previous")

    objects = TournamentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["step"], condition=Q(step=Step.PLAY), name="tournaments_in_play"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(format=Format.ROUNDS, duration_s=None)
                | Q(format=Format.RUSH, duration_s__isnull=False, race=None),
                name="only_a_rush_has_a_duration",
            ),
            models.CheckConstraint(
                condition=Q(step=Step.LOBBY, round=0)
                | Q(step__in=[Step.PLAY, Step.BREAK], drawn=True, starts_at__isnull=False)
                | Q(step=Step.FINISHED, ends_at__isnull=False),
                name="started_tournament_has_charts_and_times",
            ),
        ]

    @property
    def shown_name(self) -> str:
        return written_title(self.name)

    @property
    def is_rush(self) -> bool:
        return self.format == Format.RUSH

    @property
    def is_private(self) -> bool:
        """Its link is not enough to see it."""
        return self.for_club or self.solo

    @property
    def attempts(self) -> AttemptQuerySet:
        return Attempt.objects.filter(scoreboard=self.code)

    def opens_after(self, instant: int) -> int | None:
        """When a round that is prepared will be shown, if that is still to come."""
        is_prepared = self.step == Step.PLAY and self.next_at is not None
        return self.next_at if is_prepared and instant < (self.next_at or 0) else None


class Stage(models.Model):
    """A round, or a rung of a Rush's ladder."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="stages", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=32)
    size = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8)
    time_limit_s = models.PositiveIntegerField(null=True)
    """None for a rung."""
    chart = models.ForeignKey(Chart, models.PROTECT, null=True, related_name="+")
    race = models.OneToOneField(Race, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_stage_of_a_number"),
        ]


class Participant(models.Model):
    """Ids rise in the order of joining. It is changed under its player's lock."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="participants", db_index=False
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    standing = models.CharField(max_length=16, choices=Standing, default=Standing.IN)
    team = models.PositiveSmallIntegerField(null=True)
    """An index into the tournament's teams."""
    name_hidden = models.BooleanField(default=False)
    starts_at = models.BigIntegerField(null=True)
    """With `ends_at`, their own clock in a Rush."""
    ends_at = models.BigIntegerField(null=True)
    skipped = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_participant"),
        ]
