from datetime import time, timedelta

from django.db import models
from django.db.models import F, Q

from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.base.zones import instant_of
from samegrid.domain.clubs.models import Club
from samegrid.domain.tournaments.models import MAX_NAME_LENGTH, Participant, Tournament

MAX_SEASONS = 30
MAX_DAYS = 366
MAX_TOURNAMENTS = 400
"""A season adds up no more than its first so many."""


class Season(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    first_day = models.DateField()
    last_day = models.DateField()
    zone = models.CharField(max_length=64)
    best = models.PositiveSmallIntegerField(null=True)
    """How many of each player's tournaments count. None for all."""

    class Meta:
        ordering = ["-last_day", "-first_day", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(first_day__lte=F("last_day")), name="season_begins_before_it_ends"
            ),
        ]

    @property
    def starts_at(self) -> int:
        return instant_of(self.first_day, time(), self.zone)

    @property
    def ends_at(self) -> int:
        """The first instant that is not in it."""
        return instant_of(self.last_day + timedelta(days=1), time(), self.zone)


class Scoresheet(models.Model):
    """A copy of the places in a club's finished tournament, so that a season reads no attempts."""

    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="scoresheet"
    )
    counts = models.BooleanField()
    """An owner ran it. Otherwise any member could make tournaments to win."""


class Placing(models.Model):
    """Only one who solved a puzzle has one. It leads to its player by their place in the
    tournament, which follows a merge."""

    participant = models.OneToOneField(
        Participant, models.CASCADE, primary_key=True, related_name="+"
    )
    scoresheet = models.ForeignKey(Scoresheet, models.CASCADE, related_name="placings")
    rank = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
