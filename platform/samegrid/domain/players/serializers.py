from typing_extensions import TypedDict

from samegrid.domain.players.models import Player, Token


class PlayerJson(TypedDict):
    id: str
    name: str


def player_json(player: Player) -> PlayerJson:
    return {"id": player.id, "name": player.shown_name}


class TokenJson(TypedDict):
    id: str
    label: str
    created_at: int


def token_json(token: Token) -> TokenJson:
    return {"id": token.id, "label": token.label, "created_at": token.created_at}
