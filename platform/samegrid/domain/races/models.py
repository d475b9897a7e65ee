from collections.abc import Collection
from functools import cached_property

from django.db import models
from django.db.models import F, Q

from samegrid.base import clock
from samegrid.base.ids import (
    CODE_LENGTH,
    ID_LENGTH,
    ROOM_CODE_LENGTH,
    new_code,
    new_id,
    new_room_code,
)
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player

NO_SUCH_RACE = Text("There is no race with that code.")
MAX_RACERS = 64
MAX_PACERS = 7
SHORTEST_LIMIT_S = 5
LONGEST_LIMIT_S = 3600


class State(models.TextChoices):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    FINISHED = "finished"


class Mode(models.TextChoices):
    SPEED = "speed"
    SCORE = "score"


class Kind(models.TextChoices):
    HOSTED = "hosted"
    QUICK_MATCH = "quick_match"
    COMPUTER = "computer"
    ROUND = "round"


class UnratedReason(models.TextChoices):
    BOARDS_SHOWN = "boards_shown"
    SUPPLIED_PUZZLE = "supplied_puzzle"
    CHOSEN_SEED = "chosen_seed"
    SEEN = "seen"
    RACER_REMOVED = "racer_removed"
    CALLED_OFF = "called_off"


class EndReason(models.TextChoices):
    ALL_DONE = "all_done"
    TIME_LIMIT = "time_limit"
    ABSENT = "absent"
    CALLED_OFF = "called_off"


class Room(models.Model):
    """A lasting way in to a line of races. Its code is longer than theirs, so it is never one."""

    code = models.CharField(primary_key=True, max_length=ROOM_CODE_LENGTH, default=new_room_code)
    keeper = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="rooms")
    """The usual host, who takes over any lobby that they enter."""
    created_at = models.BigIntegerField(default=clock.now)


class RaceQuerySet(models.QuerySet["Race"]):
    def due_by(self, instant: int) -> "RaceQuerySet":
        """A round's start is left to its owner, who may put it off."""
        starting = Q(state=State.COUNTDOWN, starts_at__lte=instant) & ~Q(kind=Kind.ROUND)
        ending = Q(ends_at__lte=instant) | Q(closes_at__lte=instant)
        return self.exclude(state=State.FINISHED).filter(starting | Q(ending, state=State.RUNNING))

    def involving(self, player_ids: Collection[str]) -> "RaceQuerySet":
        """As host, as racer, or as one whom the host has restricted."""
        hosted = Race.objects.filter(host__in=player_ids).values("code")
        seats = Entry.objects.filter(player__in=player_ids).order_by().values("race")
        restrictions = Restriction.objects.filter(player__in=player_ids).values("race")
        return self.filter(code__in=hosted.union(seats, restrictions))


class Race(models.Model):
    """Whoever changes a race, its entries or their attempts locks this row first."""

    code = models.CharField(primary_key=True, max_length=CODE_LENGTH, default=new_code)
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.HOSTED)
    host = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    host_races = models.BooleanField(default=True)
    host_awaited_since = models.BigIntegerField(null=True)
    """Set in a rematch until its host takes the offer."""
    game = models.CharField(max_length=32)
    size = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=8, blank=True, default="")
    """The grade to ask for. Blank for the game's default recipe, and for a supplied puzzle."""
    goal = models.CharField(max_length=16)
    mode = models.CharField(max_length=16, choices=Mode, default=Mode.SPEED)
    time_limit_s = models.PositiveIntegerField(default=600)
    chart = models.ForeignKey(Chart, models.PROTECT, null=True, related_name="races")
    """Set in the lobby only if the host chose it, by a seed or as a puzzle."""
    unrated_reason = models.CharField(max_length=16, choices=UnratedReason, blank=True, default="")
    locked = models.BooleanField(default=False)
    show_boards = models.BooleanField(default=False)
    """To spectators."""
    has_pacers = models.BooleanField(default=False)
    """Set at the start, so that a finish in any other race need not look for them."""
    series = models.CharField(max_length=ID_LENGTH, default=new_id, db_index=True)
    round = models.PositiveIntegerField(default=1)
    first_to = models.PositiveSmallIntegerField(null=True)
    state = models.CharField(max_length=16, choices=State, default=State.LOBBY)
    version = models.PositiveIntegerField(default=1)
    created_at = models.BigIntegerField(default=clock.now)
    starts_at = models.BigIntegerField(null=True)
    ends_at = models.BigIntegerField(null=True)
    """The deadline. The race is over sooner if nobody is left solving."""
    closes_at = models.BigIntegerField(null=True)
    """An earlier end, set while only absent racers are still solving."""
    end_reason = models.CharField(max_length=16, choices=EndReason, blank=True, default="")
    next = models.OneToOneField("self", models.SET_NULL, null=True, related_name="previous")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="races")

    objects = RaceQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["state"], condition=~Q(state=State.FINISHED), name="live_races"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(state=State.LOBBY, starts_at=None, ends_at=None)
                | Q(
                    state__in=[State.COUNTDOWN, State.RUNNING, State.FINISHED],
                    chart__isnull=False,
                    starts_at__isnull=False,
                    ends_at__isnull=False,
                    ends_at__gt=F("starts_at"),
                ),
                name="started_race_has_a_chart_and_times",
            ),
            models.CheckConstraint(
                condition=Q(time_limit_s__range=(SHORTEST_LIMIT_S, LONGEST_LIMIT_S)),
                name="race_time_limit_is_in_range",
            ),
            models.CheckConstraint(condition=Q(mode__in=Mode.values), name="race_has_a_known_mode"),
            models.CheckConstraint(
                condition=Q(next=None) | Q(state=State.FINISHED), name="rematch_follows_the_finish"
            ),
            models.CheckConstraint(
                condition=Q(kind=Kind.HOSTED, host__isnull=False)
                | Q(kind__in=[Kind.QUICK_MATCH, Kind.COMPUTER, Kind.ROUND], host=None),
                name="only_a_hosted_race_has_a_host",
            ),
        ]

    @property
    def rated(self) -> bool:
        return not self.unrated_reason and self.kind != Kind.ROUND

    @cached_property
    def removed_ids(self) -> frozenset[str]:
        return frozenset(row.player_id for row in self.restrictions.all() if row.removed)

    @cached_property
    def hidden_ids(self) -> frozenset[str]:
        return frozenset(row.player_id for row in self.restrictions.all() if row.name_hidden)

    @property
    def due_at(self) -> int | None:
        """When time alone will next change its state."""
        if self.state == State.COUNTDOWN:
            return self.starts_at
        if self.state == State.RUNNING:
            return min(filter(None, (self.ends_at, self.closes_at)))
        return None

    @property
    def is_due(self) -> bool:
        return self.due_at is not None and self.due_at <= clock.now()


class EntryQuerySet(models.QuerySet["Entry"]):
    def people(self) -> "EntryQuerySet":
        return self.filter(player__pacer=None)

    def pacers(self) -> "EntryQuerySet":
        return self.filter(player__pacer__isnull=False)


class Entry(models.Model):
    """A racer's seat. Ids rise in the order of joining."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    attempt = models.OneToOneField(Attempt, models.PROTECT, null=True, related_name="entry")
    away_since = models.BigIntegerField(null=True)
    ready = models.BooleanField(default=False)
    """Tells the host so, and holds nothing up."""
    resigned = models.BooleanField(default=False)
    left = models.BooleanField(default=False)
    """Left after the start: still in the standings, but no longer one who can be host."""
    removed = models.BooleanField(default=False)
    """By the host, after the start."""
    unaware = models.BooleanField(default=False)
    """Was away at the start and has not come since, so the race is not theirs to lose."""
    started_as_account = models.BooleanField(default=False)
    """A guest who signs up in mid-race, knowing how it goes, is not rated for it."""
    rank = models.PositiveSmallIntegerField(null=True)
    """Written when the race ends. A removed racer has none."""

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["race", "player"], name="one_seat_in_a_race"),
            models.CheckConstraint(
                condition=Q(attempt__isnull=False) | Q(resigned=False, left=False, rank=None),
                name="only_a_started_entry_has_an_outcome",
            ),
        ]

    @property
    def finished(self) -> bool:
        return self.attempt is not None and self.attempt.finished

    @property
    def gave_up(self) -> bool:
        """By their own choice, and not the host's."""
        return self.resigned and not self.removed


class PlannedMove(models.Model):
    """A move that a pacer has yet to make. It is shown to nobody, and goes once it is made."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    seq = models.PositiveIntegerField()
    due_at = models.BigIntegerField(db_index=True)
    data = models.JSONField()


class Restriction(models.Model):
    """What a host has done about a player. A rematch gets a copy."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="restrictions", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    removed = models.BooleanField(default=False)
    name_hidden = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "player"], name="one_restriction_in_a_race"),
        ]


class Presence(models.Model):
    """A socket that is in a race. Its server renews the row, so a dead server's rows grow old."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="presences", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    socket = models.CharField(max_length=ID_LENGTH)
    seen_at = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["socket"], name="presences_of_a_socket")]
        constraints = [
            models.UniqueConstraint(fields=["race", "socket"], name="one_presence_for_a_socket"),
        ]


class ServerReport(models.Model):
    """How far one server has got with storing moves, as a race's end draws near."""

    server = models.CharField(primary_key=True, max_length=ID_LENGTH)
    stored_until = models.BigIntegerField()
    reported_at = models.BigIntegerField()


class PatrolClaim(models.Model):
    """Its one row names the server that does the site's chores, while that server renews it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    server = models.CharField(max_length=ID_LENGTH)
    renewed_at = models.BigIntegerField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_patrol")]
