"""Days, as the dailies count them: in UTC, wherever the player is."""

from calendar import monthrange
from datetime import date, timedelta

from samegrid.base.clock import DAY_MS
from samegrid.base.errors import BadInput
from samegrid.base.saying import Text

_GRACE_MS = 60 * 60 * 1000
_EPOCH = date(1970, 1, 1)
FIRST_DAY = date(2026, 1, 1)
"""That of No. 1, on every site."""


def day_at(instant: int) -> date:
    return _EPOCH + timedelta(days=instant // DAY_MS)


def opens_at(day: date) -> int:
    return (day - _EPOCH).days * DAY_MS


def ends_at(day: date) -> int:
    """An attempt must start before this to belong to the day."""
    return opens_at(day) + DAY_MS


def closes_at(day: date) -> int:
    """It must finish before this."""
    return ends_at(day) + _GRACE_MS


def days_open_at(instant: int) -> set[date]:
    """Those whose leaderboards still take finishes."""
    return {day_at(instant), day_at(instant - _GRACE_MS)}


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def week_of(day: date) -> list[date]:
    """From Monday to Sunday."""
    return [day + timedelta(days=weekday - day.weekday()) for weekday in range(7)]


def month_of(day: date) -> list[date]:
    return [day.replace(day=number + 1) for number in range(monthrange(day.year, day.month)[1])]


def read_opened_day(text: str, today: date) -> date:
    day = read_day(text)
    if not FIRST_DAY <= day <= today:
        raise BadInput(
            Text("Choose a day from {first} to {last}.", first=str(FIRST_DAY), last=str(today))
        )
    return day


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(Text("Write a day as year-month-day, such as 2026-12-25.")) from None
