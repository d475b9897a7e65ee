"""The part of a leaderboard that a viewer asks for: its order, whose rows, and which page."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from samegrid.domain.charts.catalogue import checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.dailies.models import Daily
from samegrid.domain.leaderboards import queries
from samegrid.domain.leaderboards.leaderboard import Leaderboard
from samegrid.domain.leaderboards.paging import LeaderboardJson, page_of
from samegrid.domain.players.models import Player


class View(BaseModel):
    by: Literal["time", "score", "fewest"] = "time"
    goal: str | None = None
    club: str | None = Field(None, description="Only the members of this club of the caller's.")
    among: Literal["all", "friends", "played", "accounts"] = "all"
    page: int = Field(1, ge=1, le=10**9)
    page_size: int = Field(20, ge=1, le=100)

    def of(self, leaderboard: Leaderboard, viewer: Player) -> LeaderboardJson:
        if self.club:
            leaderboard = queries.within_club(leaderboard, members_club(viewer, self.club))
        return self._page_of(leaderboard, viewer)

    def of_daily(self, game: str, day: date, viewer: Player) -> LeaderboardJson:
        daily = Daily.objects.filter(game=game, day=day).first()
        return self.of(queries.daily_leaderboard(daily, self.by), viewer)

    def _page_of(self, leaderboard: Leaderboard, viewer: Player) -> LeaderboardJson:
        if self.among == "friends":
            leaderboard = queries.among_friends(leaderboard, viewer)
        elif self.among == "played":
            leaderboard = queries.among_played(leaderboard, viewer)
        elif self.among == "accounts":
            leaderboard = queries.among_accounts(leaderboard)
        places = range((self.page - 1) * self.page_size, self.page * self.page_size)
        return page_of(leaderboard, places, viewer.id)


class ChartView(View):
    set_chart: str | None = Field(None, description="Where the club has set the chart twice.")

    def of_chart(self, chart: Chart, viewer: Player) -> LeaderboardJson:
        goal = checked_goal(chart.rules, self.goal)
        if self.club:
            club = members_club(viewer, self.club)
            leaderboard = queries.club_chart_leaderboard(club, chart, goal, self.by, self.set_chart)
        else:
            leaderboard = queries.chart_leaderboard(chart, goal, self.by)
        return self._page_of(leaderboard, viewer)
