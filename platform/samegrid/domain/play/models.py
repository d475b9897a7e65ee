from django.db import models
from django.db.models import F, Q

from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.ordering import BY_SCORE, BY_TIME
from samegrid.domain.players.models import Player

MAX_MOVES = 10_000
_COUNTED = Q(held=False, superseded=False)


class PracticeReason(models.TextChoices):
    ASSISTED = "assisted"
    SEEN = "seen"
    RESTORED = "restored"
    CUSTOM = "custom"
    PACER = "pacer"
    PAUSED = "paused"


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def open(self, now: int) -> "AttemptQuerySet":
        """Those that can still be played, or soon can."""
        return self.filter(Q(deadline=None) | Q(deadline__gt=now), time_ms=None, closed_at=None)


class Attempt(models.Model):
    """Board, undo history and score are not columns: they are folds of the moves."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="attempts")
    goal = models.CharField(max_length=16)
    practice_reason = models.CharField(max_length=16, choices=PracticeReason, blank=True)
    """Empty while the attempt is ranked."""
    continues = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    ghost = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    """The earlier finish that it races."""
    started_at = models.BigIntegerField()
    """In the future during a race's countdown, when even its owner may not open it. The end of a
    pause moves it on, so that a running clock always reads the time since this instant."""
    paused_at = models.BigIntegerField(null=True)
    paused_seq = models.PositiveIntegerField(null=True)
    """The pause holds only while this is `seq`: a move cancels it, and its time then counts."""
    paused_ms = models.PositiveBigIntegerField(default=0, db_default=0)
    """How far pauses have moved `started_at`."""
    deadline = models.BigIntegerField(null=True)
    """Set in a race, and on a scoreboard."""
    scoreboard = models.CharField(max_length=ID_LENGTH, null=True)  # noqa: DJ001
    """The key under which a higher noun scores it with attempts on other charts. Null and not
    blank for none, or SQLite would not use the index that leaves those out."""
    closed_at = models.BigIntegerField(null=True)
    """When it ended without a finish."""
    seq = models.PositiveIntegerField(default=0)
    time_ms = models.PositiveBigIntegerField(null=True)
    score = models.PositiveIntegerField(null=True)
    undone = models.PositiveIntegerField(null=True)
    held = models.BooleanField(default=False)
    pending = models.BooleanField(default=False, db_default=False)
    """Finished, and waiting for its verdict. Meanwhile it is not held, and counts for nothing."""
    sets_level = models.BooleanField(default=False, db_default=False)
    """Its size and grade became its player's level in the game."""
    dismissed = models.BooleanField(default=False, db_default=False)
    """Left out of its player's unfinished puzzles. It stays open, so that nothing is lost."""

    objects = AttemptQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["started_at"], condition=Q(pending=True), name="pending"),
            models.Index(
                fields=["scoreboard", "player"],
                condition=Q(scoreboard__isnull=False),
                name="scoreboards",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "chart", "goal"],
                condition=Q(time_ms=None, closed_at=None, deadline=None, continues=None),
                name="one_open_attempt_on_a_chart",
            ),
            models.CheckConstraint(
                condition=Q(time_ms=None, score=None, undone=None, held=False)
                | Q(
                    time_ms__isnull=False,
                    score__isnull=False,
                    undone__isnull=False,
                    closed_at=None,
                    seq__gt=0,
                ),
                name="attempt_has_a_whole_result_or_none",
            ),
            models.CheckConstraint(
                condition=Q(practice_reason__in=["", *PracticeReason.values]),
                name="attempt_has_a_known_practice_reason",
            ),
            models.CheckConstraint(
                condition=Q(deadline=None) | Q(deadline__gt=F("started_at")),
                name="attempt_starts_before_its_deadline",
            ),
            models.CheckConstraint(
                condition=Q(paused_at=None, paused_ms=0)
                | (Q(deadline=None) & ~Q(practice_reason="")),
                name="only_practice_alone_is_paused",
            ),
        ]

    @property
    def ranked(self) -> bool:
        return not self.practice_reason

    @property
    def can_be_held(self) -> bool:
        """A scoreboard scores even a player who had seen a twin of the chart."""
        return self.ranked or self.scoreboard is not None

    @property
    def finished(self) -> bool:
        return self.time_ms is not None

    @property
    def counts(self) -> bool:
        """Whether it is a result that leaderboards, ratings and links may use."""
        return self.finished and self.ranked and not self.held and not self.pending

    @property
    def paused_since(self) -> int | None:
        return self.paused_at if self.paused_seq == self.seq else None

    def elapsed_ms(self, now: int) -> int:
        """What its clock reads."""
        if self.time_ms is not None:
            return self.time_ms
        stops = (now, self.paused_since, self.closed_at, self.deadline)
        return max(0, min(stop for stop in stops if stop is not None) - self.started_at)

    def is_racing(self, now: int) -> bool:
        return self.deadline is not None and not self.finished and not self.is_closed(now)

    def can_pause(self, now: int) -> bool:
        return self.deadline is None and not self.finished and not self.is_closed(now)

    def is_closed(self, now: int) -> bool:
        """Ended without a finish. A deadline counts whether or not anyone has acted on it yet."""
        overdue = self.deadline is not None and now >= self.deadline
        return not self.finished and (self.closed_at is not None or overdue)


class Move(models.Model):
    pk = models.CompositePrimaryKey("attempt", "seq")
    """This key is what settles resends, two tabs and two server processes."""
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    at_ms = models.PositiveBigIntegerField()
    """From the attempt's start to the server's receipt."""
    data = models.JSONField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(seq__range=(1, MAX_MOVES)), name="move_number_is_in_range"
            ),
        ]


class HeldResult(Attempt):
    """The name under which the admin site lists results to look at."""

    class Meta:
        proxy = True


class FirstFinishQuerySet(models.QuerySet["FirstFinish"]):
    def standing(self) -> "FirstFinishQuerySet":
        return self.filter(superseded=False)

    def counted(self) -> "FirstFinishQuerySet":
        """Those that leaderboards show."""
        return self.filter(_COUNTED)


class FirstFinish(models.Model):
    """A player's first ranked finish of a chart. Only its standing ever changes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="first_finishes")
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="first_finishes", db_index=False)
    goal = models.CharField(max_length=16)
    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="first_finish")
    time_ms = models.PositiveBigIntegerField()
    score = models.PositiveIntegerField()
    undone = models.PositiveIntegerField()
    held = models.BooleanField()
    """Also while its attempt's verdict is pending, which keeps it off every leaderboard."""
    finished_at = models.BigIntegerField()
    superseded = models.BooleanField(default=False)
    """A merge showed that the player had seen the chart before. Its attempt is practice."""

    objects = FirstFinishQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["chart", "goal", *order, "player"], condition=_COUNTED, name=name)
            for name, order in (("finishes_by_time", BY_TIME), ("finishes_by_score", BY_SCORE))
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["chart", "goal", "player"],
                condition=Q(superseded=False),
                name="one_first_finish",
            ),
        ]


class PersonalBest(models.Model):
    """In a game that keeps it: the fewest that a player has needed on a chart, in any play."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="+", db_index=False)
    goal = models.CharField(max_length=16)
    fewest = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["chart", "goal", "fewest", "player"], name="bests_in_order")
        ]
        constraints = [
            models.UniqueConstraint(fields=["chart", "goal", "player"], name="one_personal_best"),
        ]
