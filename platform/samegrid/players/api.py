from django.http import HttpRequest
from ninja import Router, Status

from samegrid.errors import BadInput
from samegrid.players import actions
from samegrid.players.authentication import PlayerRequest
from samegrid.players.identity import remember, session_player
from samegrid.players.snapshots import PlayerJson, player_json
from samegrid.web.bodies import Body, answers

router = Router(tags=["players"])


class NewPlayer(Body):
    name: str | None = None


class NewName(Body):
    name: str


class PlayerWithToken(PlayerJson):
    token: str


@router.post("players", auth=None, response=answers(PlayerWithToken, 201))
def create_player(request: HttpRequest, body: NewPlayer) -> Status[PlayerWithToken]:
    """Makes a guest. A caller with no session gets one, as this player."""
    # Another site's form cannot send this type, so it stands in for a CSRF token.
    if request.content_type != "application/json":
        raise BadInput("Send the header Content-Type: application/json.")
    player, token = actions.create_player(body.name)
    if session_player(request) is None:
        remember(request, player)
    return Status(201, {**player_json(player), "token": token})


@router.get("me", response=answers(PlayerJson))
def read_me(request: PlayerRequest) -> PlayerJson:
    return player_json(request.auth)


@router.patch("me", response=answers(PlayerJson))
def rename_me(request: PlayerRequest, body: NewName) -> PlayerJson:
    actions.rename(request.auth, body.name)
    return player_json(request.auth)
