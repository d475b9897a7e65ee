"""Whether a quick finish left room for its reasoning.

These functions wait for another process: call them outside a transaction.
"""

import logging
from contextlib import suppress

from samegrid.base import clock
from samegrid.base.errors import Unavailable
from samegrid.domain.play import foresight, jobs
from samegrid.domain.play.actions.records import needs_check, record_verdict
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import ResultJson, result_json
from samegrid.infra.workers import compute
from samegrid_solvers.human.fair_play import Evidence
from samegrid_solvers.human.mind import Log

logger = logging.getLogger(__name__)

PATIENCE_S = 3
"""For so long a verdict is left to the server that stored the finish, and its ack waits."""


def _log_of(attempt: Attempt) -> Log:
    return list(attempt.moves.order_by("seq").values_list("at_ms", "data"))


def evidence_of(finish: Attempt, lane: compute.Lane) -> Evidence:
    chart, log = finish.chart, _log_of(finish)
    return lane.run(jobs.weigh, chart.puzzle, chart.solutions, chart.difficulty, finish.goal, log)


def check_ahead(attempt_id: str) -> None:
    """For an attempt with one cell left, whose finish then need not wait for its verdict."""
    attempt = Attempt.objects.select_related("chart").filter(id=attempt_id).first()
    if attempt and not attempt.finished and needs_check(attempt, clock.now() - attempt.started_at):
        chart, log = attempt.chart, _log_of(attempt)
        facts = chart.puzzle, chart.solutions, chart.difficulty, attempt.goal, log
        with suppress(Unavailable):
            if evidence := compute.judging.run(jobs.weigh_ahead, *facts):
                foresight.keep(attempt_id, len(log) + 1, evidence.needed_ms)


def give_verdict(attempt_id: str) -> ResultJson | None:
    """The result as it then stands. Of all who try, only the first stores a verdict."""
    stored = Attempt.objects.filter(id=attempt_id)
    finish = stored.select_related("chart").first()
    if finish and finish.pending:
        try:
            held = evidence_of(finish, compute.judging).held
        except Unavailable as reason:
            logger.warning("The verdict on %s is left for later: %s", attempt_id, reason)
        else:
            judged = record_verdict(stored.filter(pending=True), finish.chart, held=held)
            finish = judged or stored.first()
    return result_json(finish) if finish else None
