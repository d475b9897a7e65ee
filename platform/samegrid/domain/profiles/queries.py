from typing import NamedTuple

from samegrid.domain.charts.scales import scaled
from samegrid.domain.play.models import FirstFinish


class CountedFinish(NamedTuple):
    game: str
    size: int
    goal: str
    finished_at: int
    time_ms: int
    typical_ms: int | None
    """None until the chart has been given its times."""


def counted_finishes(player_id: str) -> list[CountedFinish]:
    """The first finishes that are neither held nor superseded, oldest first."""
    counted = FirstFinish.objects.counted().filter(player=player_id).order_by("finished_at", "id")
    rows = counted.values_list(
        "chart__game", "chart__size", "goal", "finished_at", "time_ms", "chart__times"
    )
    return [
        CountedFinish(
            game, size, goal, at, time_ms, times and scaled(game, times[goal]["typical_ms"])
        )
        for game, size, goal, at, time_ms, times in rows
    ]


def number_of_finishes(player_id: str) -> int:
    """All that a profile lists."""
    return FirstFinish.objects.filter(player=player_id).count()
