"""A daily Rush's leaderboard. Reading it costs the same however many have played."""

from typing import NamedTuple

from django.db.models import Q, Sum

from samegrid.domain.friends.queries import friend_ids
from samegrid.domain.rushes.models import Ladder, Run
from samegrid.domain.rushes.queries import BEST_FIRST
from samegrid.domain.tournaments.scoring import rank_among

_LISTED = 50


class Place(NamedTuple):
    rank: int
    run: Run


class Ranking(NamedTuple):
    places: list[Place]
    total: int
    own: Place | None


def place_of(run: Run | None) -> Place | None:
    if run is None or not run.listed:
        return None
    ahead = Q(solved__gt=run.solved) | Q(solved=run.solved, seconds__lt=run.seconds)
    return Place(_runs_in(run.ladder, ahead) + 1, run)


def field_of(ladder: Ladder) -> int:
    return _runs_in(ladder, Q())


def among_everyone(ladder: Ladder, own: Run | None) -> Ranking:
    listed = ladder.runs.filter(listed=True).select_related("player").order_by(*BEST_FIRST)
    return Ranking(_placed(list(listed[:_LISTED])), field_of(ladder), place_of(own))


def among_friends(ladder: Ladder, player_id: str) -> Ranking:
    # Sorted here, or the database might walk the whole field in order to find these few.
    theirs = ladder.runs.filter(player__in=[player_id, *friend_ids(player_id)])
    runs = [run for run in theirs.select_related("player") if run.listed]
    places = _placed(sorted(runs, key=lambda run: (-run.solved, run.time_ms)))
    own = next((place for place in places if place.run.player_id == player_id), None)
    return Ranking(places[:_LISTED], len(places), own)


def _runs_in(ladder: Ladder, bands: Q) -> int:
    total: int = ladder.bands.filter(bands).aggregate(total=Sum("runs", default=0))["total"]
    return total


def _placed(best_first: list[Run]) -> list[Place]:
    """A teacher may have taken a pupil off leaderboards since they played."""
    keys = [run.key for run in best_first]
    shown = (run for run in best_first if not run.player.kept_from_leaderboards)
    return [Place(rank_among(keys, run.key), run) for run in shown]
