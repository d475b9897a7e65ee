from django.http import HttpRequest
from ninja import Router
from typing_extensions import TypedDict

from samegrid.charts.catalogue import GameJson, catalogue

router = Router(tags=["charts"])


class Games(TypedDict):
    games: list[GameJson]


@router.get("games", auth=None, response=Games)
def list_games(request: HttpRequest) -> Games:
    return {"games": catalogue()}
