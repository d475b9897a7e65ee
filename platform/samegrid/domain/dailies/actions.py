from datetime import date

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import fresh_chart, keep_secret
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.hardness import hardness_on
from samegrid.domain.dailies.models import Daily
from samegrid_solvers.registry import engine_named


def ensure_daily(game: str, day: date) -> Daily:
    """Whoever stores a day's daily first decides it for everyone."""
    if daily := Daily.objects.filter(game=game, day=day).first():
        return daily
    engine = engine_named(game)
    size, difficulty = hardness_on(engine, day)
    chart = fresh_chart(game, size, engine.game.goals[0], None, difficulty)
    with transaction.atomic():
        daily, made = Daily.objects.get_or_create(game=game, day=day, defaults={"chart": chart})
        if made:
            keep_secret(chart, until=calendar.closes_at(day))
    return daily


def daily_to_play(game: str, day: date | None) -> Daily:
    """Today's is made on demand, in case the periodic job did not run."""
    today = calendar.day_at(clock.now())
    if day in (None, today):
        return ensure_daily(game, today)
    if daily := Daily.objects.filter(game=game, day=day, day__lt=today).first():
        return daily
    raise NotFound(Text("There is no daily for {day}.", day=str(day)))
