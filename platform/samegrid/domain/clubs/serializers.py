"""A club as one of its members sees it."""

from django.db.models import Count, F
from typing_extensions import TypedDict

from samegrid.domain.clubs.invitations import invite_to_show
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.results import MemberResultJson, members_of, results_of
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.history import PastRaceJson, past_races_json
from samegrid.domain.races.models import Race

_LISTED = 30


class SetChartJson(TypedDict):
    id: str
    chart: str
    game: str
    size: int
    difficulty: str
    goal: str
    created_at: int
    closes_at: int
    results: list[MemberResultJson]
    """Every member's for the owner; otherwise only the viewer's own."""


class BriefClubJson(TypedDict):
    id: str
    name: str
    owner: PlayerJson


class ClubJson(BriefClubJson):
    invite_url: str | None
    members: list[PlayerJson]
    set_charts: list[SetChartJson]
    races: list[PastRaceJson]


def brief_club_json(club: Club) -> BriefClubJson:
    return {"id": club.id, "name": club.shown_name, "owner": player_json(club.owner)}


def club_json(club: Club, viewer: Player, site_url: str) -> ClubJson:
    is_owner = viewer.id == club.owner_id
    members = members_of(club)
    set_charts = list(club.set_charts.select_related("chart").order_by("-created_at")[:_LISTED])
    results = results_of(club, set_charts, members if is_owner else [viewer])
    between_members = (
        Race.objects.filter(
            entries__player__memberships__club=club,
            entries__player__memberships__joined_at__lte=F("starts_at"),
        )
        .annotate(members=Count("entries"))
        .filter(members__gte=2)
    )
    return {
        **brief_club_json(club),
        "invite_url": f"{site_url}/clubs/join/{invite_to_show(club)}" if is_owner else None,
        "members": [player_json(member) for member in members],
        "set_charts": [
            {
                "id": task.id,
                "chart": task.chart_id,
                "game": task.chart.game,
                "size": task.chart.size,
                "difficulty": task.chart.difficulty,
                "goal": task.goal,
                "created_at": task.created_at,
                "closes_at": task.closes_at,
                "results": results[task.id],
            }
            for task in set_charts
        ],
        "races": past_races_json(between_members, _LISTED),
    }
