from collections.abc import Collection

from django.db.models import Count
from typing_extensions import TypedDict

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text, say
from samegrid.domain.blocks.queries import blocked_by
from samegrid.domain.challenges.tallies import tallies_of
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.dailies.serializers import StreakJson, streaks
from samegrid.domain.friends.presence import online_ids
from samegrid.domain.friends.privacy import may_see_history
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import HIDDEN_NAME, Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.history import PastRaceJson, past_races_json
from samegrid.domain.races.models import Entry, Race
from samegrid.domain.races.names import attempts_with_hidden_names
from samegrid.domain.ratings.serializers import RatingJson, ratings_json

FINISHES_PER_PAGE = 100
_LISTED = 20


class FinishJson(TypedDict):
    attempt: str
    chart: str
    game: str
    size: int
    goal: str
    atlas: int | None
    time_ms: int
    score: int
    held: bool
    superseded: bool
    finished_at: int


class TallyJson(TypedDict):
    """From the side of the profile's own player."""

    player: PlayerJson
    won: int
    tied: int
    lost: int


class ProfileJson(TypedDict):
    player: PlayerJson
    account: bool
    created_at: int
    private: bool
    """The viewer may see only the name and the ratings, so all that follows is empty."""
    online: bool | None
    finished: dict[str, int]
    ratings: dict[str, RatingJson]
    streaks: dict[str, StreakJson]
    first_finishes: list[FinishJson]
    head_to_head: list[TallyJson]
    races: list[PastRaceJson]


def profile_json(
    player_id: str, viewer_id: str | None, page: int = 1, per_page: int = FINISHES_PER_PAGE
) -> ProfileJson:
    """`page` turns the first finishes, newest first."""
    player = Player.objects.filter(id=read_id(player_id), retired=False, pacer=None).first()
    if player is None:
        raise NotFound(Text("There is no such player."))
    if not may_see_history(viewer_id, player.id):
        return _private_json(player)
    finishes = FirstFinish.objects.filter(player=player)
    latest = finishes.select_related("chart", "attempt").order_by("-finished_at", "-id")
    return {
        "player": player_json(player),
        "account": player.user_id is not None,
        "created_at": player.created_at,
        "private": False,
        "online": online_ids().filter(player=player).exists(),
        "finished": dict(finishes.standing().values_list("chart__game").annotate(Count("id"))),
        "ratings": ratings_json(player),
        "streaks": streaks(player),
        "first_finishes": [
            {
                "attempt": finish.attempt_id,
                "chart": finish.chart_id,
                "game": finish.chart.game,
                "size": finish.chart.size,
                "goal": finish.goal,
                "atlas": atlas_number(finish.chart.recipe),
                "time_ms": finish.time_ms,
                "score": finish.score,
                "held": finish.attempt.held,
                "superseded": finish.superseded,
                "finished_at": finish.finished_at,
            }
            for finish in latest[(page - 1) * per_page : page * per_page]
        ],
        "head_to_head": _head_to_head(player),
        "races": past_races_json(Race.objects.filter(entries__player=player), _LISTED),
    }


def _private_json(player: Player) -> ProfileJson:
    return {
        "player": player_json(player),
        "account": player.user_id is not None,
        "created_at": player.created_at,
        "private": True,
        "online": None,
        "finished": {},
        "ratings": {game: {**each, "history": []} for game, each in ratings_json(player).items()},
        "streaks": {},
        "first_finishes": [],
        "head_to_head": [],
        "races": [],
    }


def _head_to_head(player: Player) -> list[TallyJson]:
    """Against the rivals met most often."""
    blocked = set(blocked_by(player.id))  # Or an answer to a challenge would put a name here.
    tallies = {key: each for key, each in tallies_of(player.id).items() if key not in blocked}
    most_met = sorted(tallies, key=lambda rival_id: (-sum(tallies[rival_id]), rival_id))[:_LISTED]
    rivals = Player.objects.in_bulk(most_met)
    shown = {rival.id: player_json(rival) for rival in rivals.values()}
    for hidden_id in _hidden_from(player, rivals):
        shown[hidden_id]["name"] = say(HIDDEN_NAME)
    listed = ((shown[rival_id], tallies[rival_id]) for rival_id in most_met)
    return [
        {"player": rival, "won": won, "tied": tied, "lost": lost}
        for rival, (won, tied, lost) in listed
    ]


def _hidden_from(player: Player, rival_ids: Collection[str]) -> set[str]:
    """In a race on any puzzle that the player has had, whether in that race or by a challenge."""
    charts = Attempt.objects.filter(player=player).values("chart")
    seats = Entry.objects.filter(player__in=rival_ids, attempt__chart__in=charts)
    owners = dict(seats.values_list("attempt", "player"))
    return {owners[attempt_id] for attempt_id in attempts_with_hidden_names(owners)}
