from ninja import Query, Router

from samegrid.base import clock
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.queries import chart_with_id
from samegrid.domain.dailies.calendar import day_at, read_day
from samegrid.domain.leaderboards import queries
from samegrid.domain.leaderboards.paging import LeaderboardJson
from samegrid.domain.leaderboards.viewing import ChartView, View
from samegrid.domain.leaderboards.week import Circle, WeekJson, week_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers

router = Router(tags=["leaderboards"])


@router.get("charts/{chart_id}/leaderboard", response=answers(LeaderboardJson))
def read_chart_leaderboard(
    request: PlayerRequest, chart_id: str, view: Query[ChartView]
) -> LeaderboardJson:
    """`me` is the caller's row, whatever the page."""
    return view.of_chart(chart_with_id(chart_id), request.auth)


@router.get("dailies/{game}/{day}/leaderboard", response=answers(LeaderboardJson))
def read_daily_leaderboard(
    request: PlayerRequest, game: str, day: str, view: Query[View]
) -> LeaderboardJson:
    """First finishes that began on the day and ended by 01:00 UTC on the next."""
    return view.of_daily(checked_engine(game).game.name, read_day(day), request.auth)


@router.get("atlas/{game}/leaderboard", response=answers(LeaderboardJson))
def read_atlas_leaderboard(request: PlayerRequest, game: str, view: Query[View]) -> LeaderboardJson:
    """By charts finished, then by their total time."""
    rules = checked_engine(game).game
    return view.of(
        queries.atlas_leaderboard(rules.name, checked_goal(rules, view.goal)), request.auth
    )


@router.get("ratings/{game}/leaderboard", response=answers(LeaderboardJson))
def read_rating_leaderboard(
    request: PlayerRequest, game: str, view: Query[View]
) -> LeaderboardJson:
    return view.of(queries.rating_leaderboard(checked_engine(game).game.name), request.auth)


@router.get("week", response=answers(WeekJson))
def read_week(request: PlayerRequest, club: str | None = None) -> WeekJson:
    """The caller and their friends, or a club of theirs, by points from this week's dailies."""
    return week_json(Circle.of(request.auth, club), day_at(clock.now()))
