from collections.abc import Collection

from django.db.models import Count, F, Q
from typing_extensions import TypedDict

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.dailies.serializers import StreakJson, streaks
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.players.models import HIDDEN_NAME, Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.history import PastRaceJson, past_races_json
from samegrid.domain.races.models import Entry, Race, State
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
    finished: dict[str, int]
    ratings: dict[str, RatingJson]
    streaks: dict[str, StreakJson]
    first_finishes: list[FinishJson]
    head_to_head: list[TallyJson]
    races: list[PastRaceJson]


def profile_json(player_id: str, page: int = 1, per_page: int = FINISHES_PER_PAGE) -> ProfileJson:
    """`page` turns the first finishes, newest first."""
    player = Player.objects.filter(id=read_id(player_id), retired=False, pacer=None).first()
    if player is None:
        raise NotFound("There is no such player.")
    finishes = FirstFinish.objects.filter(player=player)
    latest = finishes.select_related("chart", "attempt").order_by("-finished_at", "-id")
    return {
        "player": player_json(player),
        "account": player.user_id is not None,
        "created_at": player.created_at,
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


def _head_to_head(player: Player) -> list[TallyJson]:
    """Against the rivals met most often, in races that placed them both."""
    met = Entry.objects.people().filter(
        race__state=State.FINISHED,
        rank__isnull=False,
        race__entries__player=player,
        race__entries__rank__isnull=False,
    )
    own_rank = F("race__entries__rank")
    tallies = list(
        met.exclude(Q(player=player) | Q(player__retired=True))
        .values("player_id")
        .annotate(
            met=Count("id"),
            won=Count("id", filter=Q(rank__gt=own_rank)),
            lost=Count("id", filter=Q(rank__lt=own_rank)),
        )
        .order_by("-met", "player_id")[:_LISTED]
    )
    rivals = Player.objects.in_bulk([tally["player_id"] for tally in tallies])
    shown = {rival.id: player_json(rival) for rival in rivals.values()}
    for hidden_id in _hidden_in_races_with(player, rivals):
        shown[hidden_id]["name"] = HIDDEN_NAME
    return [
        {
            "player": shown[tally["player_id"]],
            "won": tally["won"],
            "tied": tally["met"] - tally["won"] - tally["lost"],
            "lost": tally["lost"],
        }
        for tally in tallies
    ]


def _hidden_in_races_with(player: Player, rival_ids: Collection[str]) -> set[str]:
    seats = Entry.objects.filter(
        race__entries__player=player, player__in=rival_ids, attempt__isnull=False
    )
    owners = dict(seats.values_list("attempt", "player"))
    return {owners[attempt_id] for attempt_id in attempts_with_hidden_names(owners)}
