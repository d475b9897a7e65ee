from django.db import models

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.clubs.models import Club
from samegrid.domain.repeats.weekly import WeeklyTime
from samegrid.domain.tournaments.models import Tournament

MAX_REPEATS = 10
MAX_UNPLAYED_WEEKS = 4


class Repeat(models.Model):
    """It has one tournament at a time. The end of that one makes the next."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="repeats")
    latest = models.OneToOneField(Tournament, models.CASCADE, related_name="repeat")
    """The last that it made, or else the one that it was made from."""
    weekday = models.PositiveSmallIntegerField()
    time = models.TimeField()
    zone = models.CharField(max_length=64)
    unplayed_weeks = models.PositiveSmallIntegerField(default=0)
    """In a row."""
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        ordering = ["created_at", "id"]

    @property
    def weekly_time(self) -> WeeklyTime:
        return WeeklyTime(self.weekday, self.time, self.zone)

    @property
    def has_lapsed(self) -> bool:
        return self.unplayed_weeks >= MAX_UNPLAYED_WEEKS
