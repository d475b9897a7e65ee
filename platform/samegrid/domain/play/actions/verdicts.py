"""Whether a quick finish left room for its reasoning.

These functions wait for another process: call them outside a transaction.
"""

import logging

from samegrid.base.errors import Unavailable
from samegrid.domain.play import jobs
from samegrid.domain.play.actions.records import record_verdict
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import ResultJson, result_json
from samegrid.infra.workers import compute
from samegrid_solvers.human.fair_play import Evidence

logger = logging.getLogger(__name__)


def evidence_of(finish: Attempt, lane: compute.Lane) -> Evidence:
    chart = finish.chart
    log = list(finish.moves.order_by("seq").values_list("at_ms", "data"))
    return lane.run(jobs.weigh, chart.puzzle, chart.solutions, chart.difficulty, finish.goal, log)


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
