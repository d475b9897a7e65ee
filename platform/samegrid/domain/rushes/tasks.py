from datetime import timedelta

from samegrid.base import clock
from samegrid.domain.dailies import calendar
from samegrid.domain.rushes.ladders import daily_ladder, new_ladder
from samegrid.domain.rushes.models import Ladder, Run
from samegrid.infra.workers.app import every

_LATELY_MS = 15 * 60 * 1000


@every(seconds=600, from_the_start=False)
def make_daily_ladders() -> None:
    """Today's and tomorrow's, so that nobody waits at midnight."""
    today = calendar.day_at(clock.now())
    for day in (today, today + timedelta(days=1)):
        daily_ladder(day)


@every(seconds=20, from_the_start=False)
def stock_ladders() -> None:
    """A spare of each kind that is being played, so that Again waits for no generator."""
    recent = Run.objects.filter(started_at__gt=clock.now() - _LATELY_MS)
    wanted = set(recent.values_list("ladder__game", "ladder__duration_s").distinct())
    stocked = set(Ladder.objects.filter(spare=True).values_list("game", "duration_s"))
    for game, duration_s in sorted(wanted - stocked):
        new_ladder(game, duration_s, spare=True)
