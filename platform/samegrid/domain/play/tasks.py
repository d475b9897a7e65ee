from samegrid.domain.play.actions.verdicts import give_verdict
from samegrid.domain.play.models import Attempt
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.workers.app import every


@every(seconds=5, from_the_start=True)
def give_pending_verdicts() -> None:
    """Those that a crash, a failure or a full queue has left behind."""
    pending = Attempt.objects.filter(pending=True).order_by("started_at")
    for_each_alone(list(pending.values_list("id", flat=True)), give_verdict)
