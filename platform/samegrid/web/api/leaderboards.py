from typing import Literal

from ninja import Query, Router
from pydantic import BaseModel, Field

from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.queries import chart_with_id
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.dailies.calendar import read_day
from samegrid.domain.dailies.models import Daily
from samegrid.domain.leaderboards import boards
from samegrid.domain.leaderboards.paging import Board, LeaderboardJson, page_of
from samegrid.domain.players.models import Player
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers

router = Router(tags=["leaderboards"])


class View(BaseModel):
    by: Literal["time", "score", "fewest"] = "time"
    goal: str | None = None
    club: str | None = Field(None, description="Only the members of this club of the caller's.")
    among: Literal["all", "played"] = "all"
    page: int = Field(1, ge=1, le=10**9)
    page_size: int = Field(20, ge=1, le=100)

    def of(self, board: Board, viewer: Player | None) -> LeaderboardJson:
        if viewer and self.club:
            board = boards.within_club(board, members_club(viewer, self.club))
        return self.page_of(board, viewer)

    def page_of(self, board: Board, viewer: Player | None) -> LeaderboardJson:
        if viewer and self.among == "played":
            board = boards.among_played(board, viewer)
        places = range((self.page - 1) * self.page_size, self.page * self.page_size)
        return page_of(board, places, viewer.id if viewer else None)


class ChartView(View):
    set_chart: str | None = Field(None, description="Where the club has set the chart twice.")


@router.get("charts/{chart_id}/leaderboard", response=answers(LeaderboardJson))
def read_chart_board(
    request: PlayerRequest, chart_id: str, view: Query[ChartView]
) -> LeaderboardJson:
    """`me` is the caller's row, whatever the page."""
    chart = chart_with_id(chart_id)
    goal = checked_goal(chart.rules, view.goal)
    if request.auth and view.club:
        club = members_club(request.auth, view.club)
        board = boards.club_chart_board(club, chart, goal, view.by, view.set_chart)
    else:
        board = boards.chart_board(chart, goal, view.by)
    return view.page_of(board, request.auth)


@router.get("dailies/{game}/{day}/leaderboard", response=answers(LeaderboardJson))
def read_daily_board(
    request: PlayerRequest, game: str, day: str, view: Query[View]
) -> LeaderboardJson:
    """First finishes that began on the day and ended by 01:00 UTC on the next."""
    daily = Daily.objects.filter(game=checked_engine(game).game.name, day=read_day(day)).first()
    return view.of(boards.daily_board(daily, view.by), request.auth)


@router.get("atlas/{game}/leaderboard", response=answers(LeaderboardJson))
def read_atlas_board(request: PlayerRequest, game: str, view: Query[View]) -> LeaderboardJson:
    """By charts finished, then by their total time."""
    rules = checked_engine(game).game
    return view.of(boards.atlas_board(rules.name, checked_goal(rules, view.goal)), request.auth)


@router.get("ratings/{game}/leaderboard", response=answers(LeaderboardJson))
def read_rating_board(request: PlayerRequest, game: str, view: Query[View]) -> LeaderboardJson:
    return view.of(boards.rating_board(checked_engine(game).game.name), request.auth)
