"""A day of the week and a time on the local clock. It reads no rows."""

from datetime import date, time, timedelta
from typing import NamedTuple

from samegrid.base.zones import instant_of, local_time

_WEEK = timedelta(weeks=1)


class WeeklyTime(NamedTuple):
    weekday: int
    """Monday is 1."""
    at: time
    zone: str

    @classmethod
    def of(cls, instant: int, zone: str) -> "WeeklyTime":
        local = local_time(instant, zone)
        return cls(local.isoweekday(), time(local.hour, local.minute), zone)

    def last_day_by(self, instant: int) -> date:
        day = local_time(instant, self.zone).date()
        return day - timedelta(days=(day.isoweekday() - self.weekday) % 7)

    def next_after(self, instant: int) -> int:
        day = self.last_day_by(instant)
        while (start := instant_of(day, self.at, self.zone)) <= instant:
            day += _WEEK
        return start
