"""What servers tell each other through the database: which of them patrols, and how far each has
got with storing moves, so that a race ends by when they were received."""

from django.db.models import Min

from samegrid.base import clock
from samegrid.domain.races.models import PatrolClaim, ServerReport

BETWEEN_CLAIMS_S = 1.5
_CLAIM_MS = 4000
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
    return stored_until() >= instant


def stored_until() -> int:
    """How far the slowest live server has got."""
    slowest: int | None = ServerReport.objects.aggregate(at=Min("stored_until"))["at"]
    return clock.now() if slowest is None else slowest


def claim_patrol(server_id: str) -> bool:
    """Takes the duty if it is free, or renews it. Of all who find it lapsed, one gets it."""
    now = clock.now()
    claim, _ = PatrolClaim.objects.get_or_create(
        id=1, defaults={"server": server_id, "renewed_at": now}
    )
    # A claim from the future was made before the clock was put back.
    if claim.server != server_id and abs(now - claim.renewed_at) < _CLAIM_MS:
        return False
    as_read = PatrolClaim.objects.filter(server=claim.server, renewed_at=claim.renewed_at)
    return as_read.update(server=server_id, renewed_at=now) > 0


def leave_patrol(server_id: str) -> None:
    PatrolClaim.objects.filter(server=server_id).delete()
