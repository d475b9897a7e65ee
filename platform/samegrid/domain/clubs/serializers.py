"""A club as one of its members sees it."""

from django.db.models import Count, F
from typing_extensions import TypedDict

from samegrid.domain.clubs.invitations import invite_to_show, join_code_to_show
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import LISTED, latest_set_charts, owner_ids
from samegrid.domain.clubs.results import MemberResultJson, members_of, results_of
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.history import PastRaceJson, past_races_json
from samegrid.domain.races.models import Race


class SetChartJson(TypedDict):
    id: str
    title: str
    chart: str | None
    """None until it opens."""
    game: str
    size: int
    difficulty: str
    goal: str
    created_at: int
    opens_at: int
    closes_at: int
    results: list[MemberResultJson]
    """Every member's for an owner; otherwise only the viewer's own."""


class BriefClubJson(TypedDict):
    id: str
    name: str
    owner: PlayerJson


class ClubJson(BriefClubJson):
    invite_url: str | None
    join_code: str | None
    co_owners: list[str]
    """Their ids."""
    members: list[PlayerJson]
    set_charts: list[SetChartJson]
    races: list[PastRaceJson]


def brief_club_json(club: Club) -> BriefClubJson:
    return {"id": club.id, "name": club.shown_name, "owner": player_json(club.owner)}


def club_json(club: Club, viewer: Player, site_url: str) -> ClubJson:
    owners, members = owner_ids(club), members_of(club)
    is_owner = viewer.id in owners
    set_charts = latest_set_charts(club)
    results = results_of(club, set_charts, members if is_owner else [viewer])
    return {
        **brief_club_json(club),
        "invite_url": invite_url(club, site_url) if is_owner else None,
        "join_code": join_code_to_show(club) if is_owner else None,
        "co_owners": sorted(owners - {club.owner_id}),
        "members": [player_json(member) for member in members],
        "set_charts": [
            {
                "id": task.id,
                "title": task.title,
                "chart": task.chart_id if task.has_opened else None,
                "game": task.chart.game,
                "size": task.chart.size,
                "difficulty": task.chart.difficulty,
                "goal": task.goal,
                "created_at": task.created_at,
                "opens_at": task.opened_at,
                "closes_at": task.closes_at,
                "results": results[task.id],
            }
            for task in set_charts
        ],
        "races": club_races_json(club),
    }


def invite_url(club: Club, site_url: str) -> str:
    return f"{site_url}/clubs/join/{invite_to_show(club)}"


def club_races_json(club: Club) -> list[PastRaceJson]:
    between_members = (
        Race.objects.filter(
            entries__player__memberships__club=club,
            entries__player__memberships__joined_at__lte=F("starts_at"),
        )
        .annotate(members=Count("entries"))
        .filter(members__gte=2)
    )
    return past_races_json(between_members, LISTED)
