"""Lets a race end by the time at which moves were received, not by when they were stored."""

from samegrid.base import clock
from samegrid.domain.races.models import ServerReport

_SILENCE_MS = 5000
"""A server is taken for dead when another has reported this much later. Measuring against the
others and not the clock means that a stalled database makes nobody dead."""


def report(server_id: str, stored_until: int) -> None:
    now = clock.now()
    ServerReport.objects.bulk_create(
        [ServerReport(server=server_id, stored_until=stored_until, reported_at=now)],
        update_conflicts=True,
        unique_fields=["server"],
        update_fields=["stored_until", "reported_at"],
    )
    ServerReport.objects.filter(reported_at__lt=now - _SILENCE_MS).delete()


def all_stored_until(instant: int) -> bool:
    """Whether every live server has dealt with all the moves that it received before then."""
    return not ServerReport.objects.filter(stored_until__lt=instant).exists()
