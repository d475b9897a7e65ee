"""Typical times as the site tells them: the model's, scaled to its own players.

The check of fair play reads the stored times, and never these.
"""

from functools import lru_cache

from samegrid.base import clock
from samegrid.domain.charts.models import Chart, Scale
from samegrid.domain.charts.times import times_of

_REMEMBERED_MS = 60_000


def scale_of(game: str) -> float:
    """1 until the game has been fitted. A new fit reaches every process within a minute."""
    return stored_scales(clock.now() // _REMEMBERED_MS).get(game, 1.0)


def typical_ms(chart: Chart, goal: str | None = None) -> int:
    """By default for the first goal that it has."""
    return scaled(chart.game, times_of(chart, goal)["typical_ms"])


def scaled(game: str, model_ms: int) -> int:
    return round(model_ms * scale_of(game))


def store_scale(game: str, factor: float) -> None:
    Scale.objects.update_or_create(game=game, defaults={"factor": factor})
    stored_scales.cache_clear()


@lru_cache(maxsize=1)
def stored_scales(_minute: int) -> dict[str, float]:
    """Every chart that is sent needs one, and they change a few times a day."""
    return dict(Scale.objects.values_list("game", "factor"))
