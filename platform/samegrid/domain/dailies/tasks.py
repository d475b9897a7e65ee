from datetime import timedelta

from samegrid.base import clock
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.actions import ensure_daily
from samegrid.infra.workers.app import every
from samegrid_games.registry import GAME_NAMES


@every(seconds=600, from_the_start=False)
def make_dailies() -> None:
    """Today's and tomorrow's, so that nobody waits at midnight."""
    today = calendar.day_at(clock.now())
    for day in (today, today + timedelta(days=1)):
        for game in GAME_NAMES:
            ensure_daily(game, day)
