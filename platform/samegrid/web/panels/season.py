"""A season's table, as a member of its club sees it."""

from typing_extensions import TypedDict

from samegrid.base.paging import PagesJson
from samegrid.domain.seasons.models import Season
from samegrid.domain.seasons.serializers import (
    BriefSeasonJson,
    SeasonTournamentJson,
    brief_season_json,
    season_json,
)
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player


class SeasonPlaceJson(TypedDict):
    rank: int
    player: ListedPlayerJson
    points: int
    counted: int


class SeasonPanelJson(TypedDict):
    feeds: list[FeedJson]
    club: str
    season: BriefSeasonJson
    rows: list[SeasonPlaceJson]
    """A page of the table, with the viewer's own row before or after it if it is on another."""
    pages: PagesJson
    tournaments: list[SeasonTournamentJson]


def season_panel(season: Season, viewer_id: str, page: int = 1) -> SeasonPanelJson:
    shown = season_json(season, viewer_id, page)
    rows, own = shown["standings"], shown["me"]
    if own and own not in rows:
        rows = sorted([*rows, own], key=lambda row: row["rank"])
    return {
        "feeds": [{"topic": "club", "key": season.club_id}],
        "club": season.club_id,
        "season": brief_season_json(season),
        "rows": [
            {
                "rank": row["rank"],
                "player": listed_player(row["player"], viewer_id),
                "points": row["points"],
                "counted": row["counted"],
            }
            for row in rows
        ],
        "pages": {"number": shown["page"], "last": shown["pages"]},
        "tournaments": shown["tournaments"],
    }
