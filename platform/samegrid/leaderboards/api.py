from typing import Literal

from ninja import Query, Router
from pydantic import BaseModel, Field

from samegrid.charts.catalogue import checked_goal
from samegrid.charts.models import Chart
from samegrid.errors import NotFound
from samegrid.ids import read_id
from samegrid.leaderboards.queries import LeaderboardJson, leaderboard
from samegrid.play.ordering import BY_SCORE, BY_TIME
from samegrid.players.authentication import PlayerRequest
from samegrid.web.bodies import answers

router = Router(tags=["leaderboards"])


class Page(BaseModel):
    by: Literal["time", "score"] = "time"
    goal: str | None = None
    page: int = Field(1, ge=1, le=10**9)
    page_size: int = Field(20, ge=1, le=100)


@router.get("charts/{chart_id}/leaderboard", response=answers(LeaderboardJson))
def read_leaderboard(request: PlayerRequest, chart_id: str, asked: Query[Page]) -> LeaderboardJson:
    """First finishes, without held ones. `me` is the caller's row, whatever the page."""
    chart = Chart.objects.filter(id=read_id(chart_id)).first()
    if chart is None:
        raise NotFound("There is no such chart.")
    rows = range((asked.page - 1) * asked.page_size, asked.page * asked.page_size)
    order = BY_TIME if asked.by == "time" else BY_SCORE
    return leaderboard(chart, checked_goal(chart.rules, asked.goal), order, rows, request.auth)
