from samegrid.infra.announcements.announcement import deliver_due
from samegrid.infra.workers.app import every


@every(seconds=5, from_the_start=True)
def deliver_announcements() -> None:
    """Those that a crash or a failure has left behind."""
    deliver_due()
