"""Finished races, in lists."""

from django.db.models import F, Prefetch, QuerySet
from typing_extensions import TypedDict

from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.models import EndReason, Entry, Kind, Race, State
from samegrid.domain.races.names import racer_json


class PlacingJson(TypedDict):
    player: PlayerJson
    pacer: int | None
    rank: int | None
    time_ms: int | None
    score: int | None


class PastRaceJson(TypedDict):
    code: str
    game: str
    size: int
    difficulty: str | None
    mode: str
    starts_at: int | None
    standings: list[PlacingJson]


def past_races_json(races: QuerySet[Race], most: int) -> list[PastRaceJson]:
    """Newest first."""
    placed = Entry.objects.select_related("player", "attempt").order_by(
        F("rank").asc(nulls_last=True), "id"
    )
    latest = (
        races.filter(state=State.FINISHED)
        .exclude(end_reason=EndReason.CALLED_OFF)
        .exclude(kind=Kind.ROUND)
        .order_by("-starts_at")
    )
    return [
        {
            "code": race.code,
            "game": race.game,
            "size": race.size,
            "difficulty": race.difficulty or None,
            "mode": race.mode,
            "starts_at": race.starts_at,
            "standings": [
                {
                    "player": racer_json(race, entry.player),
                    "pacer": entry.player.pacer,
                    "rank": entry.rank,
                    "time_ms": entry.attempt.time_ms if entry.attempt else None,
                    "score": entry.attempt.score if entry.attempt else None,
                }
                for entry in race.entries.all()
            ],
        }
        for race in latest.prefetch_related(Prefetch("entries", placed), "restrictions")[:most]
    ]
