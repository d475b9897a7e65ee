"""Attempts' rows as locks. They are taken after those of races and players."""

from django.db.models import Q

from samegrid.domain.play.models import Attempt


def lock_attempts(which: Q) -> set[str]:
    """All at once and by key, as the writer of moves takes them. Returns their ids."""
    rows = Attempt.objects.select_for_update(no_key=True).filter(which)
    return set(rows.order_by("id").values_list("id", flat=True))
