from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.disputes.models import Report
from samegrid.domain.play.actions.verdicts import evidence_of
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.infra.workers import compute
from samegrid_solvers.human.fair_play import Evidence

BY_ITS_PLAYER = Q(player=F("attempt__player"))


class Calls(NamedTuple):
    """Those on one result that no operator has answered."""

    asked: bool = False
    reports: int = 0


def unanswered() -> QuerySet[Report]:
    return Report.objects.filter(answered=False)


def calls_on(attempt_ids: Collection[str]) -> dict[str, Calls]:
    """By attempt, for those that have any."""
    by_attempt = unanswered().filter(attempt__in=attempt_ids).values_list("attempt")
    counted = by_attempt.annotate(own=Count("id", filter=BY_ITS_PLAYER), every=Count("id"))
    return {key: Calls(bool(own), every - own) for key, own, every in counted}


def clubs_that_may_rule(finish: Attempt) -> QuerySet[Club]:
    """Those that have set its puzzle, if it is a member's first finish and not the owner's own."""
    if not FirstFinish.objects.standing().filter(attempt=finish).exists():
        return Club.objects.none()
    settings = SetChart.objects.filter(chart=finish.chart_id, goal=finish.goal)
    theirs = Club.objects.filter(
        id__in=settings.values("club"), memberships__player=finish.player_id
    )
    return theirs.exclude(owner=finish.player_id).order_by("created_at")


@lru_cache(maxsize=256)  # The log of a finish never changes.
def evidence_on(finish: Attempt) -> Evidence:
    """Waits for another process, though not for one that finishing moves are waiting for."""
    return evidence_of(finish, compute.hinting)
