from ninja import Router
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.dailies import serializers
from samegrid.domain.dailies.calendar import day_at, month_of, read_day, read_opened_day
from samegrid.domain.dailies.days import CalendarDayJson, DayJson, calendar_json, day_json
from samegrid.domain.dailies.serializers import DailyFinishJson, DailyJson, StreakJson
from samegrid.domain.play.queries import own_attempt
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers

router = Router(tags=["dailies"])


class Archive(TypedDict):
    dailies: list[DailyJson]


class Today(Archive):
    streaks: dict[str, StreakJson]
    server_now: int


class Day(DayJson):
    month: list[CalendarDayJson]


class OfDaily(TypedDict):
    daily: DailyFinishJson | None


@router.get("dailies", response=answers(Today))
def read_todays_dailies(request: PlayerRequest) -> Today:
    return {
        "dailies": serializers.todays_dailies(request.auth),
        "streaks": serializers.streaks(request.auth),
        "server_now": clock.now(),
    }


@router.get("dailies/{game}", response=answers(Archive))
def read_archive(request: PlayerRequest, game: str, before: str | None = None) -> Archive:
    """Up to 60 past dailies, newest first."""
    name = checked_engine(game).game.name
    return {
        "dailies": serializers.past_dailies(
            request.auth, name, read_day(before) if before else None
        )
    }


@router.get("days/{day}", response=answers(Day))
def read_callers_day(request: PlayerRequest, day: str) -> Day:
    """That day's dailies as one result, with the calendar of its month."""
    chosen, kept = read_opened_day(day, day_at(clock.now())), serializers.days_kept(request.auth)
    return {**day_json(request.auth, chosen, kept), "month": calendar_json(month_of(chosen), kept)}


@router.get("attempts/{attempt_id}/daily", response=answers(OfDaily))
def read_attempts_daily(request: PlayerRequest, attempt_id: str) -> OfDaily:
    """What a finish of a daily did for its day's leaderboard and for the streak; else null."""
    return {
        "daily": serializers.daily_finish(request.auth, own_attempt(request.auth.id, attempt_id))
    }
