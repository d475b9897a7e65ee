"""A daily is a contest for everyone, until its leaderboard closes."""

from collections.abc import Sequence

from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.models import Daily
from samegrid.domain.play.contests import Ask, Contest


def open_dailies(asks: Sequence[Ask], now: int) -> list[Contest]:
    dailies = Daily.objects.filter(
        game__in={ask.game for ask in asks}, day__in=calendar.days_open_at(now)
    )
    return [
        Contest("daily", daily.chart, daily.chart.rules.goals[0], calendar.closes_at(daily.day))
        for daily in dailies.select_related("chart")
    ]
