"""The part of a replay's page from which a result is reported, looked at, held or released."""

from typing import Any

from django.http import HttpRequest

from samegrid.base.durations import time_writer
from samegrid.domain.clubs.models import Ruling
from samegrid.domain.clubs.queries import clubs_owned_by
from samegrid.domain.disputes.queries import Calls, calls_on, clubs_that_may_rule, evidence_on
from samegrid.domain.play.actions.records import quickest_ms
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.web.operators.admission import rules_on_results


def fair_play_of(
    request: HttpRequest, attempt: Attempt, viewer: Player | None
) -> dict[str, Any] | None:
    """None for a result that could not count anyway, and for one's own that nobody has held."""
    if not (attempt.finished and attempt.can_be_held):
        return None
    is_operator, is_own = rules_on_results(request), attempt.player == viewer
    rulings = Ruling.objects.filter(attempt=attempt, club__memberships__player=attempt.player_id)
    own_rulings = list(rulings.select_related("club").order_by("id")) if is_own else []
    if is_own and not (attempt.held or own_rulings or is_operator):
        return None
    owned = clubs_owned_by(viewer) if viewer else []
    clubs = [
        {"club": club, "held": ruling.held if ruling else attempt.held or attempt.pending}
        for club in clubs_that_may_rule(attempt).filter(id__in=owned)
        for ruling in [club.rulings.filter(attempt=attempt).first()]
    ]
    return {
        "is_own": is_own,
        "is_operator": is_operator,
        "clubs": clubs,
        "own_rulings": own_rulings,
        "released_in_a_club": any(not ruling.held for ruling in own_rulings),
        "sent": attempt.reports.filter(player=viewer).first(),
        "case": _case(attempt) if is_operator or clubs else None,
    }


def _case(finish: Attempt) -> dict[str, Any]:
    evidence, by_hand_ms = evidence_on(finish), quickest_ms(finish.chart, finish.goal)
    least_ms = max(evidence.needed_ms, by_hand_ms)
    write = time_writer([evidence.time_ms, least_ms])
    return {
        "evidence": evidence,
        "time": write(evidence.time_ms),
        "least": write(least_ms),
        "is_too_quick": evidence.time_ms < least_ms,
        "is_for_hands": least_ms == by_hand_ms,
        "calls": calls_on([finish.id]).get(finish.id, Calls()),
    }
