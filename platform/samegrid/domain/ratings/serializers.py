from collections.abc import Collection

from typing_extensions import TypedDict

from samegrid.base.errors import NotFound
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import NO_SUCH_RACE, Race, State
from samegrid.domain.races.snapshots import RaceSnapshot, race_snapshots
from samegrid.domain.ratings.models import RatingChange

_PLOTTED = 500


class RatingPointJson(TypedDict):
    at: int
    rating: int
    race: str


class RatingJson(TypedDict):
    rating: int
    races: int
    provisional: bool
    history: list[RatingPointJson]


def ratings_json(player: Player) -> dict[str, RatingJson]:
    """By game, with the latest changes in the order that they came."""
    shown: dict[str, RatingJson] = {
        rating.game: {
            "rating": rating.rating,
            "races": rating.races,
            "provisional": rating.provisional,
            "history": [],
        }
        for rating in player.ratings.filter(races__gt=0)
    }
    changes = RatingChange.objects.filter(entry__player=player).order_by("-at", "-entry")
    latest = changes.values_list("entry__race__game", "at", "after", "entry__race")[:_PLOTTED]
    for game, at, after, code in reversed(list(latest)):
        shown[game]["history"].append({"at": at, "rating": after, "race": code})
    return shown


def rated_snapshot(race: Race) -> RaceSnapshot:
    """Raises NotFound, if it has been cleaned up since."""
    if snapshot := rated_snapshots([race.code]).get(race.code):
        return snapshot
    raise NotFound(NO_SUCH_RACE)


def rated_snapshots(codes: Collection[str]) -> dict[str, RaceSnapshot]:
    """The races, with what each did to its racers' ratings."""
    snapshots = race_snapshots(codes)
    racers = {
        snapshot.entries[racer["id"]].id: racer
        for snapshot in snapshots.values()
        if snapshot.race.state == State.FINISHED
        for racer in snapshot.racers
    }
    for change in RatingChange.objects.filter(entry__in=racers):
        racers[change.entry_id]["rating"] = {"before": change.before, "after": change.after}
    return snapshots
