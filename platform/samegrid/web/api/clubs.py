from django.http import HttpResponse
from ninja import Router, Status
from pydantic import Field
from typing_extensions import TypedDict

from samegrid.domain.clubs import actions, racing
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import (
    clubs_of,
    invited_club,
    main_owners_club,
    members_club,
    owned_club,
)
from samegrid.domain.clubs.results import results_csv
from samegrid.domain.clubs.serializers import BriefClubJson, ClubJson, brief_club_json, club_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import short_codes, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url

router = Router(tags=["clubs"])


class ClubName(Body):
    name: str


class Invitation(Body):
    invite: str


class ChartToSet(Body):
    closes_at: int
    game: str
    size: int | None = None
    difficulty: str | None = None
    seed: int | None = None
    goal: str | None = None
    title: str = ""
    opens_at: int | None = Field(None, description="At once, if it is left out or has passed.")


class Role(Body):
    co_owner: bool


class ClubRace(TypedDict):
    code: str


class Clubs(TypedDict):
    clubs: list[BriefClubJson]


def _shown(request: PlayerRequest, club: Club) -> ClubJson:
    return club_json(club, request.auth, site_url(request))


@router.get("clubs", response=answers(Clubs))
def list_clubs(request: PlayerRequest) -> Clubs:
    return {"clubs": [brief_club_json(club) for club in clubs_of(request.auth)]}


@router.post("clubs", response=answers(ClubJson, 201))
@limit_route(table.CLUBS)
def create_club(request: PlayerRequest, body: ClubName) -> Status[ClubJson]:
    return Status(201, _shown(request, actions.create_club(request.auth, body.name)))


@router.post("clubs/join", response=answers(ClubJson))
@limit_route(table.CHANGES, short_codes.join_code)
def join_club(request: PlayerRequest, body: Invitation) -> ClubJson:
    """`invite` is the last part of the club's link, or its join code."""
    club = invited_club(body.invite)
    actions.join(request.auth, club, body.invite)
    return _shown(request, club)


@router.get("clubs/{club_id}", response=answers(ClubJson))
def read_club(request: PlayerRequest, club_id: str) -> ClubJson:
    return _shown(request, members_club(request.auth, club_id))


@router.patch("clubs/{club_id}", response=answers(ClubJson))
def rename_club(request: PlayerRequest, club_id: str, body: ClubName) -> ClubJson:
    actions.rename_club(club := owned_club(request.auth, club_id), body.name)
    return _shown(request, club)


@router.delete("clubs/{club_id}", response=answers(Clubs))
def delete_club(request: PlayerRequest, club_id: str) -> Clubs:
    actions.delete_club(main_owners_club(request.auth, club_id))
    return list_clubs(request)


@router.post("clubs/{club_id}/leave", response=answers(Clubs))
def leave_club(request: PlayerRequest, club_id: str) -> Clubs:
    actions.leave(request.auth, members_club(request.auth, club_id))
    return list_clubs(request)


@router.post("clubs/{club_id}/invite", response=answers(ClubJson))
def renew_invite(request: PlayerRequest, club_id: str) -> ClubJson:
    """The old link and join code stop working."""
    actions.renew_invite(club := owned_club(request.auth, club_id))
    return _shown(request, club)


@router.post("clubs/{club_id}/race", response=answers(ClubRace))
@limit_route(table.RACES)
def race_together(request: PlayerRequest, club_id: str) -> ClubRace:
    """The race in the club's room, with a seat if one is to be had. If none is on, it opens one."""
    race = racing.race_together(request.auth, members_club(request.auth, club_id))
    return {"code": race.code}


@router.post("clubs/{club_id}/code", response=answers(ClubJson))
def renew_join_code(request: PlayerRequest, club_id: str) -> ClubJson:
    """The old join code stops working, and the link stays."""
    actions.renew_join_code(club := owned_club(request.auth, club_id))
    return _shown(request, club)


@router.patch("clubs/{club_id}/members/{player_id}", response=answers(ClubJson))
def set_role(request: PlayerRequest, club_id: str, player_id: str, body: Role) -> ClubJson:
    club = main_owners_club(request.auth, club_id)
    actions.set_co_owner(club, player_id, co_owner=body.co_owner)
    return _shown(request, club)


@router.delete("clubs/{club_id}/members/{player_id}", response=answers(ClubJson))
def remove_member(request: PlayerRequest, club_id: str, player_id: str) -> ClubJson:
    actions.remove_member(club := owned_club(request.auth, club_id), player_id)
    return _shown(request, club)


@router.post("clubs/{club_id}/charts", response=answers(ClubJson, 201))
@limit_route(table.ATTEMPTS)
def set_chart(request: PlayerRequest, club_id: str, body: ChartToSet) -> Status[ClubJson]:
    club = owned_club(request.auth, club_id)
    actions.set_chart(club, **body.model_dump())
    return Status(201, _shown(request, club))


@router.delete("clubs/{club_id}/charts/{set_chart_id}", response=answers(ClubJson))
def withdraw_chart(request: PlayerRequest, club_id: str, set_chart_id: str) -> ClubJson:
    actions.withdraw_chart(club := owned_club(request.auth, club_id), set_chart_id)
    return _shown(request, club)


@router.get("clubs/{club_id}/results.csv")
@limit_route(table.DOWNLOADS)
def export_results(request: PlayerRequest, club_id: str) -> HttpResponse:
    """A row for each member and set chart."""
    return HttpResponse(
        results_csv(owned_club(request.auth, club_id)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="club-results.csv"'},
    )
