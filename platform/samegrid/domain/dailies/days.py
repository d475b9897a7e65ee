"""A player's days: the dailies of one as a single result, and the calendar of those played."""

from collections.abc import Iterable
from datetime import date

from typing_extensions import TypedDict

from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.serializers import (
    DailyJson,
    DaysKept,
    StreakJson,
    dailies_of_day,
    streak_on,
)
from samegrid.domain.players.models import Player
from samegrid_games.registry import GAME_NAMES


class DayJson(TypedDict):
    day: str
    number: int
    dailies: list[DailyJson]
    solved: int
    points: int
    streak: StreakJson
    """Of days with any daily, as it stood on this one."""


class CalendarDayJson(TypedDict):
    day: str
    games: list[str]
    """Those whose streak was kept on that day."""


def day_json(player: Player | None, day: date, kept: DaysKept) -> DayJson:
    dailies = dailies_of_day(player, day)
    return {
        "day": day.isoformat(),
        "number": calendar.number_of(day),
        "dailies": dailies,
        "solved": sum(daily["state"] == "finished" for daily in dailies),
        "points": sum(daily["points"] for daily in dailies),
        "streak": streak_on(day, *kept.values()),
    }


def calendar_json(days: Iterable[date], kept: DaysKept) -> list[CalendarDayJson]:
    return [
        {"day": day.isoformat(), "games": [game for game in GAME_NAMES if day in kept[game]]}
        for day in days
    ]
