"""Between instants, and what the clocks of a place show."""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from samegrid.base.errors import BadInput, about_field
from samegrid.base.saying import Text

_known_zones = cache(available_timezones)


def checked_zone(name: str) -> str:
    # "localtime" is whatever the server's own zone is, and so differs between servers.
    if name == "localtime" or name not in _known_zones():
        raise BadInput(
            about_field("zone", Text("That is not the name of a time zone, such as Europe/London."))
        )
    return name


def local_time(instant: int, zone: str) -> datetime:
    return datetime.fromtimestamp(instant // 1000, ZoneInfo(zone))


def instant_of(day: date, at: time, zone: str) -> int:
    """A time that the clocks skip is moved on as far as they jump. Of one that they show twice, it
    is the first."""
    return int(datetime.combine(day, at.replace(fold=0), ZoneInfo(zone)).timestamp()) * 1000
