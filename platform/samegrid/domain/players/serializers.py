from typing_extensions import TypedDict

from samegrid.domain.players.models import Player


class PlayerJson(TypedDict):
    id: str
    name: str


def player_json(player: Player) -> PlayerJson:
    return {"id": player.id, "name": player.shown_name}
