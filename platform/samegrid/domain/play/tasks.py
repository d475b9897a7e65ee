from django.db.models import F

from samegrid.base import clock
from samegrid.domain.play.actions.verdicts import PATIENCE_S, give_verdict
from samegrid.domain.play.models import Attempt
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers.app import every


@every(seconds=5, from_the_start=True)
def give_pending_verdicts() -> None:
    """Those that a crash, a failure or a full queue has left behind."""
    a_while_ago = clock.now() - PATIENCE_S * 1000
    left = Attempt.objects.filter(pending=True, time_ms__lte=a_while_ago - F("started_at"))
    pending = left.order_by("started_at")
    for_each_alone(list(pending.values_list("id", flat=True)), give_verdict)
