"""Takes a leaderboard's survey, in place of the last one and its shifts."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, F

from samegrid.domain.leaderboards.leaderboard import Key, Leaderboard
from samegrid.domain.leaderboards.models import Shift, Survey
from samegrid.infra.snapshots import snapshot

SPACING = 500
"""Rows from one milestone to the next."""
_DELETED_AT_ONCE = 10_000


def take_survey(name: str, leaderboard: Leaderboard) -> None:
    columns = [term.removeprefix("-") for term in leaderboard.order]
    ties = leaderboard.shown_rows.values(*columns).annotate(tied=Count("*"))
    with snapshot():
        taken = Survey.objects.get(name=name).taken
        counted = list(Shift.objects.filter(survey=name).values_list("id", flat=True))
        in_order = ties.order_by(*leaderboard.order).iterator()
        milestones, total = _marked((leaderboard.key_of(tie), tie["tied"]) for tie in in_order)
    with transaction.atomic():
        unchanged = Survey.objects.filter(name=name, taken=taken)
        if unchanged.update(taken=F("taken") + 1, milestones=milestones, total=total):
            # By id: an earlier id can be committed after a later one.
            for start in range(0, len(counted), _DELETED_AT_ONCE):
                Shift.objects.filter(id__in=counted[start : start + _DELETED_AT_ONCE]).delete()


def _marked(ties: Iterable[tuple[Key, int]]) -> tuple[list[list[int]], int]:
    """A milestone also stands wherever any figure but the last changes."""
    milestones: list[list[int]] = []
    ahead, next_at, leading = 0, 0, None
    for key, tied in ties:
        if ahead >= next_at or key[:-1] != leading:
            milestones.append([*key, ahead])
            next_at, leading = ahead + SPACING, key[:-1]
        ahead += tied
    return milestones, ahead
