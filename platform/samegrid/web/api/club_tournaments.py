"""A club's tournaments, its weekly repeats and its seasons."""

from ninja import Router, Status
from typing_extensions import TypedDict

from samegrid.domain.clubs.queries import members_club, owned_club
from samegrid.domain.repeats import actions as repeats
from samegrid.domain.repeats.serializers import RepeatJson, repeat_json, repeats_json
from samegrid.domain.seasons import actions as seasons
from samegrid.domain.seasons.listing import ClubTournamentsJson, club_tournaments_json
from samegrid.domain.seasons.queries import season_of
from samegrid.domain.seasons.serializers import (
    BriefSeasonJson,
    SeasonJson,
    brief_season_json,
    season_json,
)
from samegrid.domain.seasons.settings import SeasonSettings
from samegrid.domain.tournaments.actions.for_clubs import call_off
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route

router = Router(tags=["clubs"])


class ChosenTournament(Body):
    tournament: str


class NewRepeat(ChosenTournament):
    zone: str


class Repeats(TypedDict):
    repeats: list[RepeatJson]


class Seasons(TypedDict):
    seasons: list[BriefSeasonJson]


@router.get("clubs/{club_id}/tournaments", response=answers(ClubTournamentsJson))
def list_club_tournaments(
    request: PlayerRequest, club_id: str, page: int = 1
) -> ClubTournamentsJson:
    """`page` turns the past ones."""
    return club_tournaments_json(members_club(request.auth, club_id), request.auth.id, page)


@router.post("clubs/{club_id}/call-off", response=answers(Done))
@limit_route(table.TOURNAMENTS)
def call_off_tournament(request: PlayerRequest, club_id: str, body: ChosenTournament) -> Done:
    """For an owner, before its start. A repeat goes on to the week after."""
    call_off(owned_club(request.auth, club_id), body.tournament)
    return {}


@router.get("clubs/{club_id}/repeats", response=answers(Repeats))
def list_repeats(request: PlayerRequest, club_id: str) -> Repeats:
    return {"repeats": repeats_json(members_club(request.auth, club_id))}


@router.post("clubs/{club_id}/repeats", response=answers(RepeatJson, 201))
def start_repeat(request: PlayerRequest, club_id: str, body: NewRepeat) -> Status[RepeatJson]:
    """For an owner. The tournament is one of the club's, with a set time, that is not over."""
    club = owned_club(request.auth, club_id)
    return Status(201, repeat_json(repeats.start_repeat(club, body.tournament, body.zone)))


@router.post("clubs/{club_id}/repeats/{repeat_id}/resume", response=answers(RepeatJson))
@limit_route(table.TOURNAMENTS)
def resume_repeat(request: PlayerRequest, club_id: str, repeat_id: str) -> RepeatJson:
    """For an owner, once it has lapsed."""
    return repeat_json(repeats.resume_repeat(owned_club(request.auth, club_id), repeat_id))


@router.delete("clubs/{club_id}/repeats/{repeat_id}", response=answers(Done))
def stop_repeat(request: PlayerRequest, club_id: str, repeat_id: str) -> Done:
    """For an owner. The tournament that is coming stays."""
    repeats.stop_repeat(owned_club(request.auth, club_id), repeat_id)
    return {}


@router.get("clubs/{club_id}/seasons", response=answers(Seasons))
def list_seasons(request: PlayerRequest, club_id: str) -> Seasons:
    club = members_club(request.auth, club_id)
    return {"seasons": [brief_season_json(season) for season in club.seasons.all()]}


@router.post("clubs/{club_id}/seasons", response=answers(SeasonJson, 201))
def create_season(request: PlayerRequest, club_id: str, body: SeasonSettings) -> Status[SeasonJson]:
    """For an owner."""
    season = seasons.create_season(owned_club(request.auth, club_id), body)
    return Status(201, season_json(season, request.auth.id))


@router.get("clubs/{club_id}/seasons/{season_id}", response=answers(SeasonJson))
def read_season(request: PlayerRequest, club_id: str, season_id: str, page: int = 1) -> SeasonJson:
    season = season_of(members_club(request.auth, club_id), season_id)
    return season_json(season, request.auth.id, page)


@router.post("clubs/{club_id}/seasons/{season_id}", response=answers(SeasonJson))
def change_season(
    request: PlayerRequest, club_id: str, season_id: str, body: SeasonSettings
) -> SeasonJson:
    """For an owner. It replaces all the settings."""
    season = seasons.change_season(owned_club(request.auth, club_id), season_id, body)
    return season_json(season, request.auth.id)


@router.delete("clubs/{club_id}/seasons/{season_id}", response=answers(Done))
def delete_season(request: PlayerRequest, club_id: str, season_id: str) -> Done:
    """For an owner. Its tournaments stay."""
    seasons.delete_season(owned_club(request.auth, club_id), season_id)
    return {}
