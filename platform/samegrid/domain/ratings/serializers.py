from typing_extensions import TypedDict

from samegrid.domain.players.models import Player
from samegrid.domain.ratings.models import RatingChange

_PLOTTED = 500


class RatingPointJson(TypedDict):
    at: int
    rating: int
    race: str


class RatingJson(TypedDict):
    rating: int
    races: int
    history: list[RatingPointJson]


def ratings_json(player: Player) -> dict[str, RatingJson]:
    """By game, with the latest changes in the order that they came."""
    shown: dict[str, RatingJson] = {
        rating.game: {"rating": rating.rating, "races": rating.races, "history": []}
        for rating in player.ratings.filter(races__gt=0)
    }
    changes = RatingChange.objects.filter(entry__player=player).order_by("-at", "-entry")
    latest = changes.values_list("entry__race__game", "at", "after", "entry__race")[:_PLOTTED]
    for game, at, after, code in reversed(list(latest)):
        shown[game]["history"].append({"at": at, "rating": after, "race": code})
    return shown
