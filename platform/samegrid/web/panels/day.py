"""A player's day of dailies as one result, and their calendar of days played."""

from collections.abc import Iterable
from datetime import date

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.dates import written_day, written_weekday
from samegrid.base.saying import say
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.days import CalendarDayJson, DayJson, calendar_json
from samegrid.domain.dailies.serializers import DailyJson, DaysKept, StreakJson
from samegrid.domain.leaderboards.week import Circle
from samegrid.domain.players.models import Player
from samegrid.services.cards.dailies import day_card, day_line
from samegrid.web.games import game_label
from samegrid.web.panels.sharing import ShareableJson, day_text, share_json


class DayLineJson(TypedDict):
    game: str
    title: str
    state: str
    attempt: str | None
    words: str
    points: int


class DayResultJson(TypedDict):
    day: str
    written_day: str
    weekday: str
    number: int
    lines: list[DayLineJson]
    solved: int
    points: int
    streak: StreakJson
    share: ShareableJson | None
    """Once any is solved, for a player who may share."""


class CalendarCellJson(CalendarDayJson):
    written_day: str
    day_of_month: int
    is_today: bool
    is_to_come: bool


def day_result(viewer: Player | None, result: DayJson, site_url: str) -> DayResultJson:
    day, share = date.fromisoformat(result["day"]), None
    if viewer and result["solved"]:
        text = day_text(day_card(viewer, result))
        share = share_json("day", Circle(viewer, None), day, text, site_url)
    return {
        "day": result["day"],
        "written_day": written_day(day),
        "weekday": written_weekday(day),
        "number": result["number"],
        "lines": list(map(_line, result["dailies"])),
        "solved": result["solved"],
        "points": result["points"],
        "streak": result["streak"],
        "share": share,
    }


def _line(daily: DailyJson) -> DayLineJson:
    line = day_line(daily)
    return {
        "game": line.game,
        "title": game_label(line.game),
        "state": daily["state"],
        "attempt": daily["attempt"],
        "words": say("In progress") if daily["state"] == "in_progress" else line.words,
        "points": line.points,
    }


def calendar_cells(days: Iterable[date], kept: DaysKept) -> list[CalendarCellJson]:
    today, days = calendar.day_at(clock.now()), list(days)
    return [
        {
            **played,
            "written_day": written_day(day),
            "day_of_month": day.day,
            "is_today": day == today,
            "is_to_come": day > today,
        }
        for day, played in zip(days, calendar_json(days, kept), strict=True)
    ]
