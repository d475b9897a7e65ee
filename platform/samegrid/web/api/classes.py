from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from samegrid.domain.clubs import classes
from samegrid.domain.clubs.cards import holder_of
from samegrid.domain.clubs.progress import ClassJson, PupilProgressJson, class_json, progress_json
from samegrid.domain.clubs.queries import owned_club
from samegrid.domain.clubs.registers.reading import RegisterJson, read_register
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.players.shelter import Activity
from samegrid.web.api.authentication import PlayerRequest, require_json
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import short_codes, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url
from samegrid.web.sessions import signing_in

router = Router(tags=["classes"])


class PastedRegister(Body):
    text: str = Field(max_length=100_000)


class NewPupils(Body):
    names: list[str] = Field(min_length=1, max_length=classes.MOST_PUPILS)


class Shelter(Body):
    kept_from: list[Activity]


class PupilName(Body):
    name: str


class ShownCard(Body):
    card: str = Field(description="Its code, or the key at the end of its link.")


@router.post("clubs/{club_id}/register", response=answers(RegisterJson))
@limit_route(table.IMPORTS)
def preview_register(request: PlayerRequest, club_id: str, body: PastedRegister) -> RegisterJson:
    """The names in text from a spreadsheet or a register. Nothing is stored."""
    owned_club(request.auth, club_id)
    return read_register(body.text)


@router.get("clubs/{club_id}/pupils", response=answers(ClassJson))
def read_class(request: PlayerRequest, club_id: str) -> ClassJson:
    return class_json(owned_club(request.auth, club_id), site_url(request))


@router.post("clubs/{club_id}/pupils", response=answers(ClassJson, 201))
@limit_route(table.NEW_PUPILS)
def add_pupils(request: PlayerRequest, club_id: str, body: NewPupils) -> Status[ClassJson]:
    classes.add_pupils(club := owned_club(request.auth, club_id), body.names)
    return Status(201, class_json(club, site_url(request)))


@router.patch("clubs/{club_id}/pupils", response=answers(ClassJson))
def shelter_pupils(request: PlayerRequest, club_id: str, body: Shelter) -> ClassJson:
    classes.keep_pupils_from(club := owned_club(request.auth, club_id), body.kept_from)
    return class_json(club, site_url(request))


@router.get("clubs/{club_id}/pupils/{player_id}", response=answers(PupilProgressJson))
@limit_route(table.REVIEWS)
def read_pupil(request: PlayerRequest, club_id: str, player_id: str) -> PupilProgressJson:
    pupil = classes.pupil_with_id(owned_club(request.auth, club_id), player_id)
    return progress_json(pupil, site_url(request))


@router.patch("clubs/{club_id}/pupils/{player_id}", response=answers(PlayerJson))
def rename_pupil(
    request: PlayerRequest, club_id: str, player_id: str, body: PupilName
) -> PlayerJson:
    pupil = classes.pupil_with_id(club := owned_club(request.auth, club_id), player_id)
    classes.rename_pupil(club, pupil, body.name)
    return player_json(pupil)


@router.post("clubs/{club_id}/pupils/{player_id}/card", response=answers(ClassJson))
def replace_card(request: PlayerRequest, club_id: str, player_id: str) -> ClassJson:
    """The old card stops working, and every device that used it is signed out."""
    club = owned_club(request.auth, club_id)
    classes.replace_card(classes.pupil_with_id(club, player_id))
    return class_json(club, site_url(request))


@router.post("session/card", auth=None, response=answers(PlayerJson))
@limit_route(table.CHANGES, short_codes.card_code)
def sign_in_by_card(request: HttpRequest, body: ShownCard) -> PlayerJson:
    """Hands this browser to the card's pupil. `DELETE session` hands it on."""
    require_json(request)
    signing_in.hand_to_pupil(request, pupil := holder_of(body.card))
    return player_json(pupil)


@router.post("session/team", response=answers(PlayerJson))
@limit_route(table.CHANGES, short_codes.card_code)
def add_team_mate(request: PlayerRequest, body: ShownCard) -> PlayerJson:
    """Hands this browser to the team of those who are playing on it and the card's pupil."""
    team = classes.team_with(request.auth, holder_of(body.card))
    signing_in.hand_to_pupil(request, team)
    return player_json(team)
