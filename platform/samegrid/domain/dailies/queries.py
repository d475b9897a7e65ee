"""Finding dailies. Nothing here makes one."""

from datetime import date, timedelta

from django.db.models import F, Q

from samegrid.base import clock
from samegrid.domain.charts.models import Chart
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.outcomes import reveals_to
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid_games.registry import game_named


def dailies_on(day: date) -> dict[str, Daily]:
    """By game. One that nobody has asked for may not exist yet."""
    return {daily.game: daily for daily in Daily.objects.filter(day=day).select_related("chart")}


def day_of(chart: Chart) -> date | None:
    return Daily.objects.filter(chart=chart).values_list("day", flat=True).first()


def counting_for(daily: Daily) -> Q:
    """The first finishes that began on the daily's day and ended before it closed."""
    return Q(chart=daily.chart_id, goal=goal_of(daily)) & in_time_for(daily)


def goal_of(daily: Daily) -> str:
    return game_named(daily.game).goals[0]


def in_time_for(daily: Daily) -> Q:
    began_on_the_day = Q(finished_at__lt=F("time_ms") + calendar.ends_at(daily.day))
    return Q(finished_at__lt=calendar.closes_at(daily.day)) & began_on_the_day


def days_around(game: str, day: date) -> tuple[date | None, date | None]:
    """The nearest earlier and later days that are over and had a daily."""
    over = Daily.objects.filter(game=game, day__lt=calendar.day_at(clock.now()))
    days = over.order_by("day").values_list("day", flat=True)
    return days.filter(day__lt=day).last(), days.filter(day__gt=day).first()


def still_counting_for_yesterday(player: Player) -> dict[str, str]:
    """By game, the id of an open attempt that would count if it were finished now."""
    now = clock.now()
    yesterday = calendar.day_at(now) - timedelta(days=1)
    if now >= calendar.closes_at(yesterday):
        return {}
    own = Attempt.objects.filter(player=player)
    counting = (
        own.open(now)
        .filter(chart__daily__day=yesterday)
        .filter(started_at__lt=F("paused_ms") + calendar.ends_at(yesterday))
        .exclude(chart__fingerprint__in=reveals_to(player))
        .exclude(chart__in=own.filter(time_ms__isnull=False).values("chart"))
    )
    return dict(counting.values_list("chart__game", "id"))
