"""How far a player has come through an atlas."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.atlases import atlas_number, stored_atlas_charts
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid_solvers.atlas import atlas_of


class AtlasChartJson(TypedDict):
    number: int
    size: int
    difficulty: str
    state: Literal["new", "in_progress", "finished"]
    time_ms: int | None
    """Of the first finish; a chart finished only as practice has none."""


def atlas_progress(player: Player | None, game: str, goal: str) -> list[AtlasChartJson]:
    """Gives away no clue of any chart."""
    atlas = atlas_of(game)
    shelf: list[AtlasChartJson] = [
        {
            "number": number,
            "size": chart.size,
            "difficulty": chart.difficulty,
            "state": "new",
            "time_ms": None,
        }
        for number, chart in enumerate(atlas, start=1)
    ]
    if player is None:
        return shelf
    theirs = {"player": player, "goal": goal, "chart__in": stored_atlas_charts(game)}
    times = dict(FirstFinish.objects.standing().filter(**theirs).values_list("chart", "time_ms"))
    now = clock.now()
    for attempt in Attempt.objects.filter(**theirs).select_related("chart"):
        if number := atlas_number(attempt.chart.recipe):
            entry = shelf[number - 1]
            if attempt.finished:
                entry["state"], entry["time_ms"] = "finished", times.get(attempt.chart_id)
            elif entry["state"] == "new" and not attempt.is_closed(now):
                entry["state"] = "in_progress"
    return shelf


def next_in_atlas(player: Player, game: str, goal: str, after: int) -> int | None:
    """The next number that is not finished, going round to those that were skipped."""
    atlas, shelf = atlas_of(game), atlas_progress(player, game, goal)
    for entry in shelf[after:] + shelf[: after - 1]:
        if entry["state"] != "finished" and goal in atlas[entry["number"] - 1].solutions:
            return entry["number"]
    return None
