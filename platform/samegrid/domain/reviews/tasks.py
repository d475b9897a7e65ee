"""Fits each game's typical times to the site's own players."""

from collections import Counter

from samegrid.domain.charts.scales import store_scale
from samegrid.domain.play.models import FirstFinish
from samegrid.infra.workers.app import every
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.human.calibration import FINISHES_TO_FIT, fitted_scale

_LATEST_FINISHES = 2000
MOST_OF_ONE_PLAYER = 10
"""Or the keenest player, or a script, would become the typical one."""


@every(seconds=3600, from_the_start=False)
def fit_scales() -> None:
    for game in GAME_NAMES:
        if len(ratios := _ratios(game)) >= FINISHES_TO_FIT:
            store_scale(game, fitted_scale(ratios))


def _ratios(game: str) -> list[float]:
    """Of the latest counted first finishes to the model's own typical times."""
    finishes = FirstFinish.objects.counted().filter(chart__game=game)
    latest = finishes.order_by("-id").values_list("player", "goal", "time_ms", "chart__times")
    taken: Counter[str] = Counter()
    ratios = []
    for player_id, goal, time_ms, times in latest[:_LATEST_FINISHES]:
        taken[player_id] += 1
        if times and taken[player_id] <= MOST_OF_ONE_PLAYER:
            ratios.append(time_ms / times[goal]["typical_ms"])
    return ratios
