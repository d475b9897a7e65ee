"""A race and its rematches."""

from django.db.models import Count, Exists, OuterRef
from typing_extensions import TypedDict

from samegrid.domain.races.models import Entry, Race, State


class SeriesJson(TypedDict):
    round: int
    first_to: int | None
    wins: dict[str, int]
    winners: list[str]
    """Those who have reached `first_to`. The next rematch begins a new series."""


def least_first_to(series: SeriesJson) -> int:
    """A series is taken by winning a race, never by a setting."""
    return 1 + max(series["wins"].values(), default=0)


def series_json(race: Race) -> SeriesJson:
    """The tally up to and including this race. A shared first place is a win for each, and a
    race with no rival is none."""
    if race.round == 1 and race.state != State.FINISHED:
        return {"round": 1, "first_to": race.first_to, "wins": {}, "winners": []}
    won = Entry.objects.filter(
        Exists(Entry.objects.filter(race=OuterRef("race")).exclude(id=OuterRef("id"))),
        race__series=race.series,
        race__round__lte=race.round,
        rank=1,
        attempt__time_ms__isnull=False,
    )
    wins = dict(won.order_by().values_list("player_id").annotate(Count("id")))
    return {
        "round": race.round,
        "first_to": race.first_to,
        "wins": wins,
        "winners": sorted(key for key in wins if race.first_to and wins[key] >= race.first_to),
    }
