"""Notes who has seen which puzzle, and who has had help with it."""

from collections.abc import Collection
from itertools import product

from django.db import transaction

from samegrid.base import clock
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.players.locks import lock_active


def record_sightings(chart: Chart, player_ids: Collection[str]) -> set[str]:
    """Returns those who had seen the chart, or a twin, before."""
    earlier = Sighting.objects.filter(fingerprint=chart.fingerprint, player_id__in=player_ids)
    seen_by = set(earlier.values_list("player_id", flat=True))
    _record(player_ids, [chart.fingerprint], revealed=False)
    return seen_by


@transaction.atomic
def record_looks(player_id: str, fingerprints: Collection[str], *, revealed: bool = False) -> None:
    """For puzzles that a player has had outside any attempt, which need not be stored charts."""
    lock_active(player_id)
    _record([player_id], fingerprints, revealed=revealed)


def record_reveal(chart: Chart, player_ids: Collection[str]) -> None:
    _record(player_ids, [chart.fingerprint], revealed=True)


def _record(player_ids: Collection[str], fingerprints: Collection[str], *, revealed: bool) -> None:
    """Only a player's first look at a puzzle, and first sight of its solution, are kept."""
    now = clock.now()
    Sighting.objects.bulk_create(
        [
            Sighting(player_id=player_id, fingerprint=fingerprint, seen_at=now)
            for player_id, fingerprint in product(player_ids, fingerprints)
        ],
        ignore_conflicts=True,
    )
    if revealed:
        sightings = Sighting.objects.filter(player_id__in=player_ids, fingerprint__in=fingerprints)
        sightings.filter(revealed_at=None).update(revealed_at=now)


def record_hint(chart: Chart, player_id: str) -> None:
    sightings = Sighting.objects.filter(player_id=player_id, fingerprint=chart.fingerprint)
    sightings.filter(hinted_at=None).update(hinted_at=clock.now())
