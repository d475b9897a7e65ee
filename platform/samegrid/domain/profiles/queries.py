from typing import NamedTuple

from samegrid.domain.charts.scales import scaled
from samegrid.domain.play.models import Attempt, FirstFinish, FirstFinishQuerySet


class Kind(NamedTuple):
    """Of puzzle. Times are compared only within one."""

    game: str
    size: int
    difficulty: str
    goal: str


class CountedFinish(NamedTuple):
    attempt_id: str
    kind: Kind
    finished_at: int
    time_ms: int
    typical_ms: int | None
    """None until the chart has been given its times."""

    @property
    def beats_typical(self) -> bool:
        return self.typical_ms is not None and self.time_ms < self.typical_ms


def counted_finishes(player_id: str, game: str | None = None) -> list[CountedFinish]:
    """The first finishes that are neither held nor superseded, oldest first."""
    own = FirstFinish.objects.filter(player=player_id)
    return _counted(own.filter(chart__game=game) if game else own)


def finishes_up_to(attempt: Attempt) -> list[CountedFinish]:
    """Its player's counted finishes of its kind, ending with itself. Empty if it does not count."""
    chart = attempt.chart
    alike = _counted(
        FirstFinish.objects.filter(
            player=attempt.player_id,
            chart__game=chart.game,
            chart__size=chart.size,
            chart__difficulty=chart.difficulty,
            goal=attempt.goal,
        )
    )
    ids = [finish.attempt_id for finish in alike]
    return alike[: ids.index(attempt.id) + 1] if attempt.id in ids else []


def _counted(finishes: FirstFinishQuerySet) -> list[CountedFinish]:
    kind = ("chart__game", "chart__size", "chart__difficulty", "goal")
    rows = finishes.counted().order_by("finished_at", "id")
    return [
        CountedFinish(
            attempt_id,
            Kind(game, size, grade, goal),
            at,
            time_ms,
            times and scaled(game, times[goal]["typical_ms"]),
        )
        for attempt_id, game, size, grade, goal, at, time_ms, times in rows.values_list(
            "attempt", *kind, "finished_at", "time_ms", "chart__times"
        )
    ]


def number_of_finishes(player_id: str) -> int:
    """All that a profile lists."""
    return FirstFinish.objects.filter(player=player_id).count()


def latest_game(player_id: str) -> str | None:
    latest = FirstFinish.objects.counted().filter(player=player_id).order_by("-finished_at")
    return latest.values_list("chart__game", flat=True).first()
