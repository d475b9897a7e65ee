"""Keeps a few charts of every game and size ready, so that nobody waits for a generator."""

import random
import time
from typing import TypeAlias

from django.conf import settings
from django.db.models import Count

from samegrid.background import compute
from samegrid.background.app import STOCKING_INTERVAL_S, app
from samegrid.charts import jobs
from samegrid.charts.actions import store_chart
from samegrid.charts.atlases import atlas_fingerprints
from samegrid.charts.catalogue import catalogue
from samegrid.charts.models import Chart
from samegrid.errors import Unavailable

Shelf: TypeAlias = tuple[str, int, str]
"""A game, a size and a goal."""


def _low_shelves() -> list[Shelf]:
    """The emptiest first. Ties go at random, so that several workers spread out."""
    stock: dict[Shelf, int] = {}
    for game in catalogue():
        for goal in game["goals"]:
            pooled = Chart.objects.filter(pooled=True, game=game["name"], solutions__has_key=goal)
            counts = dict(pooled.values_list("size").annotate(Count("id")))
            stock |= {(game["name"], size, goal): counts.get(size, 0) for size in game["sizes"]}
    low = [shelf for shelf, count in stock.items() if count < settings.POOL_DEPTH]
    return sorted(low, key=lambda shelf: (stock[shelf], random.random()))


@app.task
def stock_pool() -> None:
    """Works until the pool is full or the next round is due."""
    stop_at = time.monotonic() + STOCKING_INTERVAL_S
    unlucky: set[Shelf] = set()  # They wait for the next round, so that they starve no other.
    while time.monotonic() < stop_at:
        shelf = next((shelf for shelf in _low_shelves() if shelf not in unlucky), None)
        if shelf is None:
            return
        try:
            proved = compute.stocking.run(jobs.from_random_seed, *shelf)
        except Unavailable:
            return
        if proved.fingerprint in atlas_fingerprints(proved.puzzle["game"]):
            unlucky.add(shelf)
        else:
            store_chart(proved, pooled=True)
