"""Days, as the dailies count them: in UTC, wherever the player is."""

from datetime import date, timedelta

from samegrid.base.clock import DAY_MS
from samegrid.base.errors import BadInput

_GRACE_MS = 60 * 60 * 1000
_EPOCH = date(1970, 1, 1)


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


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput("Write a day as year-month-day, such as 2026-12-25.") from None
