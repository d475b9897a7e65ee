"""Today's dailies, with the quickest at each."""

from datetime import timedelta

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.durations import written_time
from samegrid.base.saying import Text, say
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.days import day_json
from samegrid.domain.dailies.queries import dailies_on, still_counting_for_yesterday
from samegrid.domain.dailies.serializers import (
    DailyJson,
    DaysKept,
    StreakJson,
    days_kept,
    streak_on,
    todays_dailies,
)
from samegrid.domain.leaderboards.paging import page_of
from samegrid.domain.leaderboards.queries import daily_leaderboard
from samegrid.domain.levels.queries import is_newcomer
from samegrid.domain.players.models import Player
from samegrid.web.games import page_games, puzzle_name
from samegrid.web.panels.day import CalendarCellJson, DayResultJson, calendar_cells, day_result
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.table import SCORE, TIME, TableJson, table_json

_TOP_PLACES = range(5)
_OUT_OF_TIME = {"late": Text("Too late for its day"), "archive": Text("After its day")}


class DailyCardJson(DailyJson):
    title: str
    puzzle: str
    state_in_words: str
    streak: StreakJson


class DailySectionJson(DailyCardJson):
    yesterdays_attempt: str | None
    """One that is open, and would still count."""
    offers_lesson: bool
    """The viewer has solved no puzzle of this game, and the daily's clock has not started."""
    table: TableJson


class DailiesPanelJson(TypedDict):
    feeds: list[FeedJson]
    result: DayResultJson
    week: list[CalendarCellJson]
    server_now: int
    ends_at: int
    yesterday_closes_at: int
    dailies: list[DailySectionJson]


def state_in_words(daily: DailyJson) -> str:
    if daily["state"] != "finished":
        return say("Not started") if daily["state"] == "new" else say("In progress")
    if daily["time_ms"] is not None:
        labels = [say("Solved in {time}", time=written_time(daily["time_ms"]))]
    elif daily["outcome"] == "revealed":
        labels = [say("Solved with the solution shown")]
    else:
        labels = [say("Solved as practice")]
    if late := _OUT_OF_TIME.get(daily["outcome"] or ""):
        labels.append(say(late))
    if daily["held"]:
        labels.append(say("Waiting for a check"))
    return " · ".join(labels)


def todays_cards(viewer: Player | None) -> list[DailyCardJson]:
    return _cards(todays_dailies(viewer), days_kept(viewer))


def _cards(dailies: list[DailyJson], kept: DaysKept) -> list[DailyCardJson]:
    games, today = page_games(), calendar.day_at(clock.now())
    return [
        {
            **daily,
            "title": game["label"],
            "puzzle": puzzle_name(game, daily["size"]),
            "state_in_words": state_in_words(daily),
            "streak": streak_on(today, kept[daily["game"]]),
        }
        for daily in dailies
        if (game := games.get(daily["game"]))
    ]


def dailies_panel(viewer: Player | None, site_url: str) -> DailiesPanelJson:
    now = clock.now()
    day = calendar.day_at(now)
    made, viewer_id = dailies_on(day), viewer.id if viewer else None
    kept = days_kept(viewer)
    result = day_json(viewer, day, kept)
    yesterdays = still_counting_for_yesterday(viewer) if viewer else {}

    def section(card: DailyCardJson) -> DailySectionJson:
        game = card["game"]
        top = page_of(daily_leaderboard(made.get(game), "time"), _TOP_PLACES, viewer_id)
        table = table_json(game, top, [TIME, SCORE], viewer_id=viewer_id)
        return {
            **card,
            "yesterdays_attempt": yesterdays.get(game),
            "offers_lesson": card["state"] == "new" and is_newcomer(viewer, game),
            "table": table,
        }

    return {
        "feeds": [{"topic": "leaderboard", "key": daily.chart_id} for daily in made.values()],
        "result": day_result(viewer, result, site_url),
        "week": calendar_cells(calendar.week_of(day), kept),
        "server_now": now,
        "ends_at": calendar.ends_at(day),
        "yesterday_closes_at": calendar.closes_at(day - timedelta(days=1)),
        "dailies": [section(card) for card in _cards(result["dailies"], kept)],
    }
