import time
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.infra.workers.app import every
from samegrid.services.cleanup.rules import RULES

MOST_IN_A_ROUND = 2000
_BATCH = 50
_PAUSE_S = 0.02
"""SQLite's lock has no queue: with no gap between batches, a move might wait for them all."""


@every(seconds=3600, from_the_start=True)  # A laptop's site may never run for an hour.
def clean_up() -> None:
    """A backlog goes in rounds, between which other tasks get their turn."""
    now, is_behind = clock.now(), False
    for rule in RULES:
        abandoned = rule(now)
        keys = list(abandoned.values_list("pk", flat=True)[:MOST_IN_A_ROUND])
        deleted = 0
        for first in range(0, len(keys), _BATCH):
            deleted += _delete(abandoned, keys[first : first + _BATCH])
            time.sleep(_PAUSE_S)
        is_behind |= len(keys) == MOST_IN_A_ROUND and deleted > 0
    if is_behind:
        clean_up.delay()


@transaction.atomic
def _delete(abandoned: QuerySet[Any], keys: list[Any]) -> int:
    """Judges them again under their locks, since a player may have come back just now."""
    rows = abandoned.model._base_manager.filter(pk__in=keys)
    locked = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True))
    return abandoned.filter(pk__in=locked).delete()[0]
