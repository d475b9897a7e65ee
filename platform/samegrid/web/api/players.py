from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field
from typing_extensions import TypedDict

from samegrid.domain.players import actions
from samegrid.domain.players.emblems import Colour, Shape
from samegrid.domain.players.serializers import PlayerJson, TokenJson, player_json, token_json
from samegrid.web.api.authentication import PlayerRequest, require_json
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.sessions.identity import remember, session_player

router = Router(tags=["players"])


class NewPlayer(Body):
    name: str | None = None
    token: bool = Field(True, description="False for a browser, which needs only its cookie.")


class NewName(Body):
    name: str


class NewEmblem(Body):
    shape: Shape
    colour: Colour


class PlayerWithToken(PlayerJson):
    token: str | None


class NewToken(Body):
    label: str = "Token"


class MadeToken(TokenJson):
    token: str


class Tokens(TypedDict):
    tokens: list[TokenJson]


@router.post("players", auth=None, response=answers(PlayerWithToken, 201))
@limit_route(table.NEW_PLAYERS)
def create_player(request: HttpRequest, body: NewPlayer) -> Status[PlayerWithToken]:
    """Makes a guest. A caller with no session gets one, as this player."""
    require_json(request)
    player = actions.create_player(body.name)
    token = actions.create_token(player, "First token")[1] if body.token else None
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


@router.post("me/emblem", response=answers(PlayerJson))
def choose_emblem(request: PlayerRequest, body: NewEmblem) -> PlayerJson:
    actions.choose_emblem(request.auth, body.shape, body.colour)
    return player_json(request.auth)


@router.get("tokens", response=answers(Tokens))
def list_tokens(request: PlayerRequest) -> Tokens:
    return {"tokens": [token_json(token) for token in request.auth.tokens.order_by("created_at")]}


@router.post("tokens", response=answers(MadeToken, 201))
def create_token(request: PlayerRequest, body: NewToken) -> Status[MadeToken]:
    """The token is shown this once."""
    row, secret = actions.create_token(request.auth, body.label)
    return Status(201, {**token_json(row), "token": secret})


@router.delete("tokens/{token_id}", response=answers(Tokens))
def revoke_token(request: PlayerRequest, token_id: str) -> Tokens:
    actions.revoke_token(request.auth, token_id)
    return list_tokens(request)
