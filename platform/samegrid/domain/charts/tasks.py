"""Keeps a few charts of every kind ready, so that nobody waits for a generator or the model."""

import math
import random
import time
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q

from samegrid.base.errors import Unavailable
from samegrid.domain.charts import jobs
from samegrid.domain.charts.actions import store_chart
from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.domain.charts.catalogue import catalogue, usual_difficulty
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.times import store_times
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers import compute
from samegrid.infra.workers.app import every
from samegrid_solvers.registry import engine_named

_ROUND_S = 5
_DRAWS = 6
_REST_S = 600
_TIMED_IN_A_ROUND = 200


class Shelf(NamedTuple):
    game: str
    size: int
    goal: str
    difficulty: str | None

    @property
    def depth(self) -> int:
        """Players who choose a grade are spread over several shelves."""
        full: int = settings.POOL_DEPTH
        return math.ceil(full / 2) if self.difficulty else full

    @property
    def remoteness(self) -> int:
        """How many choices a player must make to be given a chart from here."""
        engine = engine_named(self.game)
        return (
            (self.size != engine.default_size)
            + (self.goal != engine.game.goals[0])
            + (self.difficulty not in (None, usual_difficulty(engine, self.size)))
        )


_resting_until: dict[Shelf, float] = {}
"""Shelves that could not be stocked, which would otherwise keep a core busy for ever."""


def _stock() -> Counter[Shelf]:
    """The database counts, since this is asked before each chart and a pool may be deep."""
    goals = list({goal for game in catalogue() for goal in game["goals"]})
    counts = {goal: Count("id", filter=Q(solutions__has_key=goal)) for goal in goals}
    kinds = Chart.objects.in_pool().values_list("game", "size", "asked_difficulty")
    return Counter(
        {
            Shelf(game, size, goal, asked or None): count
            for game, size, asked, *counted in kinds.annotate(**counts)
            for goal, count in zip(goals, counted, strict=True)
        }
    )


def low_shelves() -> list[Shelf]:
    """The emptiest first, then the likeliest wanted. Ties go at random, to spread workers out."""
    stock = _stock()
    shelves = [
        Shelf(game["name"], size, goal, difficulty)
        for game in catalogue()
        for size, grades in game["difficulties"].items()
        for goal in game["goals"]
        for difficulty in (None, *grades)
    ]
    return sorted(
        (shelf for shelf in shelves if stock[shelf] < shelf.depth),
        key=lambda shelf: (stock[shelf], shelf.remoteness, random.random()),
    )


def _add_chart(shelf: Shelf) -> bool:
    """A small size may have no chart of a grade but the twins of its atlas's."""
    for _ in range(_DRAWS):
        try:
            proved = compute.stocking.run(jobs.from_random_seed, *shelf)
        except jobs.NoChartFound:
            break
        if proved.fingerprint not in atlas_fingerprints(shelf.game):
            store_chart(proved, pooled=True)
            return True
    return False


@every(seconds=_ROUND_S, from_the_start=True)
def stock_pool() -> None:
    """Works until the pool is full or the next round is due."""
    stop_at = time.monotonic() + _ROUND_S
    while (now := time.monotonic()) < stop_at:
        shelf = next((low for low in low_shelves() if _resting_until.get(low, now) <= now), None)
        if shelf is None:
            return
        try:
            if not _add_chart(shelf):
                _resting_until[shelf] = now + _REST_S
        except Unavailable:
            return


@every(seconds=30, from_the_start=True)
def time_charts() -> None:
    """Gives their times to the charts that were stored without, the newest first."""
    stop_at = time.monotonic() + _ROUND_S
    untimed = Chart.objects.filter(times__isnull=True).order_by("-created_at")[:_TIMED_IN_A_ROUND]
    for_each_alone(takewhile(lambda _: time.monotonic() < stop_at, untimed), _time_chart)


def _time_chart(chart: Chart) -> None:
    store_times(chart, compute.stocking)
