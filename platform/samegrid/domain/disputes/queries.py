from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.clubs.queries import clubs_owned_by
from samegrid.domain.disputes.models import Report
from samegrid.domain.play.actions.verdicts import evidence_of
from samegrid.domain.play.contests import contest_barring
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.replays.access import is_being_raced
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
    """Those that have set its puzzle, if it is a member's first finish and not an owner's own."""
    if not FirstFinish.objects.standing().filter(attempt=finish).exists():
        return Club.objects.none()
    settings = SetChart.objects.opened().filter(chart=finish.chart_id, goal=finish.goal)
    theirs = Club.objects.filter(
        id__in=settings.values("club"), memberships__player=finish.player_id
    )
    return theirs.exclude(id__in=clubs_owned_by(finish.player)).order_by("created_at")


def rules_for_a_club(viewer: Player, finish: Attempt) -> bool:
    """Whether the viewer may watch it before its club's puzzle closes, in order to rule on it.

    Anyone can make a club, so that opens neither a daily nor a race.
    """
    if not clubs_that_may_rule(finish).filter(id__in=clubs_owned_by(viewer)).exists():
        return False
    public = contest_barring("", finish.chart)
    return not (public and public.kind != "club") and not is_being_raced(finish)


@lru_cache(maxsize=256)  # The log of a finish never changes.
def evidence_on(finish: Attempt) -> Evidence:
    """Waits for another process, though not for one that finishing moves are waiting for."""
    return evidence_of(finish, compute.hinting)
