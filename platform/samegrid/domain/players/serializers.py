from typing_extensions import TypedDict

from samegrid.base.saying import say
from samegrid.domain.players.emblems import EmblemJson
from samegrid.domain.players.models import HIDDEN_NAME, Player, Token


class PlayerJson(TypedDict):
    id: str
    name: str
    emblem: EmblemJson


def player_json(player: Player, *, name_hidden: bool = False) -> PlayerJson:
    name = say(HIDDEN_NAME) if name_hidden else player.shown_name
    return {"id": player.id, "name": name, "emblem": player.emblem}


class TokenJson(TypedDict):
    id: str
    label: str
    created_at: int


def token_json(token: Token) -> TokenJson:
    return {"id": token.id, "label": token.label, "created_at": token.created_at}
