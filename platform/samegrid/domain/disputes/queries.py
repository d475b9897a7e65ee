from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from samegrid.domain.clubs.models import Club, Ruling, SetChart
from samegrid.domain.clubs.queries import clubs_owned_by
from samegrid.domain.disputes.models import Report
from samegrid.domain.play.actions.verdicts import evidence_of
from samegrid.domain.play.contests import contest_barring
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.replays.access import is_being_raced
from samegrid.domain.tournaments.models import Tournament
from samegrid.infra.workers import compute
from samegrid_solvers.human.fair_play import Evidence

BY_ITS_PLAYER = Q(player=F("attempt__player"))
_DOUBTED_LISTED = 500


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
    """Those in which it counts, if it is a member's and not an owner's own: as a first finish of
    a puzzle that they have set, or in their tournament."""
    counts_in = Q(id__in=Tournament.objects.filter(code=finish.scoreboard).values("club"))
    if FirstFinish.objects.standing().filter(attempt=finish).exists():
        settings = SetChart.objects.opened().filter(chart=finish.chart_id, goal=finish.goal)
        counts_in |= Q(id__in=settings.values("club"))
    theirs = Club.objects.filter(counts_in, memberships__player=finish.player_id)
    return theirs.exclude(id__in=clubs_owned_by(finish.player)).order_by("created_at")


def rules_on_tournament(viewer: Player | None, code: str) -> bool:
    return viewer is not None and clubs_owned_by(viewer).filter(tournaments=code).exists()


def doubted_finishes(tournament: Tournament) -> list[tuple[Attempt, bool]]:
    """Those that the site or its club has held, each with whether it is still held in the club."""
    ruled = Ruling.objects.filter(club=tournament.club_id, attempt__scoreboard=tournament.code)
    rulings = dict(ruled.values_list("attempt", "held"))
    held_here = [key for key, held in rulings.items() if held]
    doubted = tournament.attempts.filter(Q(held=True) | Q(id__in=held_here))
    in_order = doubted.select_related("player").order_by("player", "started_at")
    return [(each, rulings.get(each.id, True)) for each in in_order[:_DOUBTED_LISTED]]


def rules_for_a_club(viewer: Player, finish: Attempt) -> bool:
    """Whether the viewer may watch it before its club's puzzle closes, in order to rule on it.

    Anyone can make a club, so that opens neither a daily nor a race.
    """
    owned = clubs_that_may_rule(finish).filter(id__in=clubs_owned_by(viewer))
    if not (finish.finished and owned.exists()):
        return False
    public = contest_barring("", finish.chart)
    return not (public and public.kind != "club") and not is_being_raced(finish)


@lru_cache(maxsize=256)  # The log of a finish never changes.
def evidence_on(finish: Attempt) -> Evidence:
    """Waits for another process, though not for one that finishing moves are waiting for."""
    return evidence_of(finish, compute.hinting)
