"""A season, as a member of its club sees it."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.paging import paged
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.seasons import queries
from samegrid.domain.seasons.models import Placing, Season
from samegrid.domain.tournaments.models import Tournament

PAGE_SIZE = 50


class BriefSeasonJson(TypedDict):
    id: str
    name: str
    first_day: str
    last_day: str
    zone: str
    best: int | None
    state: Literal["coming", "running", "finished"]


class SeasonRowJson(TypedDict):
    rank: int
    player: PlayerJson
    points: int
    counted: int
    """How many tournaments those points are from."""


class SeasonPlacingJson(TypedDict):
    rank: int
    points: int
    counted: bool


class SeasonTournamentJson(TypedDict):
    code: str
    name: str
    starts_at: int
    me: SeasonPlacingJson | None


class SeasonJson(BriefSeasonJson):
    total: int
    page: int
    pages: int
    standings: list[SeasonRowJson]
    me: SeasonRowJson | None
    tournaments: list[SeasonTournamentJson]
    """The latest first."""


def brief_season_json(season: Season) -> BriefSeasonJson:
    now = clock.now()
    has_begun, is_over = season.starts_at <= now, season.ends_at <= now
    return {
        "id": season.id,
        "name": season.name,
        "first_day": season.first_day.isoformat(),
        "last_day": season.last_day.isoformat(),
        "zone": season.zone,
        "best": season.best,
        "state": "finished" if is_over else "running" if has_begun else "coming",
    }


def season_json(season: Season, viewer_id: str, page: int = 1) -> SeasonJson:
    tournaments = queries.tournaments_in(season)
    codes = [each.code for each in tournaments]
    lines = queries.table_of(season, codes)
    shown, pages = paged(lines, page, PAGE_SIZE)
    ids = [viewer_id, *(line.player_id for line in shown)]
    players, hidden = Player.objects.in_bulk(ids), queries.hidden_names_in(codes, ids)

    def row(line: queries.SeasonLine) -> SeasonRowJson:
        player = player_json(players[line.player_id], name_hidden=line.player_id in hidden)
        return {"rank": line.rank, "player": player, "points": line.points, "counted": line.counted}

    return {
        **brief_season_json(season),
        "total": len(lines),
        "page": pages["number"],
        "pages": pages["last"],
        "standings": [row(line) for line in shown],
        "me": next((row(line) for line in lines if line.player_id == viewer_id), None),
        "tournaments": _tournaments_json(season, tournaments, viewer_id),
    }


def _tournaments_json(
    season: Season, tournaments: list[Tournament], viewer_id: str
) -> list[SeasonTournamentJson]:
    codes = [each.code for each in tournaments]
    own = Placing.objects.filter(scoresheet__in=codes, participant__player=viewer_id)
    counted = set(queries.counted_placings(season, own).values_list("pk", flat=True))
    placings: dict[str, SeasonPlacingJson] = {
        each.scoresheet_id: {
            "rank": each.rank,
            "points": each.points,
            "counted": each.pk in counted,
        }
        for each in own
    }
    return [
        {
            "code": each.code,
            "name": each.shown_name,
            "starts_at": each.starts_at or 0,
            "me": placings.get(each.code),
        }
        for each in reversed(tournaments)
    ]
