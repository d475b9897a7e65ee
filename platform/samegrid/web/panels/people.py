"""Players, and their past races, as lists show them."""

from collections.abc import Collection, Sequence

from typing_extensions import TypedDict

from samegrid.base.saying import say
from samegrid.domain.players.models import HIDDEN_NAME
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.history import PastRaceJson
from samegrid.web.naming import PuzzleNames, tag_of


class ListedPlayerJson(PlayerJson):
    tag: str
    has_namesake: bool
    is_viewer: bool
    profile_url: str | None
    """A hidden name has none, since the profile may show it. Nor has a pacer."""


class OwnPlaceJson(TypedDict):
    rank: int | None
    """None for a racer who was removed."""
    finished: bool
    among: int


class ListedRaceJson(TypedDict):
    code: str
    puzzle: str
    starts_at: int | None
    winners: list[ListedPlayerJson]
    own: OwnPlaceJson | None


def listed_player(
    player: PlayerJson, viewer_id: str | None, namesakes: Collection[str] = ()
) -> ListedPlayerJson:
    return {
        "id": player["id"],
        "name": player["name"],
        "emblem": player["emblem"],
        "tag": tag_of(player["id"]),
        "has_namesake": player["id"] in namesakes,
        "is_viewer": player["id"] == viewer_id,
        "profile_url": None if player["name"] == say(HIDDEN_NAME) else f"/players/{player['id']}",
    }


def winners_of(*races: PastRaceJson) -> list[PlayerJson]:
    rows = (row for race in races for row in race["standings"])
    return [row["player"] for row in rows if row["rank"] == 1 and row["time_ms"] is not None]


def listed_races(
    races: Sequence[PastRaceJson], player_id: str, names: PuzzleNames, namesakes: Collection[str]
) -> list[ListedRaceJson]:
    """With how that player did in each."""
    return [
        {
            "code": race["code"],
            "puzzle": names.of(race["game"], race["size"], difficulty=race["difficulty"]),
            "starts_at": race["starts_at"],
            "winners": _listed_winners(race, player_id, namesakes),
            "own": _place_of(player_id, race),
        }
        for race in races
    ]


def _listed_winners(
    race: PastRaceJson, viewer_id: str, namesakes: Collection[str]
) -> list[ListedPlayerJson]:
    winners = [listed_player(each, viewer_id, namesakes) for each in winners_of(race)]
    pacers = {row["player"]["id"] for row in race["standings"] if row["pacer"]}
    return [
        {**winner, "profile_url": None, "has_namesake": False} if winner["id"] in pacers else winner
        for winner in winners
    ]


def _place_of(player_id: str, race: PastRaceJson) -> OwnPlaceJson | None:
    placed = sum(row["rank"] is not None for row in race["standings"])
    for row in race["standings"]:
        if row["player"]["id"] == player_id:
            return {"rank": row["rank"], "finished": row["time_ms"] is not None, "among": placed}
    return None
